name: by-size
about: Each mode holds up to a last size, and one unit of alignment more takes the next. jdk7 also needs 82m for its classes.
flags: -Xms32m -Xmx$max
rows:
  largest-unscaled:
    rules: [oops.unscaled, oops.compressed]
    just_misses: [oops.zero-based]
    with: {max: {jdk7: 1966m, else: 2048m}}
    expect: {oops: {mode: unscaled, shift: 0, base: 0}}
  smallest-zero-based:
    rules: [oops.zero-based, oops.reach]
    just_misses: [oops.unscaled]
    with: {max: {jdk7: 1968m, else: 2050m}}
    expect: {oops: {mode: zero-based, shift: 3, base: 0}}
  largest-zero-based:
    rules: [oops.zero-based]
    just_misses: [oops.heap-based]
    with: {max: {jdk7: 30638m, else: 30720m}}
    expect: {oops: {mode: zero-based, shift: 3, base: 0}}
  smallest-with-a-base:
    rules: [oops.heap-based]
    just_misses: [oops.zero-based]
    with: {max: {jdk7: 30640m, else: 30722m}}
    expect: {oops: {mode: {jdk7-jdk8: heap-based, else: disjoint}, shift: 3}}
---
name: by-address
about: The mode follows from where a heap ends, however small it is.
flags: -Xms32m -Xmx1g -XX:HeapBaseMinAddress=$floor
rows:
  zero-based:
    rules: [oops.zero-based]
    with: {floor: 8g}
    expect: {oops: {mode: zero-based, shift: 3}}
  heap-based:
    rules: [oops.heap-based]
    with: {floor: 40g}
    expect: {oops: {mode: heap-based, shift: 3, base: {jdk7-jdk8: 41943036k, else: 40g}}}
  disjoint:
    profiles: [jdk11+]
    rules: [oops.disjoint]
    with: {floor: 64g}
    expect: {oops: {mode: disjoint, base: 64g}}
  nearly-disjoint:
    profiles: [jdk11+]
    just_misses: [oops.disjoint]
    with: {floor: 65538m}
    expect: {oops: {mode: heap-based, base: 65538m}}
  multiple-of-too-little:
    profiles: [jdk11+]
    just_misses: [oops.disjoint]
    flags: -XX:ObjectAlignmentInBytes=16
    with: {floor: 96g}
    expect: {oops: {mode: heap-based, shift: 4, base: 96g}}
---
name: object-alignment
about: A coarser alignment widens the shift and the reach, but an unscaled heap has no shift to widen.
flags: -Xms32m
rows:
  to-16:
    rules: [oops.reach]
    flags: -Xmx40g -XX:ObjectAlignmentInBytes=16
    expect: {oops: {mode: zero-based, shift: 4}}
  to-256:
    rules: [oops.reach]
    flags: -Xmx8g -XX:ObjectAlignmentInBytes=256
    expect: {oops: {mode: zero-based, shift: 8}}
  unscaled:
    just_misses: [oops.reach]
    flags: -Xmx1g -XX:ObjectAlignmentInBytes=16
    expect: {oops: {mode: unscaled, shift: 0}}
