name: widths
about: The second of two fields shows the width of the first.
rules: [layout.widths]
flags: -Xms32m -Xmx32m
classes:
  Bytes: {fields: {a: boolean, b: byte, c: boolean}}
  Shorts: {fields: {a: char, b: short, c: char}}
  Ints: {fields: {a: int, b: float, c: int}}
  Longs: {fields: {a: long, b: double, c: long}}
  Refs: {fields: {a: ref, b: ref}}
expect:
  layout:
    Bytes: {fields: {a: 12, b: 13, c: 14}}
    Shorts: {fields: {a: 12, b: 14, c: 16}}
    Ints: {fields: {a: 12, b: 16, c: 20}}
    Longs: {fields: {a: 16, b: 24, c: 32}}
    Refs: {fields: {a: 12, b: 16}}
---
name: wide-references
about: Without compressed oops a reference is as wide, and as aligned, as a long.
just_misses: [layout.widths]
flags: -Xms32m -Xmx32m -XX:-UseCompressedOops
classes:
  Refs: {fields: {a: ref, b: ref}}
expect:
  layout: {Refs: {size: 32, fields: {a: 16, b: 24}}}
---
name: size-is-rounded-up
about: Fields that end exactly on a boundary need no padding, and one byte more costs a whole unit.
flags: -Xms32m -Xmx32m
classes:
  Exact: {fields: {a: int}}
  Over: {fields: {a: int, b: byte}}
  Long: {fields: {a: long}}
expect:
  layout:
    Exact: {size: $exact}
    Over: {size: $over}
    Long: {size: $over, fields: {a: 16}}
rows:
  to-8:
    rules: [layout.instance-size]
    just_misses: [layout.object-alignment]
    with: {exact: 16, over: 24}
  to-16:
    rules: [layout.object-alignment]
    flags: -XX:ObjectAlignmentInBytes=16
    with: {exact: 16, over: 32}
  to-256:
    rules: [layout.object-alignment]
    flags: -XX:ObjectAlignmentInBytes=256
    with: {exact: 256, over: 256}
---
name: no-padding
about: An object that is full to its last byte is not padded.
just_misses: [layout.instance-size]
flags: -Xms32m -Xmx32m
classes:
  Full: {fields: {a: byte, b: byte, c: byte, d: byte}}
expect:
  layout: {Full: {size: 16, fields: {d: 15}}}
---
name: widest-first-then-references
about: Fields are sorted by width, and types of one width keep the order of their declaration.
rules: [layout.field-order]
flags: -Xms32m -Xmx32m
classes:
  Mixed: {fields: {r: ref, b: byte, f: float, s: short, i: int}}
expect:
  layout: {Mixed: {size: 32, fields: {f: 12, i: 16, s: 20, b: 22, r: 24}}}
---
name: narrow-field-before-a-long
about: The widest field is placed first, yet a narrower one ends up before it, in the gap after the header.
just_misses: [layout.field-order]
flags: -Xms32m -Xmx32m
classes:
  Pair: {fields: {wide: long, narrow: int}}
expect:
  layout: {Pair: {size: 24, fields: {narrow: 12, wide: 16}}}
---
name: inherited-fields-stay
about: A narrow inherited field keeps its place before the wider ones of its subclasses.
rules: [layout.inheritance]
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {a: byte}}
  Middle: {extends: Base, fields: {}}
  Leaf: {extends: Middle, fields: {b: long, c: int}}
expect:
  layout:
    Middle: {size: 16, fields: {a: 12}}
    Leaf: {size: 32, fields: {a: 12, b: 16, c: 24}}
