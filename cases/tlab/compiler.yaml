name: reserve
about: With C2, a TLAB keeps room for prefetching at its end. An object may reach the reserve, and no further.
rules: [tlab.reserve]
flags: >-
  -Xms20m -Xmx20m -Xmn10m -XX:TLABSize=64k -XX:-ResizeTLAB
  -XX:AllocatePrefetchDistance=256 -XX:AllocatePrefetchLines=3 -XX:AllocatePrefetchStepSize=64
resident: 1m
steps:
  - {new: "byte[1k-16]"}
  - {new: "byte[64k-$reserve-16]", as: last}
  - {new: "byte[0]", as: next}
expect: {objects: {last: {offset: 1k}, next: {offset: 65k}}}
rows:
  mixed: {flags: -Xmixed, with: {reserve: {jdk7-jdk8: 16, else: 576}}}
  interpreted-after-all: {flags: -Xmixed -Xint, with: {reserve: {jdk11: 576, else: 16}}}
  c2-alone: {flags: -Xmixed -XX:-TieredCompilation -XX:TieredStopAtLevel=1, with: {reserve: {jdk7-jdk8: 16, else: 576}}}
  c1-alone: {flags: -Xmixed -XX:TieredStopAtLevel=3, with: {reserve: {jdk11: 576, else: 16}}}
  no-tier: {profiles: [jdk17+], flags: -Xmixed -XX:-TieredCompilation -XX:TieredStopAtLevel=0, with: {reserve: 16}}
  as-a-client: {profiles: [jdk17+], flags: -Xmixed -XX:+NeverActAsServerClassMachine, with: {reserve: 16}}
  client-with-all-tiers:
    profiles: [jdk17+]
    flags: -Xmixed -XX:+NeverActAsServerClassMachine -XX:TieredStopAtLevel=4
    with: {reserve: 576}
