# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes, and a `Node` takes 32.
name: old-lies-below-eden
about: The first object in eden lies above all that old can grow to.
rules: [parallel.old-below-young, allocation.eden-first]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[8]", as: first}
  - expect: {objects: {first: {space: eden, offset: 0, oop: 4g-10m}}}
---
name: half-of-eden
about: An object of half of eden goes to old rather than start a collection.
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[$before-16]"}
  - {new: "byte[$size-16]", as: object}
with: {before: 5m}
rows:
  large:
    rules: [parallel.large-objects]
    just_misses: [parallel.ladder]
    with: {size: 4m}
    expect: {collections: {young: 0, full: 0}, old: {used: 5m}, objects: {object: {space: old, offset: 1m}}}
  one-word-less:
    rules: [parallel.ladder]
    just_misses: [parallel.large-objects]
    with: {size: 4m-8}
    expect: {collections: {young: 1, full: 0}, objects: {object: {space: eden, offset: 0}}}
  fits-in-eden:
    just_misses: [parallel.large-objects]
    with: {before: 4m, size: 4m}
    expect: {collections: {young: 0, full: 0}, eden: {used: 8m}}
  no-pretenuring:
    just_misses: [parallel.large-objects]
    flags: -XX:PretenureSizeThreshold=100k
    with: {size: 2m}
    expect: {eden: {used: 7m}, old: {used: 1m}}
---
name: old-grows-for-a-large-object
about: Old grows by the object's size in units of 512k, with no collection.
rules: [parallel.large-objects, resizing.on-demand]
flags:
  - -Xms20m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[$size-16]", as: object}
  - expect: {collections: {young: 0, full: 0}, old: {capacity: $capacity}}
rows:
  whole-units: {with: {size: 10m, capacity: 20m}}
  one-word-more: {with: {size: 10m+8, capacity: 20m+512k}}
---
name: old-is-full-of-garbage
about: A full collection makes room for an object that eden could never hold. Before jdk25 a young one comes first.
rules: [parallel.ladder]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[8200k-16]"}
  - {new: "byte[8m+8-16]", as: object}
  - expect:
      collections: {young: {jdk25: 0, else: 1}, full: 1}
      objects: {object: {space: old, offset: 1m}}
---
name: exhaustion
about: Two full collections find no room, and the heap is usable afterwards.
rules: [parallel.ladder]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[8200k-16]", as: kept}
  - {new: "byte[8m+8-16]", exhausted: true}
  - expect: {collections: {young: {jdk25: 0, else: 1}, full: 2}}
  - {new: "byte[7m]", as: later}
---
name: death-march
about: Once a full collection has left eden full, small objects go to old for a while with no collection.
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[8704k-16]", as: in_old}
  - {new: "byte[8m-16]", as: in_eden}
  - {gc: young}
  - {new: "byte[1k-16]", as: first}
  - {repeat: $more, steps: [{new: "byte[1k-16]"}]}
rows:
  lasts:
    rules: [parallel.death-march]
    profiles: [jdk7-jdk21]
    with: {more: 62}
    expect: {collections: {young: 2, full: 2}, old: {used: 9728k+63k}}
  ends:
    just_misses: [parallel.death-march]
    profiles: [jdk7-jdk21]
    with: {more: 64}
    expect: {collections: {young: 3, full: 3}}
  none-on-jdk25:
    just_misses: [parallel.death-march]
    profiles: [jdk25]
    with: {more: 2}
    expect: {collections: {young: 4, full: 4}}
