name: crossed
about: Crossing the threshold runs one full collection, which leaves 40% of the new threshold free.
rules: [metaspace.threshold, metaspace.grow]
profiles: jdk8+
flags: -Xms64m -Xmx64m -Xmn16m -XX:MetaspaceSize=30m -XX:+DisableExplicitGC
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 32m}
  - {expect: {collections: {full: 1}, metaspace: {threshold: 49m..50m+64k}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1-without-unloading-cycles:
    flags: -XX:+UseG1GC -XX:-ClassUnloadingWithConcurrentMark
    just_misses: [metaspace.threshold-cycle]
  cms-without-unloading-cycles:
    flags: -XX:+UseConcMarkSweepGC -XX:-CMSClassUnloadingEnabled
    profiles: jdk8-jdk11
    just_misses: [metaspace.threshold-cycle]
---
name: not-crossed
about: Below the threshold no collection runs, and one that is asked for leaves it at MetaspaceSize.
just_misses: [metaspace.threshold, metaspace.grow]
profiles: jdk8+
flags: -Xms64m -Xmx64m -Xmn16m -XX:+UseSerialGC -XX:MetaspaceSize=30m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 11m}
  - {expect: {collections: {young: 0, full: 0}}}
  - {gc: full}
  - {expect: {metaspace: {threshold: 30m}}}
---
name: ratio
about: A requested full collection raises the threshold by MinMetaspaceFreeRatio, and a young one does not.
rules: [metaspace.grow]
profiles: jdk8+
flags: -Xms64m -Xmx64m -Xmn16m -XX:MetaspaceSize=30m -XX:MinMetaspaceFreeRatio=60
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 20m}
  - {gc: young}
  - {expect: {metaspace: {threshold: 30m}}}
  - {gc: full}
  - {expect: {metaspace: {threshold: 50m..68m}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  g1: {flags: -XX:+UseG1GC}
---
name: dead-loaders
about: The collections at the threshold keep a program that drops its loaders from growing.
rules: [metaspace.threshold, metaspace.full-unloads]
profiles: jdk8+
flags: -Xms64m -Xmx64m -Xmn16m -XX:+UseSerialGC -XX:MetaspaceSize=20m -XX:MinMetaspaceFreeRatio=0
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - repeat: 30
    steps: [{new_loader: loader}, {load: Node, by: loader, as: class, metadata: 2m}, {drop: [loader, class]}]
  - {expect: {collections: {full: 3..6}, metaspace: {used: ..21m}}}
---
name: starts-a-cycle
about: Under G1 and CMS, crossing the threshold runs no full collection, and the threshold gives way.
rules: [metaspace.threshold-cycle]
flags: -Xms64m -Xmx64m -Xmn16m -XX:MetaspaceSize=20m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: witness}
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 22m}
  - {expect: {metaspace: {threshold: 22m..48m}}}
  - {expect: $collected}
rows:
  g1: {flags: -XX:+UseG1GC, profiles: jdk8+, with: {collected: {collections: {young: 1.., full: 0}}}}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk8-jdk11, with: {collected: {objects: {witness: {space: eden}}}}}
---
name: shrinks
about: Once the loader has died, the threshold loses none, 10%, 40% and then all of its excess.
profiles: jdk8+
flags: -Xms64m -Xmx64m -Xmn16m -XX:+UseSerialGC -XX:MetaspaceSize=60m -XX:MaxMetaspaceSize=100m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 62m}
  - {gc: full}
  - {drop: [loader, class]}
  - {gc: full}
  - {expect: {metaspace: {threshold: $first}}}
  - {gc: full}
  - {expect: {metaspace: {threshold: $second}}}
  - {gc: full}
  - {expect: {metaspace: {threshold: $third}}}
  - {gc: full}
  - {expect: {metaspace: {threshold: $fourth}}}
rows:
  in-steps:
    flags: -XX:MaxMetaspaceFreeRatio=40
    rules: [metaspace.shrink]
    with: {first: 99m..100m, second: 95m..97m, third: 81m..82m, fourth: 60m..61m}
  never:
    flags: -XX:MaxMetaspaceFreeRatio=100
    just_misses: [metaspace.shrink]
    with: {first: 99m..100m, second: 99m..100m, third: 99m..100m, fourth: 99m..100m}
---
name: permanent-grows
about: Only Serial collects before its permanent generation has grown by much.
profiles: jdk7
flags: -Xms64m -Xmx64m -Xmn16m -XX:PermSize=20m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: $size}
  - {expect: {collections: {full: $full}, metaspace: {threshold: $capacity}}}
rows:
  serial: {flags: -XX:+UseSerialGC, rules: [metaspace.permanent-growth], with: {size: 26m, full: 1, capacity: 26m..33m}}
  serial-by-a-little: {flags: -XX:+UseSerialGC, just_misses: [metaspace.permanent-growth], with: {size: 21m, full: 0, capacity: 21m..26m}}
  parallel: {flags: -XX:+UseParallelGC, rules: [metaspace.permanent-growth], with: {size: 40m, full: 0, capacity: 40m..82m}}
  cms: {flags: -XX:+UseConcMarkSweepGC, rules: [metaspace.permanent-growth], with: {size: 40m, full: 0, capacity: 40m..82m}}
---
name: permanent-shrinks
about: Under Serial one full collection takes the permanent generation back to PermSize.
rules: [metaspace.permanent-growth]
profiles: jdk7
flags: -Xms64m -Xmx64m -Xmn16m -XX:+UseSerialGC -XX:PermSize=20m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 30m}
  - {drop: [loader, class]}
  - {gc: full}
  - {expect: {metaspace: {threshold: 20m}}}
