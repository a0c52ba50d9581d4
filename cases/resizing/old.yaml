# Old starts at 10m, and moves in steps of at least 192k. A `byte[]` has a header of 16 bytes.
name: on-demand
about: Old grows for an object by the object's whole size, in pages, and by a step at least.
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=64k -XX:MinHeapFreeRatio=0
resident: 1m
steps:
  - {new: "byte[9m-64k-16]", as: hog}
  - {new: "byte[$size-16]", as: object}
expect: {old: {capacity: 10m+$growth}}
rows:
  fits: {just_misses: [resizing.on-demand], with: {size: 64k, growth: 0}}
  under-a-step: {rules: [resizing.on-demand], with: {size: 64k+8, growth: 192k}}
  over-a-step: {rules: [resizing.on-demand], with: {size: 192k+8, growth: 196k}}
  to-the-maximum: {rules: [resizing.on-demand], with: {size: 20m+64k, growth: 20m}}
---
name: less-than-a-step-left
about: Where a step would pass the maximum, old grows by the object's size alone.
rules: [resizing.on-demand]
flags: -Xms20m -Xmx22m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=64k -XX:MinHeapFreeRatio=0
resident: 1m
steps:
  - {new: "byte[9m-16]", as: hog}
  - {new: "byte[2m-128k-16]", as: more}
  - {new: "byte[64k-16]", as: object}
  - expect: {old: {capacity: 12m-64k}}
---
name: for-a-promotion
about: Old grows to take a promotion. Before jdk25 a full collection follows, which takes back what it can.
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=8m
resident: 1m
steps:
  - {new: "byte[8m-16]", as: hog}
  - {repeat: $drops, steps: [{new: "byte[0]", as: hog}]}
  - {new: "byte[2m-16]", as: promoted}
  - {new: "byte[7m-16]"}
expect:
  collections: {young: 1, full: {jdk25: 0, else: 1}}
  old: {capacity: {jdk25: 12m, else: $capacity}}
rows:
  old-was-garbage:
    rules: [resizing.on-demand, full.after-young, resizing.take-back]
    with: {drops: 1, capacity: 10m}
  old-is-live:
    rules: [resizing.on-demand, full.after-young]
    just_misses: [resizing.take-back]
    with: {drops: 0, capacity: 19226624}
---
name: order-of-promotion
about: Old has room for either of two survivors, and grows by the size of whichever comes second.
rules: [resizing.promotion-order]
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=7m -XX:MinHeapFreeRatio=0
resident: 1m
steps:
  - {new: "byte[7m-16]", as: hog}
  - {new: "byte[1536k-16]", as: one}
  - {new: "byte[2m-16]", as: other}
  - {new: "byte[6m-16]"}
  - expect: {old: {used: 11776k, capacity: 11776k..12m}}
---
name: free-ratio
about: A full collection grows old until 40 percent of it is free, unless that is less than a step.
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[$used-1m-16]", as: kept}
  - {gc: full}
expect: {old: {used: $used, capacity: $capacity}}
rows:
  a-step-short: {rules: [resizing.grow], with: {used: 6409424, capacity: 10m+196k}}
  less-than-a-step-short: {just_misses: [resizing.grow], with: {used: 6409416, capacity: 10m}}
  half-free:
    rules: [resizing.grow]
    flags: -XX:MinHeapFreeRatio=50
    with: {used: 8m, capacity: 16m}
---
name: damping
about: Full collections in a row give up 0, 10, 40 and 100 percent of the excess over the initial size.
rules: [resizing.shrink, resizing.damping]
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[20m-16]"}
  - {gc: full}
  - expect: {old: {used: 1m, capacity: 30m}}
  - {gc: full}
  - expect: {old: {capacity: 29364224}}
  - {gc: full}
  - expect: {old: {capacity: 21815296}}
  - {gc: full}
  - expect: {old: {capacity: 10m+4k}}
---
name: damping-starts-over
about: One full collection that finds no excess puts the share back to nothing.
rules: [resizing.damping]
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[20m-16]"}
  - {gc: full}
  - {new: "byte[12m-16]", as: kept}
  - {gc: full}
  - {drop: kept}
  - {gc: full}
  - expect: {old: {used: 1m, capacity: 30m}}
---
name: undamped
about: Without ShrinkHeapInSteps the whole excess goes at once.
just_misses: [resizing.damping]
profiles: [jdk11+]
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB -XX:-ShrinkHeapInSteps
resident: 1m
steps:
  - {new: "byte[20m-16]"}
  - {gc: full}
  - expect: {old: {capacity: 10m}}
---
name: excess
about: Old shrinks until 70 percent of it is free, if its share of the excess, in hundreds, is a step.
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[20m-16]"}
  - {new: "byte[$used-1m-16]", as: kept}
  - {repeat: 4, steps: [{gc: full}]}
expect: {old: {used: $used, capacity: $capacity}}
rows:
  a-step: {rules: [resizing.shrink], with: {used: 9378168, capacity: 30m-192k}}
  less-than-a-step: {just_misses: [resizing.shrink], with: {used: 9378176, capacity: 30m}}
