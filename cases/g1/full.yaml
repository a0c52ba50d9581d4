name: request
about: A request is a full collection, or with the flag a cycle.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[1k]", as: object}
  - {gc: full}
rows:
  full: {rules: [g1.explicit], expect: {collections: {young: 0, full: 1}}}
  concurrent: {rules: [g1.explicit], flags: -XX:+ExplicitGCInvokesConcurrent, expect: {collections: {young: 1, full: 0}}}
  disabled: {just_misses: [g1.explicit], flags: -XX:+DisableExplicitGC, expect: {collections: {young: 0, full: 0}}}
---
name: packs
about: Live objects of three eden regions end in one old one, and humongous garbage goes.
rules: [g1.full]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "ref[3]", as: all}
  - {repeat: 3, index: i, steps: [{new: "byte[300k]", as: x}, {set: "all[$i]", to: x}, {new: "byte[500k]"}]}
  - {new: "ref[1m]"}
  - {gc: full}
  - {expect: {regions: {eden: 0, survivor: 0, old: 2, humongous: 0, free: 62}, objects: {x: {space: old}}}}
---
name: dense
about: Regions that are nearly all alive are left as they are.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[512k-16]", as: a}
  - {new: "byte[492k-16]", as: b}
  - {new: "byte[20k-16]"}
  - {new: "byte[10k-16]", as: c}
  - {gc: full}
rows:
  spared: {rules: [g1.dense-regions], profiles: [jdk17+], flags: -XX:MarkSweepDeadRatio=5, expect: {regions: {old: 3}}}
  lower-ratio: {just_misses: [g1.dense-regions], flags: -XX:MarkSweepDeadRatio=1, expect: {regions: {old: 2}}}
  earlier: {just_misses: [g1.dense-regions], profiles: [jdk8-jdk11], flags: -XX:MarkSweepDeadRatio=5, expect: {regions: {old: 2}}}
---
name: resizing
about: A full collection leaves from 40% to 70% free.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms8m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[29m-16]", as: large}
  - {new: "byte[0]", as: small}
  - {drop: $dies}
  - {gc: full}
rows:
  shrinks: {rules: [g1.resizing], with: {dies: [large, small]}, expect: {regions: {free: 7}}}
  grows: {rules: [g1.resizing], with: {dies: small}, expect: {regions: {free: 20..22}}}
  fixed: {just_misses: [g1.resizing], flags: -Xms64m, with: {dies: [large, small]}, expect: {regions: {free: 63}}}
