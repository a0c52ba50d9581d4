name: base
about: Elements follow the length, at a multiple of the word or, on jdk25, of their own width.
flags: -Xms32m -Xmx32m
expect:
  layout:
    "byte[0]": {base: $narrow}
    "int[3]": {base: $narrow, size: $three_ints}
    "long[0]": {base: $wide, size: $wide}
    "ref[1]": {base: $ref}
rows:
  length-ends-at-a-word:
    just_misses: [layout.array-base]
    with: {narrow: 16, wide: 16, ref: 16, three_ints: 32}
  wide-oops:
    rules: [layout.array-base]
    flags: -XX:-UseCompressedOops
    with:
      narrow: {jdk7-jdk11: 24, else: 16}
      wide: {jdk7-jdk11: 24, else: 16}
      ref: {jdk7-jdk11: 24, else: 16}
      three_ints: {jdk7-jdk11: 40, else: 32}
  wide-class-pointer:
    profiles: [jdk8+]
    rules: [layout.array-base]
    flags: -XX:-UseCompressedClassPointers
    with:
      narrow: {jdk25: 20, else: 24}
      wide: 24
      ref: {jdk25: 20, else: 24}
      three_ints: {jdk25: 32, else: 40}
  compact-header:
    profiles: [jdk25]
    rules: [layout.array-base]
    flags: -XX:+UseCompactObjectHeaders
    with: {narrow: 12, wide: 16, ref: 12, three_ints: 24}
  compact-header-and-wide-oops:
    profiles: [jdk25]
    rules: [layout.array-base]
    flags: -XX:+UseCompactObjectHeaders -XX:-UseCompressedOops
    with: {narrow: 12, wide: 16, ref: 16, three_ints: 24}
---
name: size
about: An array that ends on a boundary has no padding, and one more element costs a whole unit.
flags: -Xms32m -Xmx32m
rows:
  exact:
    just_misses: [layout.array-size]
    expect: {layout: {"byte[8]": {size: 24}, "char[4]": {size: 24}, "ref[2]": {size: 24}, "double[1]": {size: 24}}}
  padded:
    rules: [layout.array-size]
    expect: {layout: {"byte[9]": {size: 32}, "char[5]": {size: 32}, "ref[3]": {size: 32}}}
  padded-to-64:
    rules: [layout.array-size, layout.object-alignment]
    flags: -XX:ObjectAlignmentInBytes=64
    expect: {layout: {"byte[48]": {size: 64, base: 16}, "byte[49]": {size: 128}}}
---
name: too-long
about: An array one element past the limit cannot be had, although the heap has room for it.
rules: [layout.max-array-length]
flags: -Xms32m -Xmx4g -Xmn8m
steps:
  - {new: "byte[$length]", exhausted: true}
rows:
  default: {with: {length: 2147483646}}
  coarser-alignment: {flags: -XX:ObjectAlignmentInBytes=16, with: {length: 2147483645}}
  wide-class-pointer: {profiles: [jdk8+], flags: -XX:-UseCompressedClassPointers, with: {length: 2147483645}}
---
name: longest
about: An array at the limit is allocated.
just_misses: [layout.max-array-length]
profiles: [jdk17]
flags: -Xms32m -Xmx4g -Xmn8m
steps:
  - {new: "byte[2147483645]", as: longest}
