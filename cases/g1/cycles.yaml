name: humongous-starts-one
about: A humongous object that would pass the threshold runs a young collection first.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:InitiatingHeapOccupancyPercent=25
resident: 1m
steps:
  - {new: "byte[14m-16]", as: large}
  - {new: "byte[$size-16]"}
rows:
  above: {rules: [g1.marking-threshold, g1.adaptive-threshold], with: {size: 1m+8}, expect: {collections: {young: 1}}}
  on-jdk8: {rules: [g1.marking-threshold], profiles: [jdk8], with: {size: 1m}, expect: {collections: {young: 1}}}
  at-it: {just_misses: [g1.marking-threshold], profiles: [jdk11+], with: {size: 1m}, expect: {collections: {young: 0}}}
---
name: promotion-starts-one
about: Once old is over the threshold, a cycle comes with no request, and frees a dead array of references.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:MaxTenuringThreshold=0
resident: 1m
steps:
  - {new: "ref[3m-4]"}
  - {new: "ref[8]", as: all}
  - {repeat: 8, index: i, steps: [{new: "byte[500k]", as: x}, {set: "all[$i]", to: x}]}
  - {repeat: 1000, steps: [{gc: young}]}
rows:
  over: {rules: [g1.marking-threshold], flags: -XX:InitiatingHeapOccupancyPercent=25, expect: {regions: {humongous: 0}}}
  under: {just_misses: [g1.marking-threshold], flags: -XX:InitiatingHeapOccupancyPercent=30, expect: {regions: {humongous: 12}}}
---
name: snapshot
about: A cycle keeps what was alive when it began, and what is new.
profiles: [jdk11+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "ref[256k]", as: before}
  - {new: "ref[512k]", as: during}
  - {drop: before}
  - {cycle: begin}
  - {drop: during}
  - {new: "ref[1m]"}
  - {cycle: finish}
  - {repeat: $more, steps: [{gc: cycle}]}
rows:
  first-cycle: {rules: [g1.snapshot], with: {more: 0}, expect: {regions: {humongous: 8}}}
  second-cycle: {just_misses: [g1.snapshot], with: {more: 1}, expect: {regions: {humongous: 0}}}
---
name: eager-in-mid-cycle
about: An array of primitives goes with a young collection even during marking.
rules: [g1.snapshot]
profiles: [jdk11+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[1m]", as: array}
  - {cycle: begin}
  - {drop: array}
  - {gc: young}
  - {expect: {regions: {humongous: 0}}}
  - {list: "ref[1]", length: 10, as: list}
  - {new: "ref[256k]", as: successor}
  - {cycle: finish}
  - {expect: {regions: {humongous: 2}}}
---
name: cleanup
about: A region goes only if nothing in it is alive.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[400k]", as: a}
  - {new: "byte[400k]", as: b}
  - {gc: full}
  - {drop: $dies}
  - {gc: cycle}
rows:
  dead: {rules: [g1.cleanup], with: {dies: [a, b]}, expect: {regions: {old: 1}}}
  half-dead: {just_misses: [g1.cleanup], with: {dies: a}, expect: {regions: {old: 2}}}
---
name: mixed
about: Four regions hold 128k each. The second young collection after a cycle empties them.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:MaxTenuringThreshold=0 -XX:G1MixedGCCountTarget=1 -XX:G1HeapWastePercent=0 -XX:+UnlockExperimentalVMOptions -XX:G1OldCSetRegionThresholdPercent=100
resident: 1m
steps:
  - {new: "ref[8]", as: all}
  - {gc: full}
  - repeat: 4
    index: i
    steps:
      - {new: "byte[128k-16]", as: x}
      - {set: "all[$i]", to: x}
      - {gc: young}
      - {repeat: 2, steps: [{new: "byte[448k-16]", as: x}, {gc: young}]}
  - {new: "byte[400k-16]", as: x}
  - {gc: young}
  - {expect: {regions: {old: 7}}}
  - {gc: cycle}
  - {repeat: $young, steps: [{gc: young}]}
rows:
  prepared: {rules: [g1.mixed], with: {young: 1}, expect: {regions: {old: 7}}}
  collected: {rules: [g1.mixed, g1.candidates], with: {young: 2}, expect: {regions: {old: 2}}}
  too-much-alive: {just_misses: [g1.candidates], flags: -XX:G1MixedGCLiveThresholdPercent=12, with: {young: 2}, expect: {regions: {old: 6..7}}}
  too-little-to-gain: {just_misses: [g1.candidates], flags: -XX:G1HeapWastePercent=20, with: {young: 2}, expect: {regions: {old: {jdk17+: 2, else: 6..7}}}}
  one-at-a-time: {rules: [g1.mixed], flags: -XX:G1MixedGCCountTarget=8, with: {young: 6}, expect: {regions: {old: 2}}}
---
name: mixed-and-held-by-old
about: The only references to what a mixed collection moves are older than the cycle, and lie in a region that stays.
rules: [g1.mixed]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:MaxTenuringThreshold=0 -XX:G1MixedGCCountTarget=1 -XX:G1HeapWastePercent=0 -XX:+UnlockExperimentalVMOptions -XX:G1OldCSetRegionThresholdPercent=100
resident: 1m
steps:
  - {new: "ref[200k]", as: holder}
  - repeat: 4
    index: i
    steps:
      - {new: "byte[128k-16]", as: x}
      - {set: "holder[$i]", to: x}
      - {gc: young}
      - {repeat: 2, steps: [{new: "byte[448k-16]", as: x}, {gc: young}]}
  - {drop: x}
  - {gc: young}
  - {gc: cycle}
  - {repeat: 2, steps: [{gc: young}]}
  - {repeat: 12, steps: [{new: "byte[448k-16]", as: x}, {gc: young}]}
---
name: mixed-keeps-old-objects-old
about: What a mixed collection takes from an old region goes to another, however young it is.
rules: [g1.mixed]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:G1MixedGCCountTarget=1 -XX:G1HeapWastePercent=0 -XX:+UnlockExperimentalVMOptions -XX:G1OldCSetRegionThresholdPercent=100
resident: 1m
steps:
  - {new: "ref[8]", as: all}
  - {repeat: 8, index: i, steps: [{new: "byte[400k]", as: x}, {set: "all[$i]", to: x}]}
  - {gc: full}
  - {repeat: 4, index: i, by: 2, steps: [{set: "all[$i]", to: null}]}
  - {gc: cycle}
  - {repeat: 2, steps: [{gc: young}]}
  - {expect: {regions: {survivor: 0, old: 3}, objects: {x: {space: old}}}}
---
name: full-collection-after-a-cycle
about: A full collection packs the candidates, and the young collections that follow move nothing old.
rules: [g1.full]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:G1MixedGCCountTarget=1 -XX:G1HeapWastePercent=0 -XX:+UnlockExperimentalVMOptions -XX:G1OldCSetRegionThresholdPercent=100
resident: 1m
steps:
  - {new: "ref[8]", as: all}
  - {repeat: 8, index: i, steps: [{new: "byte[400k]", as: x}, {set: "all[$i]", to: x}]}
  - {gc: full}
  - {repeat: 4, index: i, by: 2, steps: [{set: "all[$i]", to: null}]}
  - {gc: cycle}
  - {gc: full}
  - {repeat: 3, steps: [{gc: young}]}
  - {expect: {regions: {old: 3}}}
---
name: promotion-after-cleanup
about: A cycle frees the region that promotions were filling, and later ones get another.
rules: [g1.cleanup]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - -XX:MaxTenuringThreshold=0
resident: 1m
steps:
  - {new: "byte[100k]", as: x}
  - {gc: young}
  - {drop: x}
  - {gc: cycle}
  - {expect: {regions: {old: 1}}}
  - {new: "byte[100k]", as: x}
  - {gc: young}
  - {expect: {regions: {old: 2}, objects: {x: {space: old}}}}
