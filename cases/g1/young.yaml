name: old-is-root
about: Old garbage keeps a young object, until a cycle has found it.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "ref[1]", as: holder}
  - {gc: full}
  - {new: "byte[1k]", as: young}
  - {set: "holder[0]", to: young}
  - {drop: [holder, young]}
  - {gc: $kind}
  - {gc: young}
rows:
  kept: {rules: [g1.young], with: {kind: young}, expect: {regions: {survivor: 1}}}
  found-dead: {rules: [g1.cycle], just_misses: [g1.young], with: {kind: cycle}, expect: {regions: {survivor: 0, old: 1}, collections: {young: 2, full: 1}}}
---
name: ageing
about: A survivor is promoted at the threshold.
rules: [g1.young]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:MaxTenuringThreshold=2
resident: 1m
steps:
  - {new: "byte[1k]", as: object}
  - {repeat: $times, steps: [{gc: young}]}
rows:
  young: {with: {times: 2}, expect: {objects: {object: {space: from, age: 2}}}}
  promoted: {with: {times: 3}, expect: {objects: {object: {space: old}}, regions: {survivor: 0, old: 2}}}
---
name: open-old-region
about: Promotions share a region, but not across a full collection.
rules: [g1.young]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:MaxTenuringThreshold=0
resident: 1m
steps:
  - {new: "byte[1k]", as: first}
  - {gc: $kind}
  - {new: "byte[1k]", as: second}
  - {gc: young}
  - {expect: {regions: {old: $old}}}
rows:
  shared: {with: {kind: young, old: 2}}
  after-a-full-collection: {with: {kind: full, old: 3}}
---
name: survivor-regions
about: Three objects of 400k need two survivor regions.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[400k]", as: a}
  - {new: "byte[400k]", as: b}
  - {new: "byte[400k]", as: c}
  - {gc: young}
rows:
  overflow: {rules: [g1.survivors], flags: -XX:SurvivorRatio=4, expect: {regions: {survivor: 1, old: 2}}}
  rounded-up: {just_misses: [g1.survivors], flags: -XX:SurvivorRatio=3, expect: {regions: {survivor: 2, old: 1}}}
---
name: threshold
about: Survivors of more than half their regions are promoted by the next collection.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[256k-16]", as: a}
  - {new: "byte[$size-16]", as: b}
  - {gc: young}
  - {gc: young}
rows:
  over: {rules: [g1.threshold], with: {size: 256k+8}, expect: {objects: {a: {space: old}}}}
  half: {just_misses: [g1.threshold], with: {size: 256k}, expect: {objects: {a: {space: from, age: 2}}}}
---
name: packing
about: Five objects of 400k take three regions.
rules: [g1.packing]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:MaxTenuringThreshold=0
resident: 1m
steps:
  - {new: "ref[5]", as: all}
  - {repeat: 5, index: i, steps: [{new: "byte[400k]", as: x}, {set: "all[$i]", to: x}]}
  - {gc: $kind}
  - {expect: {regions: {old: 4}}}
rows:
  promoted: {with: {kind: young}}
  compacted: {with: {kind: full}}
---
name: no-free-region
about: With nowhere to go, a list stays, and its region becomes old.
rules: [g1.evacuation-failure]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 1000, as: list}
  - {hash: list}
  - {new: "byte[62m-16]", as: large}
  - {gc: young}
  - {expect: {objects: {list: {space: old}}, regions: {eden: 0, survivor: 0, old: 2}}}
  - {drop: large}
  - {gc: full}
---
name: workers
about: Workers race for objects that many others refer to, through every kind of collection.
rules: [g1.workers]
profiles: [jdk8+]
flags: -XX:+UseG1GC -Xms64m -Xmx64m -XX:MaxTenuringThreshold=2 -XX:ParallelGCThreads=$workers
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {graph: [Node, "ref[6]"], size: 5000, seed: 1, as: graph}
  - {gc: young}
  - {repeat: 6, index: i, steps: [{churn: graph, times: 1000, seed: $i}, {gc: cycle}]}
  - {gc: full}
  - {expect: {regions: {eden: 0, survivor: 0}}}
rows:
  two: {with: {workers: 2}}
  eight: {with: {workers: 8}}
---
name: threshold-with-several-regions
about: With four survivor regions, half of which is 2m.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -Xmn32m
resident: 1m
steps:
  - {new: "byte[512k-16]", as: a}
  - {new: "byte[512k-16]", as: b}
  - {new: "byte[512k-16]", as: c}
  - {new: "byte[512k-16]", as: d}
  - {repeat: $more, steps: [{new: "byte[0]", as: e}]}
  - {repeat: 2, steps: [{gc: young}]}
rows:
  more: {rules: [g1.threshold], with: {more: 1}, expect: {objects: {a: {space: old}}}}
  half: {just_misses: [g1.threshold], with: {more: 0}, expect: {objects: {a: {space: from, age: 2}}}}
