# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes, and a `Node` takes 32.
name: nodes
about: Small survivors fill buffers up to their reserve, and each buffer counts whole.
rules: [parnew.buffers, young.survivors]
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {list: Node, length: $count, as: list}
  - {gc: young}
  - expect: {from: {used: $from}, old: {used: $old}}
with: {old: 1m}
rows:
  one: {with: {count: 1, from: 8k}}
  a-full-buffer: {just_misses: [parnew.short-of-a-buffer], with: {count: 255, from: 8k}}
  one-more: {with: {count: 256, from: 16k}}
  no-reserve: {flags: -XX:ObjectAlignmentInBytes=16, with: {count: 256, from: 8k}}
  larger-buffers: {flags: -XX:YoungPLABSize=4096, with: {count: 1023, from: 32k}}
  promoted: {flags: -XX:MaxTenuringThreshold=0, with: {count: 255, from: 0, old: 1m+8k}}
  one-more-promoted: {flags: -XX:MaxTenuringThreshold=0, with: {count: 256, from: 0, old: 1m+16k}}
  smaller-in-old: {flags: -XX:MaxTenuringThreshold=0 -XX:OldPLABSize=512, with: {count: 128, from: 0, old: 1m+8k}}
  short-in-the-survivor-space:
    rules: [parnew.short-of-a-buffer]
    flags: -XX:YoungPLABSize=131074
    with: {count: 1, from: 1m}
---
name: share-of-a-buffer
about: An object opens a buffer only if it is under a percentage of one.
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
steps:
  - {new: "byte[$size-16]", as: object}
  - {gc: young}
  - expect: {from: {used: $used}}
rows:
  under-a-tenth: {rules: [parnew.buffers], with: {size: 816, used: 8k}}
  one-word-more: {just_misses: [parnew.buffers], with: {size: 824, used: 824}}
  under-a-quarter: {rules: [parnew.buffers], flags: -XX:ParallelGCBufferWastePct=25, with: {size: 2040, used: 8k}}
  a-quarter: {just_misses: [parnew.buffers], flags: -XX:ParallelGCBufferWastePct=25, with: {size: 2k, used: 2k}}
  no-buffers: {just_misses: [parnew.buffers], flags: -XX:ParallelGCBufferWastePct=0, with: {size: 24, used: 24}}
---
name: old-is-nearly-full
about: An object that old has room for is promoted, even if there is none for a buffer.
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {new: "byte[9m-$free-16]", as: large}
  - {new: Node, as: node}
  - {gc: young}
  - expect: {collections: {young: 1, full: 0}, old: {used: $used}, objects: {node: {space: old}}}
rows:
  room-for-a-buffer:
    just_misses: [parnew.short-of-a-buffer]
    flags: -XX:MaxTenuringThreshold=0
    with: {free: 8k, used: 10m}
  one-word-less:
    rules: [parnew.short-of-a-buffer]
    flags: -XX:MaxTenuringThreshold=0
    with: {free: 8184, used: 10m-8184+32}
---
name: filler-sets-no-threshold
about: The threshold goes by the survivors, and not by their buffers.
rules: [parnew.buffers, tenuring.dynamic-threshold]
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {new: Node, as: node}
  - {gc: young}
rows:
  large-buffer: {flags: -XX:YoungPLABSize=100000, expect: {from: {used: 800000}, tenuring_threshold: 15}}
---
name: mixed-sizes
about: With several small sizes the waste depends on the order, within bounds.
rules: [parnew.buffer-order]
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {list: Node, length: 100, as: nodes}
  - {list: "ref[172]", length: 100, as: arrays}
  - {gc: young}
  - expect: {from: {used: 73600..90112}}
---
name: resizing
about: A buffer that was mostly wasted is followed by a smaller one, unless resizing is off.
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {new: Node, as: node}
  - {gc: young}
  - expect: {from: {used: 8k}}
  - {gc: young}
rows:
  resized: {rules: [parnew.resizing], flags: -XX:+ResizePLAB, expect: {from: {used: 2k..4k}}}
  fixed: {just_misses: [parnew.resizing], expect: {from: {used: 8k}}}
