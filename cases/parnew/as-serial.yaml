# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes, and a `Node` takes 32.
name: placement
about: Objects are placed as Serial places them.
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
steps:
  - {new: "byte[$size-16]", as: object}
  - expect: {collections: {young: 0, full: 0}, objects: {object: {space: $space}}}
rows:
  all-of-eden: {rules: [allocation.eden-first], with: {size: 8m, space: eden}}
  larger-than-eden: {rules: [allocation.larger-than-eden], with: {size: 8m+8, space: old}}
  pretenured: {rules: [allocation.pretenure], flags: -XX:PretenureSizeThreshold=1m, with: {size: 1m, space: old}}
---
name: threshold
about: Survivors above their target lower the threshold.
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
steps:
  - {new: "byte[$size-16]", as: survivor}
  - {gc: young}
rows:
  lowered: {rules: [tenuring.dynamic-threshold], with: {size: 512k+8}, expect: {tenuring_threshold: 1}}
  kept: {just_misses: [tenuring.dynamic-threshold], with: {size: 512k}, expect: {tenuring_threshold: 15}}
  overflow: {rules: [young.survivor-overflow], with: {size: 1m+8}, expect: {from: {used: 0}, old: {used: 2m+8}}}
---
name: guarantee
about: The forecast is 5m and the room 4m. A young collection that is declined counts, and a full one runs.
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
steps:
  - {new: "byte[5m-16]", as: promoted}
  - {new: "byte[$young-16]"}
  - {new: "byte[5m-16]"}
rows:
  declined: {rules: [guarantee.declined], with: {young: 4m+8}, expect: {collections: {young: 2, full: 1}}}
  runs: {just_misses: [guarantee.declined], with: {young: 4m}, expect: {collections: {young: 2, full: 0}}}
---
name: promotion-fails
about: Old has no room for a survivor. Nothing is lost, and the full collection that follows makes room.
rules: [guarantee.failure]
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
steps:
  - {new: "byte[8m+8-16]"}
  - {new: "byte[2m-16]", as: survivor}
  - {hash: survivor}
  - {new: "byte[7m-16]"}
  - expect: {collections: {young: 1, full: 1}, eden: {used: 7m}, old: {used: 3m}}
---
name: full-collection
about: A full collection removes the fillers, resets ages, and makes old grow.
rules: [full.compaction, full.ages, resizing.grow]
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:MarkSweepDeadRatio=0 -Xms20m -Xmx40m -Xmn10m
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {new: Node, as: node}
  - {new: "byte[8m-32-16]", as: large}
  - {gc: young}
  - {gc: full}
  - expect: {old: {used: 9m, capacity: 15m}, objects: {node: {space: old, age: 0}}}
---
name: threshold-after-a-failure
about: Only jdk7 sets the threshold when a promotion has failed.
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
steps:
  - {new: "byte[8m+8-16]"}
  - {new: "byte[2m-16]", as: fails}
  - {new: "byte[600k-16]", as: survives}
  - {new: "byte[7m-16]"}
rows:
  set: {rules: [parnew.threshold-after-failure], profiles: [jdk7], expect: {tenuring_threshold: 1}}
  kept: {just_misses: [parnew.threshold-after-failure], profiles: [jdk8], expect: {tenuring_threshold: 15}}
