name: inherited-gap-stays-empty
about: A subclass appends its field, although its superclass has a gap that would hold it.
rules: [layout.groups]
profiles: [jdk7-jdk11]
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {l: long}}
  Sub: {extends: Base, fields: {b: byte}}
expect:
  layout: {Sub: {size: 32, fields: {l: 16, b: 24}}}
---
name: superclass-padding
about: A subclass starts at a multiple of the reference's width, not of 8.
profiles: [jdk7-jdk11]
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {i: int, a: byte}}
  Sub: {extends: Base, fields: {b: byte}}
rules: [layout.superclass-padding]
rows:
  narrow-oops: {expect: {layout: {Sub: {fields: {a: 16, b: 20}}}}}
  wide-oops: {flags: -XX:-UseCompressedOops, expect: {layout: {Sub: {fields: {a: 20, b: 24}}}}}
---
name: superclass-needs-no-padding
about: A superclass that ends at a multiple of the reference's width is followed at once.
just_misses: [layout.superclass-padding]
profiles: [jdk7-jdk11]
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {i: int, j: int}}
  Sub: {extends: Base, fields: {b: byte}}
expect:
  layout: {Sub: {size: 24, fields: {j: 16, b: 20}}}
---
name: gap-before-a-long
about: The gap takes an int, or else shorts and bytes, or else a reference.
profiles: [jdk7-jdk11]
flags: -Xms32m -Xmx32m
classes:
  Int: {fields: {l: long, s: short, i: int}}
  Small: {fields: {l: long, s: short, b: byte, c: byte, d: byte}}
  Ref: {fields: {l: long, r: ref}}
  ByteAndRef: {fields: {l: long, r: ref, b: byte}}
rows:
  filled:
    rules: [layout.compact-fields]
    just_misses: [layout.groups]
    expect:
      layout:
        Int: {fields: {i: 12, l: 16, s: 24}}
        Small: {fields: {s: 12, b: 14, c: 15, l: 16, d: 24}}
        Ref: {fields: {r: 12, l: 16}}
        ByteAndRef: {fields: {b: 12, l: 16, r: 24}}
  left-empty:
    rules: [layout.groups]
    just_misses: [layout.compact-fields]
    flags: -XX:-CompactFields
    expect:
      layout:
        Int: {fields: {l: 16, i: 24, s: 28}}
        Ref: {fields: {l: 16, r: 24}}
---
name: allocation-style
about: The style puts a class's references first, last, or next to its superclass's.
profiles: [jdk7-jdk11]
flags: -Xms32m -Xmx32m -XX:FieldsAllocationStyle=$style
classes:
  EndsInRef: {fields: {p: ref}}
  EndsInInt: {fields: {p: int}}
  UnderRef: {extends: EndsInRef, fields: {i: int, r: ref}}
  UnderInt: {extends: EndsInInt, fields: {i: int, r: ref}}
expect:
  layout:
    UnderRef: {fields: {r: $under_ref}}
    UnderInt: {fields: {r: $under_int}}
rows:
  first: {rules: [layout.allocation-style], with: {style: 0, under_ref: 16, under_int: 16}}
  last: {just_misses: [layout.allocation-style], with: {style: 1, under_ref: 20, under_int: 20}}
  adjoining: {rules: [layout.allocation-style], with: {style: 2, under_ref: 16, under_int: 20}}
