name: used
about: Each class adds its metadata to what is used, and little more.
rules: [metaspace.used]
flags: -Xms64m -Xmx64m -Xmn16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {expect: {metaspace: {used: ..5m}}}
  - {new_loader: first}
  - {load: Node, by: first, as: class, metadata: 10m}
  - {expect: {metaspace: {used: 10m..16m}}}
  - {new_loader: second}
  - {load: Node, by: second, as: class, metadata: 20m}
  - {expect: {metaspace: {used: 30m..37m}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC}
---
name: permanent
about: The permanent generation starts at PermSize, aligned as its collector's generations are.
rules: [metaspace.permanent-size]
profiles: jdk7
flags: -Xms64m -Xmx64m -Xmn16m
expect: {metaspace: {threshold: $capacity, max: $max, class_space: 0}}
rows:
  default: {flags: -XX:+UseSerialGC, with: {capacity: 21248k, max: 82m}}
  serial: {flags: -XX:+UseSerialGC -XX:PermSize=30100001 -XX:MaxPermSize=100000001, with: {capacity: 29376k, max: 94m}}
  parallel: {flags: -XX:+UseParallelGC -XX:PermSize=30100001 -XX:MaxPermSize=100000001, with: {capacity: 29m, max: 94m}}
  above-the-maximum: {flags: -XX:+UseSerialGC -XX:PermSize=101m, with: {capacity: 100m, max: 100m}}
---
name: defaults
about: The metaspace has no limit, a threshold of about 21m, and a class space of 1g.
rules: [metaspace.size, metaspace.class-space]
profiles: jdk8+
flags: -Xms64m -Xmx64m -Xmn16m
expect:
  metaspace: {threshold: {jdk8-jdk11: 21296k, else: 21m}, max: 0, class_space: 1g}
---
name: aligned
about: Each size is rounded, as its release does it.
rules: [metaspace.size, metaspace.class-space]
profiles: jdk8+
flags: -Xms64m -Xmx64m -Xmn16m -XX:MetaspaceSize=30000001 -XX:MaxMetaspaceSize=100000001 -XX:CompressedClassSpaceSize=50000001
expect:
  metaspace:
    jdk8-jdk11: {threshold: 29296k, max: 97656k, class_space: 48828k}
    else: {threshold: 29248k, max: 100000001, class_space: 48m}
---
name: limited
about: A limit bounds the threshold and the class space.
rules: [metaspace.size, metaspace.class-space]
profiles: jdk8+
flags: -Xms64m -Xmx64m -Xmn16m
rows:
  small:
    flags: -XX:MaxMetaspaceSize=16m
    expect: {metaspace: {threshold: 16m, max: 16m, class_space: {jdk8-jdk11: 8m, else: 16m}}}
  large:
    flags: -XX:MaxMetaspaceSize=101m
    expect: {metaspace: {max: 101m, class_space: {jdk8-jdk11: 93m, else: 96m}}}
---
name: no-class-space
about: Without compressed class pointers there is no class space. Up to jdk11 those need compressed oops.
just_misses: [metaspace.class-space]
profiles: jdk8+
flags: -Xms64m -Xmx64m -Xmn16m
rows:
  wide-class-pointers: {flags: -XX:-UseCompressedClassPointers, expect: {metaspace: {class_space: 0}}}
  wide-oops: {flags: -XX:-UseCompressedOops, expect: {metaspace: {class_space: {jdk8-jdk11: 0, else: 1g}}}}
