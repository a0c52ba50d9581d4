name: reserve-follows-the-flags
about: On jdk11 the reserve is the prefetch distance and some steps. An object may reach it, and no further.
rules: [tlab.reserve]
profiles: [jdk11]
flags: -Xms20m -Xmx20m -Xmn10m -XX:TLABSize=64k -XX:-ResizeTLAB
resident: 1m
steps:
  - {new: "byte[1k-16]"}
  - {new: "byte[64k-$reserve-16]", as: last}
  - {new: "byte[0]", as: next}
expect: {objects: {last: {offset: 1k}, next: {offset: 65k}}}
rows:
  more-lines: {flags: -XX:AllocatePrefetchLines=5, with: {reserve: 704}}
  shorter-steps: {flags: -XX:AllocatePrefetchStepSize=32, with: {reserve: 416}}
