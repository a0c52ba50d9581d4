# Old starts at 10m, and a step is 192k. A `byte[]` has a header of 16 bytes.
name: growth-of-exactly-a-step
about: A shortfall of exactly a step is enough to grow.
rules: [resizing.grow]
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB -XX:MinHeapFreeRatio=50
resident: 1m
steps:
  - {new: "byte[4m+96k-16]", as: kept}
  - {gc: full}
  - expect: {old: {used: 5m+96k, capacity: 10m+192k}}
---
name: excess-of-exactly-a-step
about: An excess of exactly a step is enough to shrink.
rules: [resizing.shrink]
profiles: [jdk11+]
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=64k -XX:MinHeapFreeRatio=0 -XX:-ShrinkHeapInSteps
resident: 1m
steps:
  - {new: "byte[9m-16]", as: hog}
  - {new: "byte[64k-16]"}
  - expect: {old: {capacity: 10m+192k}}
  - {drop: hog}
  - {gc: full}
  - expect: {old: {capacity: 10m}}
---
name: exactly-a-step-left
about: A step that ends at the maximum is taken whole.
rules: [resizing.on-demand]
flags: -Xms20m -Xmx22m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=64k -XX:MinHeapFreeRatio=0
resident: 1m
steps:
  - {new: "byte[9m-16]", as: hog}
  - {new: "byte[2m-192k-16]", as: more}
  - {new: "byte[64k-16]", as: object}
  - expect: {old: {capacity: 12m}}
