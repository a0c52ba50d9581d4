# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes, and a `Node` takes 32.
name: threshold
about: The threshold follows the flags, however full the survivor space is.
rules: [parallel.threshold]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[900k]", as: survivor}
  - {gc: young}
  - expect: {tenuring_threshold: $threshold, objects: {survivor: {space: $space}}}
with: {space: from}
rows:
  default: {with: {threshold: 15}}
  given: {flags: -XX:MaxTenuringThreshold=3 -XX:TargetSurvivorRatio=1, with: {threshold: 3}}
  always: {flags: -XX:+AlwaysTenure, with: {threshold: 0, space: old}}
  never: {flags: -XX:+NeverTenure, with: {threshold: 16}}
  adaptive: {flags: -XX:+UseAdaptiveSizePolicy, with: {threshold: 7}}
---
name: ageing
about: A survivor is promoted once it has reached the threshold.
rules: [tenuring.age, tenuring.threshold]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[100k-16]", as: survivor}
  - {repeat: $times, steps: [{gc: young}]}
  - expect: {objects: {survivor: {space: $space, age: 2}}}
rows:
  young: {flags: -XX:MaxTenuringThreshold=2, with: {times: 2, space: from}}
  promoted: {flags: -XX:MaxTenuringThreshold=2, with: {times: 3, space: old}}
---
name: room-in-old
about: The forecast is 4m and old has as much free. A young collection runs only if young holds less.
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[1m-16]", as: kept}
  - {gc: full}
  - {new: "byte[4m-16]", as: promoted}
  - {gc: young}
  - {new: "byte[$young-16]"}
  - {gc: young}
rows:
  declined:
    rules: [parallel.declined, parallel.forecast, parallel.explicit]
    with: {young: 4m}
    expect: {collections: {young: 1, full: 2}}
  one-word-less:
    just_misses: [parallel.declined]
    with: {young: 4m-8}
    expect: {collections: {young: 2, full: 1}}
  old-could-grow:
    rules: [parallel.declined]
    flags: -Xmx40m
    with: {young: 4m}
    expect: {collections: {young: {jdk21+: 2, else: 1}, full: {jdk21+: 1, else: 2}}}
---
name: forecast-above-free
about: Up to jdk11 a full collection follows a young one that leaves old less free than the forecast.
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[$size-16]", as: promoted}
  - {gc: young}
rows:
  one-word-above:
    rules: [parallel.full-after-young]
    with: {size: 4608k+8}
    expect: {collections: {young: 1, full: {jdk17+: 0, else: 1}}}
  equal: {just_misses: [parallel.full-after-young], with: {size: 4608k}, expect: {collections: {young: 1, full: 0}}}
---
name: allocated-in-old
about: On jdk7 and jdk8 an object of 8m + 512k in old adds an eighth of its size to the forecast, which then exceeds what is free.
rules: [parallel.forecast]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[8704k-16]", as: large}
  - {gc: young}
  - expect: {collections: {young: 1, full: {jdk11+: 0, else: 1}}}
---
name: promotion-fails
about: Old has no room for a survivor. Nothing is lost, and the full collection that follows makes room.
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[2m-16]"}
  - {new: "byte[7m-16]"}
  - {new: "byte[$size-16]", as: survivor}
  - {hash: survivor}
  - {gc: young}
rows:
  one-word-too-large:
    rules: [parallel.failure, guarantee.failure]
    with: {size: 2m+8}
    expect: {collections: {young: 1, full: 1}, eden: {used: 0}, old: {used: 3m+8}}
  fills-old:
    just_misses: [parallel.failure]
    with: {size: 2m}
    expect: {collections: {young: 1, full: {jdk17+: 0, else: 1}}, objects: {survivor: {space: old}}}
