name: size
about: The first field shows where the header ends.
rules: [layout.header]
flags: -Xms32m -Xmx32m
classes:
  Empty: {fields: {}}
  One: {fields: {first: byte}}
expect:
  layout:
    Empty: {size: $empty}
    One: {fields: {first: $header}}
with: {empty: 16}
rows:
  default: {rules: [layout.class-pointer], just_misses: [layout.32-bit], with: {header: 12}}
  wide-oops-widen-the-class-pointer:
    profiles: [jdk7-jdk11]
    just_misses: [layout.class-pointer]
    flags: -XX:-UseCompressedOops
    with: {header: 16}
  wide-oops-leave-the-class-pointer:
    profiles: [jdk17+]
    rules: [layout.class-pointer]
    flags: -XX:-UseCompressedOops
    with: {header: 12}
  heap-too-large-for-narrow-oops:
    profiles: [jdk8+]
    flags: -Xmx32g -XX:+UseCompressedClassPointers
    with: {header: {jdk8-jdk11: 16, else: 12}}
  wide-class-pointer:
    profiles: [jdk8+]
    just_misses: [layout.class-pointer]
    flags: -XX:-UseCompressedClassPointers
    with: {header: 16}
  compact:
    profiles: [jdk25]
    rules: [layout.compact-header]
    flags: -XX:+UseCompactObjectHeaders
    with: {header: 8, empty: 8}
  compact-with-wide-oops:
    profiles: [jdk25]
    rules: [layout.compact-header]
    flags: -XX:+UseCompactObjectHeaders -XX:-UseCompressedOops
    with: {header: 8, empty: 8}
  compact-needs-compressed-class-pointers:
    profiles: [jdk25]
    just_misses: [layout.compact-header]
    flags: -XX:+UseCompactObjectHeaders -XX:-UseCompressedClassPointers
    with: {header: 16}
  compact-overrides-the-environment:
    profiles: [jdk25]
    rules: [layout.compact-header]
    flags: -XX:+UseCompactObjectHeaders
    environment: {JAVA_TOOL_OPTIONS: -XX:-UseCompressedClassPointers}
    with: {header: 8, empty: 8}
---
name: mark-word-holds-the-age
about: The age counts young collections, and a hash in the same word does not disturb it.
rules: [layout.mark-word]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[8]", as: object}
  - expect: {objects: {object: {age: 0}}}
  - {gc: young}
  - {hash: object}
  - {gc: young}
  - expect: {objects: {object: {age: 2}}}
---
name: 32-bit
about: Mark word, class pointer and reference take four bytes each, and a long stays aligned.
rules: [layout.32-bit]
host: {bits: 32, memory: 2g}
flags: -Xms32m -Xmx32m
classes:
  Empty: {fields: {}}
  Node: {fields: {next: ref, value: long}}
expect:
  oops: {mode: "off"}
  layout:
    Empty: {size: 8}
    Node: {size: 24, fields: {value: 8, next: 16}}
    "int[1]": {base: 12, size: 16}
    "ref[2]": {base: 12, size: 24}
    "long[1]": {base: 16, size: 24}
