# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes, and a `Node` takes 32.
name: request
about: A requested full collection follows a young one, but on jdk25.
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
resident: 1m
steps:
  - {new: "byte[100k-16]", as: kept}
  - {gc: full}
rows:
  default:
    rules: [parallel.explicit, parallel.young-first, full.compaction]
    expect: {collections: {young: {jdk25: 0, else: 1}, full: 1}, old: {used: 1m+100k}}
  alone:
    just_misses: [parallel.young-first]
    profiles: [jdk7-jdk21]
    flags: -XX:-ScavengeBeforeFullGC
    expect: {collections: {young: 0, full: 1}}
  disabled:
    just_misses: [parallel.explicit]
    flags: -XX:+DisableExplicitGC
    expect: {collections: {young: 0, full: 0}}
---
name: spill
about: What old has no room for stays in eden. Before jdk25 so does an object that starts in the same 512k.
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[2m-16]"}
  - {new: "byte[7m-16]", as: in_old}
  - {gc: full}
  - {new: "byte[2m-64k-16]", as: first}
  - {new: "byte[32k-16]", as: second}
  - {new: "byte[$last-16]", as: third}
  - {gc: full}
rows:
  one-word-too-much:
    rules: [parallel.spill]
    with: {last: 32k+8}
    expect: {eden: {used: {jdk25: 32k+8, else: 64k+8}}, objects: {first: {space: old}, third: {space: eden}}}
  all-fit: {just_misses: [parallel.spill], with: {last: 32k}, expect: {eden: {used: 0}, old: {used: 10m}}}
  serial-old:
    rules: [parallel.serial-old]
    profiles: [jdk7-jdk11]
    flags: -XX:-UseParallelOldGC
    with: {last: 32k+8}
    expect: {eden: {used: 32k+8}}
---
name: survivor-stays
about: A survivor that old has no room for stays in the survivor space, although eden is empty.
rules: [parallel.spill]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[600k-16]", as: survivor}
  - {gc: young}
  - {new: "byte[8704k-16]", as: in_old}
  - {gc: full}
  - expect: {eden: {used: 0}, from: {used: 600k}}
---
name: ages
about: The parallel compaction leaves ages alone, but on jdk25.
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[100k]", as: object}
  - {repeat: 2, steps: [{gc: young}]}
  - {gc: full}
  - expect: {objects: {object: {space: old, age: $age}}}
rows:
  kept: {rules: [parallel.ages], just_misses: [parallel.serial-old], profiles: [jdk7-jdk21], with: {age: 2}}
  lost: {just_misses: [parallel.ages], profiles: [jdk25], with: {age: 0}}
  serial-old: {rules: [parallel.serial-old], profiles: [jdk7-jdk11], flags: -XX:-UseParallelOldGC, with: {age: 0}}
---
name: age-of-what-stays
about: An old object that does not move keeps its age in every release.
rules: [parallel.ages]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MaxTenuringThreshold=2
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[100k]", as: object}
  - {repeat: 3, steps: [{gc: young}]}
  - {gc: full}
  - expect: {objects: {object: {space: old, age: 2}}}
---
name: old-keeps-its-size
about: Old neither grows for a full collection nor shrinks after one.
rules: [parallel.fixed-sizes]
flags:
  - -Xms20m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[8m-16]", as: first}
  - {gc: full}
  - {new: "byte[3m-16]", as: second}
  - {gc: full}
  - expect: {old: {used: 9m, capacity: 10m}, eden: {used: 3m, capacity: 8m}}
  - {new: "byte[10m-16]"}
  - {drop: [first, second]}
  - {repeat: 4, steps: [{gc: full}]}
  - expect: {old: {used: 1m, capacity: 20m}}
---
name: dead-wood
about: A full collection for an allocation may leave garbage below what is alive. A requested one leaves none.
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[100k-16]", as: dies}
  - {gc: full}
  - {new: "byte[5m-16]", as: lives}
  - {gc: young}
  - {drop: dies}
  - {new: "byte[7m-16]"}
  - {gc: $kind}
rows:
  declined: {rules: [parallel.dead-wood], with: {kind: young}, expect: {eden: {used: 0}, old: {used: 6m..6m+100k}}}
  requested: {just_misses: [parallel.dead-wood], with: {kind: full}, expect: {old: {used: 6m}}}
---
name: request-with-dead-space
about: The serial compaction leaves dead space even when it is requested.
profiles: [jdk7-jdk11]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=30 -XX:-ScavengeBeforeFullGC
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[2m-16]", as: dies}
  - {new: "byte[1m-16]", as: lives}
  - {gc: full}
  - {drop: dies}
  - {gc: full}
rows:
  serial-old: {rules: [parallel.serial-old], flags: -XX:-UseParallelOldGC, expect: {old: {used: 4m}}}
  parallel-old: {just_misses: [parallel.serial-old], expect: {old: {used: 2m}}}
---
name: dead-space-in-eden
about: The serial compaction leaves dead space in eden too, above an object that stays at its bottom.
profiles: [jdk7-jdk11]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=25 -XX:-ScavengeBeforeFullGC
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB -XX:-UseParallelOldGC
resident: 1m
steps:
  - {new: "byte[9m-16]", as: fills_old}
  - {new: "byte[1m-16]", as: stays}
  - {new: "byte[$dead-16]"}
  - {gc: full}
rows:
  within: {rules: [parallel.serial-old], with: {dead: 2m}, expect: {eden: {used: 3m}}}
  one-word-more: {just_misses: [parallel.serial-old], with: {dead: 2m+8}, expect: {eden: {used: 1m}}}
