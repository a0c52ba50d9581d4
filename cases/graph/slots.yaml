name: narrow-fields
about: A store to a narrow field leaves the fields around it alone.
rules: [graph.slots-hold-values]
classes:
  Packed: {fields: {a: byte, b: byte, c: byte, d: short, e: short, f: char, g: int, h: int, z: boolean}}
steps:
  - {new: Packed, as: packed}
  - {set: packed.b, to: -1}
  - {set: packed.d, to: -1}
  - {set: packed.g, to: -1}
  - expect: {}
  - {set: packed.a, to: 0}
  - {set: packed.f, to: 0}
  - {set: packed.z, to: 1}
  - {gc: full}
---
name: narrow-elements
about: A store to an element leaves the elements around it alone, and does not spread its sign.
rules: [graph.slots-hold-values]
steps:
  - {new: "$type[9]", as: array}
  - {set: "array[0]", to: -1}
  - {set: "array[3]", to: 0}
  - {set: "array[4]", to: -1}
  - {set: "array[8]", to: -1}
  - {gc: full}
rows:
  byte: {with: {type: byte}}
  char: {with: {type: char}}
  short: {with: {type: short}}
  int: {with: {type: int}}
---
name: extreme-longs
about: A long keeps all 64 bits, so none can serve as a tag, and it cannot travel as a double.
rules: [graph.slots-hold-values]
steps:
  - {new: "long[5]", as: longs}
  - {set: "longs[0]", to: -1}
  - {set: "longs[1]", to: 0x7fffffffffffffff}
  - {set: "longs[2]", to: 0x8000000000000000}
  - {set: "longs[3]", to: 0x20000000000001}
  - {set: "longs[4]", to: 1}
  - {gc: full}
---
name: floating-point-bits
about: Negative zero, a denormal and a NaN with a payload keep their bits.
rules: [graph.slots-hold-values]
classes:
  Floats: {fields: {zero: float, tiny: float, nan: float}}
  Doubles: {fields: {zero: double, tiny: double, nan: double}}
steps:
  - {new: Floats, as: floats}
  - {set: floats.zero, to: 0x80000000}
  - {set: floats.tiny, to: 1}
  - {set: floats.nan, to: 0x7fc12345}
  - {new: Doubles, as: doubles}
  - {set: doubles.zero, to: 0x8000000000000000}
  - {set: doubles.tiny, to: 1}
  - {set: doubles.nan, to: 0x7ff8000012345678}
  - {gc: full}
---
name: references-between-primitives
about: A reference store leaves the primitives around it alone, whatever the width of a reference.
rules: [graph.slots-hold-values]
classes:
  Mixed: {fields: {a: int, first: ref, b: byte, second: ref, c: int}}
steps:
  - {new: Mixed, as: mixed}
  - {set: mixed.first, to: mixed}
  - {set: mixed.second, to: mixed}
  - expect: {}
  - {set: mixed.first, to: null}
  - {gc: full}
---
name: inherited-fields
about: Each class of a chain has fields of its own, even where they fill a superclass's gaps.
rules: [graph.slots-hold-values]
classes:
  Base: {fields: {wide: long, flag: byte}}
  Middle: {extends: Base, fields: {small: short}}
  Leaf: {extends: Middle, fields: {tiny: byte, count: int, ratio: double}}
steps:
  - {new: Base, as: base}
  - {new: Middle, as: middle}
  - {new: Leaf, as: leaf}
  - {set: leaf.flag, to: -1}
  - {set: leaf.tiny, to: 0}
  - {gc: full}
---
name: last-store-wins
about: Of many stores to one slot, with collections between them, the last remains.
rules: [graph.slots-hold-values]
classes:
  Cell: {fields: {item: ref, count: int}}
steps:
  - {new: Cell, as: cell}
  - repeat: 5
    index: i
    steps:
      - {new: Cell, as: item}
      - {set: cell.item, to: item}
      - {set: cell.count, to: $i}
      - {gc: full}
---
name: every-short-length
about: Arrays of each length up to 70 lie side by side, so any size that is rounded down overlaps the next.
rules: [graph.slots-hold-values, graph.reachable-survives]
steps:
  - {new: "ref[71]", as: table}
  - repeat: 71
    index: n
    steps:
      - {new: "$type[$n]", as: array}
      - {set: "table[$n]", to: array}
  - {gc: full}
rows:
  byte: {with: {type: byte}}
  short: {with: {type: short}}
  int: {with: {type: int}}
---
name: lengths-round-powers-of-two
about: Arrays just below, at and above the sizes where heaps change their method keep both ends.
rules: [graph.slots-hold-values, graph.reachable-survives]
steps:
  - {new: "ref[2]", as: chain}
  - repeat: 9
    index: n
    from: $start
    by: 8
    steps:
      - {new: "ref[2]", as: link}
      - {new: "byte[$n]", as: array}
      - {set: "link[0]", to: array}
      - {set: "link[1]", to: chain}
      - {rename: link, as: chain}
  - {gc: full}
rows:
  2k: {with: {start: 2000}}
  4k: {with: {start: 4048}}
  8k: {with: {start: 8144}}
  16k: {with: {start: 16336}}
  64k: {with: {start: 65488}}
  512k: {with: {start: 524240}}
