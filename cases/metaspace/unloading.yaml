name: full
about: A young collection keeps a dead loader and its statics, and a full one frees them and the metadata.
rules: [metaspace.full-unloads]
just_misses: [metaspace.no-unloading]
flags: -Xms64m -Xmx64m -Xmn16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 8m}
  - {new: Node, as: value}
  - {set: class.static, to: value}
  - {weak: loader, as: loader-root}
  - {weak: value, as: value-root}
  - {drop: [loader, class, value]}
  - {gc: young}
  - {expect: {cleared_weaks: 0, metaspace: {used: 8m..14m}}}
  - {gc: full}
  - {expect: {cleared_weaks: 2, metaspace: {used: ..5m}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC, profiles: jdk8+}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk7-jdk11}
---
name: one-of-two
about: A full collection frees a dead loader's metadata, and not that of one with an instance.
just_misses: [metaspace.full-unloads]
flags: -Xms64m -Xmx64m -Xmn16m -XX:+UseSerialGC
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 6m}
  - {instantiate: class, as: instance}
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 7m}
  - {drop: [loader, class]}
  - {gc: full}
  - {expect: {metaspace: {used: 6m..12m}}}
---
name: cycle
about: A cycle unloads if its collector's flag is on, and a full collection does either way.
flags: -Xms64m -Xmx64m -Xmn16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 6m}
  - {weak: loader, as: weak}
  - {gc: full}
  - {drop: [loader, class]}
  - {gc: cycle}
  - {expect: {weak: {weak: $state}, metaspace: {used: $used}}}
  - {gc: full}
  - {expect: {weak: {weak: cleared}, metaspace: {used: ..5m}}}
rows:
  g1: {flags: -XX:+UseG1GC, profiles: jdk8+, rules: [metaspace.cycle-unloads], with: {state: cleared, used: ..5m}}
  g1-off:
    flags: -XX:+UseG1GC -XX:-ClassUnloadingWithConcurrentMark
    profiles: jdk8+
    just_misses: [metaspace.cycle-unloads]
    with: {state: kept, used: 6m..12m}
  cms:
    flags: -XX:+UseConcMarkSweepGC
    profiles: jdk7-jdk11
    rules: [metaspace.cycle-unloads]
    with: {state: {jdk7: kept, else: cleared}, used: ..12m}
  cms-on:
    flags: -XX:+UseConcMarkSweepGC -XX:+CMSClassUnloadingEnabled
    profiles: jdk7
    rules: [metaspace.cycle-unloads]
    with: {state: cleared, used: ..5m}
  cms-off:
    flags: -XX:+UseConcMarkSweepGC -XX:-CMSClassUnloadingEnabled
    profiles: jdk8-jdk11
    just_misses: [metaspace.cycle-unloads]
    with: {state: kept, used: 6m..12m}
---
name: turned-off
about: With unloading off, a dropped loader and its statics outlast any collection.
rules: [metaspace.no-unloading]
flags: -Xms64m -Xmx64m -Xmn16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 6m}
  - {new: Node, as: value}
  - {set: class.static, to: value}
  - {weak: loader, as: loader-root}
  - {weak: value, as: value-root}
  - {gc: full}
  - {drop: [loader, class, value]}
  - {gc: $kind}
  - {expect: {cleared_weaks: 0, metaspace: {used: 6m..12m}}}
rows:
  serial: {flags: -XX:+UseSerialGC -Xnoclassgc, with: {kind: full}}
  parallel: {flags: -XX:+UseParallelGC -XX:-ClassUnloading, with: {kind: full}}
  g1-cycle: {flags: -XX:+UseG1GC -Xnoclassgc, profiles: jdk8+, with: {kind: cycle}}
  cms-cycle: {flags: -XX:+UseConcMarkSweepGC -Xnoclassgc, profiles: jdk7-jdk11, with: {kind: cycle}}
