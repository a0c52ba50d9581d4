# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes, and a `Node` takes 32.
name: nodes
about: Small survivors fill buffers up to their reserve, and each buffer counts whole.
rules: [parallel.buffers, young.survivors]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {list: Node, length: $count, as: list}
  - {gc: young}
  - expect: {from: {used: $from}, old: {used: $old}}
with: {old: 1m}
rows:
  one: {with: {count: 1, from: 32k}}
  a-full-buffer: {with: {count: 1023, from: 32k}}
  one-more: {with: {count: 1024, from: 64k}}
  smaller-buffers: {flags: -XX:YoungPLABSize=512, with: {count: 128, from: 8k}}
  promoted: {flags: -XX:MaxTenuringThreshold=0, with: {count: 255, from: 0, old: 1m+8k}}
  one-more-promoted: {flags: -XX:MaxTenuringThreshold=0, with: {count: 256, from: 0, old: 1m+16k}}
  no-room-for-a-buffer: {flags: -XX:YoungPLABSize=131074, with: {count: 1, from: 0, old: 1m+8k}}
---
name: half-a-buffer
about: An object of more than half a buffer is placed alone.
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
steps:
  - {new: "byte[$size-16]", as: object}
  - {gc: young}
rows:
  opens-one: {rules: [parallel.buffers], with: {size: 16k}, expect: {from: {used: 32k}}}
  one-word-more: {just_misses: [parallel.buffers], with: {size: 16k+8}, expect: {from: {used: 16k+8}}}
---
name: end-with-the-collection
about: A second collection does not go on with the first one's buffer in old.
rules: [parallel.buffers]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {repeat: 2, steps: [{new: Node, as: node}, {gc: young}, {gc: young}]}
rows:
  twice: {flags: -XX:MaxTenuringThreshold=1, expect: {old: {used: 1m+16k}}}
---
name: mixed-sizes
about: With several small sizes the waste depends on the order, within bounds.
rules: [parallel.buffer-order]
flags:
  - -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=0
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseAdaptiveSizePolicy -XX:-UseTLAB
  - {jdk7: -XX:ParallelOldDeadWoodLimiterMean=100, else: -XX:HeapMaximumCompactionInterval=0}
  - {jdk25: '', else: -XX:-ScavengeBeforeFullGC}
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {list: Node, length: 100, as: nodes}
  - {list: "ref[2496]", length: 20, as: arrays}
  - {gc: young}
  - expect: {from: {used: 203200..439168}, old: {used: 1m}}
