name: too-large
about: A class that is too large fails cleanly, and once its loader has died a smaller one fits.
rules: [metaspace.exhaustion]
just_misses: [metaspace.last-resort]
flags:
  - -Xms64m -Xmx64m -Xmn16m
  - {jdk7: -XX:MaxPermSize=32m, else: -XX:MaxMetaspaceSize=32m}
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 100, as: list}
  - {new_loader: loader}
  - {load: Node, by: loader, metadata: 40m, exhausted: true}
  - {new: "byte[1m]", as: array}
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 16m}
  - {instantiate: class, as: instance}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk7-jdk11}
---
name: leak
about: One instance keeps its loader's metadata, so a second loader fails until it is dropped.
rules: [metaspace.exhaustion, metaspace.last-resort]
flags:
  - -Xms64m -Xmx64m -Xmn16m
  - {jdk7: -XX:MaxPermSize=32m, else: -XX:MaxMetaspaceSize=32m}
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 17m}
  - {instantiate: class, as: instance}
  - {drop: class}
  - {new_loader: loader}
  - {load: Node, by: loader, metadata: 17m, exhausted: true}
  - {drop: instance}
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 17m}
rows:
  serial: {flags: -XX:+UseSerialGC}
  g1: {flags: -XX:+UseG1GC}
---
name: redeploy
about: Loaders that die in turn never exhaust the metaspace, even if a soft reference names each.
rules: [metaspace.last-resort]
just_misses: [metaspace.exhaustion]
flags:
  - -Xms64m -Xmx64m -Xmn16m
  - {jdk7: -XX:MaxPermSize=32m, else: -XX:MaxMetaspaceSize=32m}
  - -XX:SoftRefLRUPolicyMSPerMB=100000
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - repeat: 3
    steps:
      - {new_loader: loader}
      - {load: Node, by: loader, as: class, metadata: 17m}
      - {refer: loader, kind: soft}
      - {drop: [loader, class]}
  - {expect: {cleared_weaks: 2, metaspace: {used: 17m..23m}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk7-jdk11}
---
name: no-unloading
about: With unloading off, a dropped loader still takes its room.
rules: [metaspace.no-unloading, metaspace.exhaustion]
flags:
  - -Xms64m -Xmx64m -Xmn16m
  - {jdk7: -XX:MaxPermSize=32m, else: -XX:MaxMetaspaceSize=32m}
  - -XX:+UseSerialGC -Xnoclassgc
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: loader}
  - {load: Node, by: loader, as: class, metadata: 17m}
  - {drop: class}
  - {new_loader: loader}
  - {load: Node, by: loader, metadata: 17m, exhausted: true}
