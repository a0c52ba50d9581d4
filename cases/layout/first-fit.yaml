name: inherited-gap-is-filled
about: A subclass's field takes a gap in its superclass, or follows it with no padding.
rules: [layout.first-fit]
profiles: [jdk17+]
flags: -Xms32m -Xmx32m
classes:
  Long: {fields: {l: long}}
  UnderLong: {extends: Long, fields: {b: byte}}
  Byte: {fields: {a: byte}}
  UnderByte: {extends: Byte, fields: {b: byte}}
expect:
  layout:
    UnderLong: {size: 24, fields: {b: 12, l: 16}}
    UnderByte: {size: 16, fields: {a: 12, b: 13}}
---
name: gap-one-byte-short
about: Three free bytes hold a short, once it is aligned, but not an int.
just_misses: [layout.first-fit]
profiles: [jdk17+]
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {l: long, b: byte}}
  Sub: {extends: Base, fields: {i: int, s: short}}
expect:
  layout: {Sub: {fields: {b: 12, s: 14, l: 16, i: 24}}}
---
name: lowest-gap
about: With one byte free at 15 and four at 20, a byte takes the lower gap.
rules: [layout.first-fit]
profiles: [jdk17+]
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {a: short, b: byte, c: ref}}
  Middle: {extends: Base, fields: {d: long}}
  Leaf: {extends: Middle, fields: {last: byte}}
expect:
  layout: {Leaf: {fields: {a: 12, b: 14, last: 15, c: 16, d: 24}}}
---
name: empty-slots-in-supers
about: With the flag off, a subclass only appends, while a class with nothing inherited still fills its gap.
profiles: [jdk17-jdk21]
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {a: long, b: int, c: byte}}
  Sub: {extends: Base, fields: {l: long, i: int}}
  Small: {extends: Base, fields: {d: byte}}
  Empty: {fields: {}}
  UnderEmpty: {extends: Empty, fields: {l: long, i: int}}
expect:
  layout:
    Sub: {fields: {b: 12, a: 16, c: 24, l: 32, i: $int}}
    Small: {fields: {d: $byte}}
    UnderEmpty: {fields: {i: 12, l: 16}}
rows:
  unused: {rules: [layout.empty-slots], flags: -XX:-UseEmptySlotsInSupers, with: {int: 40, byte: 28}}
  used: {just_misses: [layout.empty-slots], with: {int: 28, byte: 25}}
---
name: references-adjoin
about: Under a superclass that ends in a reference, jdk25 alone puts the reference first.
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {p: ref}}
  Sub: {extends: Base, fields: {i: int, r: ref}}
rows:
  first: {profiles: [jdk25], rules: [layout.references-adjoin], expect: {layout: {Sub: {fields: {r: 16, i: 20}}}}}
  last: {profiles: [jdk7-jdk21], rules: [layout.field-order], expect: {layout: {Sub: {fields: {i: 16, r: 20}}}}}
---
name: superclass-ends-in-a-primitive
about: The superclass's reference fills the gap before its long, so there is none to adjoin.
just_misses: [layout.references-adjoin]
profiles: [jdk25]
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {l: long, p: ref}}
  Sub: {extends: Base, fields: {i: int, r: ref}}
expect:
  layout: {Sub: {fields: {p: 12, l: 16, i: 24, r: 28}}}
