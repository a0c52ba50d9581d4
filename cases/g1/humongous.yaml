name: threshold
about: An object of more than half a region takes whole ones.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[$size-16]", as: object}
  - {expect: {regions: {eden: $eden, humongous: $regions}, objects: {object: {space: $space}}}}
rows:
  half: {just_misses: [g1.humongous], with: {size: 512k, eden: 1, regions: 0, space: eden}}
  one-word-more: {rules: [g1.humongous], with: {size: 512k+8, eden: 0, regions: 1, space: humongous}}
  a-region: {rules: [g1.humongous], with: {size: 1m, eden: 0, regions: 1, space: humongous}}
  a-mebibyte-of-elements: {rules: [g1.humongous], with: {size: 1m+16, eden: 0, regions: 2, space: humongous}}
---
name: arrays-of-a-mebibyte
about: Each array of 1m takes two regions, so that 26 of them leave little of a heap of 64m.
rules: [g1.humongous]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "ref[26]", as: all}
  - repeat: 26
    index: i
    steps:
      - {new: "byte[1m]", as: x}
      - {set: "all[$i]", to: x}
      - {repeat: 6, steps: [{new: "byte[400k]"}]}
  - {expect: {regions: {humongous: 52}}}
  - {new: "byte[12m]", exhausted: true}
---
name: lowest-run
about: A freed run serves an object that is no longer than it.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[20m-16]", as: first}
  - {new: "byte[20m-16]", as: second}
  - {new: "byte[20m-16]", as: third}
  - {drop: first}
  - {gc: young}
  - {new: "byte[$size-16]", exhausted: $fails}
rows:
  fits: {rules: [g1.humongous-runs], with: {size: 20m, fails: false}, expect: {collections: {young: 1, full: 0}}}
  too-long: {just_misses: [g1.humongous-runs], with: {size: 24m, fails: true}}
---
name: fragmentation
about: Forty-three regions are free, but no thirty side by side.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[20m-16]", as: first}
  - {new: "byte[20m-16]", as: second}
  - {new: "byte[20m-16]", as: third}
  - {drop: [first, third]}
  - {new: "byte[30m-16]", exhausted: $fails}
rows:
  exhausted: {rules: [g1.fragmentation], profiles: [jdk8-jdk17], with: {fails: true}}
  moved: {just_misses: [g1.fragmentation], profiles: [jdk21+], with: {fails: false}, expect: {regions: {humongous: 50}}}
---
name: ladder
about: Dead arrays of references go only with the full collection that follows a young one.
rules: [g1.ladder]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[20m-16]"}
  - {new: "ref[5m-4]"}
  - {gc: young}
  - {new: "byte[30m-16]", as: large}
  - {expect: {collections: {young: 2, full: 1}, regions: {humongous: 30}}}
---
name: eager-reclaim
about: A young collection frees a dead array of primitives, and no other.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "$type", as: array}
  - {repeat: $weaks, steps: [{weak: array, as: w}]}
  - {drop: array}
  - {gc: young}
  - {expect: {regions: {humongous: $left}}}
rows:
  primitives: {rules: [g1.eager-reclaim], with: {type: "byte[1m]", weaks: 0, left: 0}}
  references: {just_misses: [g1.eager-reclaim], with: {type: "ref[256k]", weaks: 0, left: 2}}
  weakly-held: {just_misses: [g1.eager-reclaim], with: {type: "byte[1m]", weaks: 1, left: 2}}
---
name: held
about: An array stays if a survivor or any old object refers to it.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "ref[1]", as: holder}
  - {new: "byte[0]", as: other}
  - {repeat: $fulls, steps: [{gc: full}]}
  - {new: "byte[1m]", as: array}
  - {set: "holder[0]", to: array}
  - {drop: [array, $dropped]}
  - {repeat: 2, steps: [{gc: young}]}
  - {expect: {regions: {humongous: $left}}}
rows:
  by-a-survivor: {just_misses: [g1.eager-reclaim], with: {fulls: 0, dropped: other, left: 2}}
  by-an-old-object: {just_misses: [g1.eager-reclaim], with: {fulls: 1, dropped: other, left: 2}}
  by-old-garbage: {just_misses: [g1.eager-reclaim], with: {fulls: 1, dropped: holder, left: 2}}
  by-young-garbage: {rules: [g1.eager-reclaim], with: {fulls: 0, dropped: holder, left: 0}}
---
name: held-by-a-promoted-object
about: An array stays when its only holder is promoted, and goes once that lets go.
rules: [g1.eager-reclaim]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:MaxTenuringThreshold=0
resident: 1m
steps:
  - {new: "ref[1]", as: holder}
  - {new: "byte[1m]", as: array}
  - {set: "holder[0]", to: array}
  - {drop: array}
  - {repeat: 2, steps: [{gc: young}]}
  - {expect: {regions: {humongous: 2}}}
  - {set: "holder[0]", to: null}
  - {gc: young}
  - {expect: {regions: {humongous: 0}}}
---
name: after-a-full-collection
about: From jdk11 on, an array that has been through a full collection waits for a cycle.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[1m]", as: array}
  - {gc: full}
  - {repeat: $cycles, steps: [{gc: cycle}]}
  - {drop: array}
  - {gc: young}
rows:
  untracked: {just_misses: [g1.eager-reclaim], with: {cycles: 0}, expect: {regions: {humongous: {jdk8: 0, else: 2}}}}
  tracked-again: {rules: [g1.eager-reclaim], with: {cycles: 1}, expect: {regions: {humongous: 0}}}
---
name: held-by-old-since-a-full-collection
about: The only reference to an array is in an object that a full collection has made old.
just_misses: [g1.eager-reclaim]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "ref[1]", as: holder}
  - {new: "byte[1m]", as: array}
  - {set: "holder[0]", to: array}
  - {drop: array}
  - {gc: full}
  - {repeat: $cycles, steps: [{gc: cycle}]}
  - {repeat: 2, steps: [{gc: young}]}
  - {new: "long[128k]", as: successor}
  - {expect: {regions: {humongous: 4}}}
rows:
  at-once: {with: {cycles: 0}}
  after-a-cycle: {with: {cycles: 1}}
