name: desired-size
about: The desired size is TLABSize, or else a fiftieth of eden, in whole words.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-ResizeTLAB
rules: [tlab.size]
resident: 1m
steps:
  - {new: "byte[1k-16]"}
expect: {eden: {used: 1k+$desired}}
rows:
  from-eden: {with: {desired: 167768}}
  from-the-waste-target: {flags: -XX:TLABWasteTargetPercent=5, with: {desired: 838856}}
  given: {flags: -XX:TLABSize=10007, with: {desired: 10000}}
  at-the-minimum:
    flags: -XX:TLABSize=2k
    with: {desired: {jdk11: 2k+576, else: 2k+16}}
  aligned-to-16:
    flags: -XX:TLABSize=2k -XX:ObjectAlignmentInBytes=16
    with: {desired: {jdk7-jdk8: 2k+16, jdk11: 2k+576, else: 2k}}
---
name: adaptive
about: Whatever size TLABs take by default, eden is collected when it is about full and survivors are exact.
rules: [tlab.adaptive]
flags: -Xms20m -Xmx20m -Xmn10m
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 1000, as: list}
  - {repeat: 5000, steps: [{new: "byte[4k-16]"}]}
  - expect: {collections: {young: 2, full: 0}, from: {used: 24000}, old: {used: 1m}}
