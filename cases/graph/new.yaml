# New objects. The harness checks that each is zero, then stamps its primitive slots.
name: every-field-type
about: An instance with a field of each type starts as zero and keeps what it is given.
rules: [graph.room, graph.new-is-zero, graph.slots-hold-values]
classes:
  All: {fields: {z: boolean, b: byte, c: char, s: short, i: int, f: float, l: long, d: double, r: ref}}
steps:
  - {new: All, as: first}
  - {new: All, as: second}
  - {set: first.r, to: second}
  - {gc: full}
---
name: every-element-type
about: So does an array of each primitive type, of a length that fills no whole number of words.
rules: [graph.room, graph.new-is-zero, graph.slots-hold-values]
steps:
  - {new: "boolean[13]", as: booleans}
  - {new: "byte[13]", as: bytes}
  - {new: "char[13]", as: chars}
  - {new: "short[13]", as: shorts}
  - {new: "int[13]", as: ints}
  - {new: "float[13]", as: floats}
  - {new: "long[13]", as: longs}
  - {new: "double[13]", as: doubles}
  - {gc: full}
---
name: no-fields
about: An instance with no fields is an object, and does not swallow its neighbour.
rules: [graph.room, graph.identity]
classes:
  Empty: {fields: {}}
steps:
  - {new: Empty, as: first}
  - {new: Empty, as: second}
  - {new: "long[1]", as: neighbour}
  - {gc: full}
  - {gc: full}
---
name: no-elements
about: An array of length 0 is an object too, though its elements would begin where the next object does.
rules: [graph.room, graph.identity]
steps:
  - {new: "ref[0]", as: refs}
  - {new: "byte[0]", as: bytes}
  - {new: "long[0]", as: longs}
  - {new: "long[1]", as: neighbour}
  - {gc: full}
  - {gc: full}
---
name: a-quarter-in-one-array
about: One array may take all the room that is promised.
rules: [graph.room, graph.new-is-zero]
just_misses: [reclaim.limit-is-kept]
limit: 64m
steps:
  - {new: "byte[16777184]", as: huge}
  - {gc: full}
---
name: a-quarter-in-many-arrays
about: So may many arrays together.
rules: [graph.room]
limit: 32m
steps:
  - {new: "ref[1000]", as: table}
  - repeat: 1000
    index: i
    steps:
      - {new: "long[1000]", as: array}
      - {set: "table[$i]", to: array}
  - {gc: full}
---
name: many-classes
about: Objects of different shapes lie side by side, and each is scanned by its own.
rules: [graph.room, graph.reachable-survives]
classes:
  A: {fields: {r: ref}}
  B: {fields: {l: long, r: ref}}
  C: {fields: {r: ref, l: long}}
  D: {fields: {b: byte, r: ref, i: int, s: ref}}
  E: {fields: {l: long, m: long}}
  F: {extends: D, fields: {t: ref, c: char}}
steps:
  - {graph: [A, B, C, D, E, F], size: 300, seed: 1, keep: 30, as: graph}
  - {gc: full}
  - {graph: [F, E, D, C, B, A], size: 300, seed: 2, as: later}
---
name: zero-after-instances
about: Instances that take the place of dead ones show neither their primitives nor their references.
rules: [graph.new-is-zero]
classes:
  Node: {fields: {next: ref, value: long, flag: byte}}
steps:
  - {new: Node, as: keeper}
  - repeat: 4
    steps:
      - {list: Node, length: 500, as: list}
      - {drop: list}
      - {gc: full}
  - {list: Node, length: 500, as: list}
---
name: zero-after-another-type
about: Reference arrays that take the place of primitive ones are null throughout.
rules: [graph.new-is-zero]
steps:
  - {new: "int[1]", as: keeper}
  - repeat: 3
    steps:
      - {repeat: 100, steps: [{new: "long[8]"}]}
      - {gc: full}
      - {repeat: 100, steps: [{new: "ref[8]"}, {new: "ref[16]"}]}
      - {gc: full}
---
name: zero-to-the-last-byte
about: The bytes of an array's last, partial word are zeroed too.
rules: [graph.new-is-zero]
steps:
  - {new: "int[1]", as: keeper}
  - repeat: 3
    steps:
      - {repeat: 40, steps: [{new: "byte[32]"}]}
      - {gc: full}
      - {repeat: 40, index: n, from: 1, steps: [{new: "byte[$n]"}]}
      - {gc: full}
---
name: zero-after-large-arrays
about: Large arrays, which often have a space and a path of their own, are zeroed on reuse.
rules: [graph.new-is-zero]
steps:
  - {new: "int[1]", as: keeper}
  - repeat: 4
    steps:
      - {new: "long[128k]"}
      - {new: "byte[40k]"}
      - {gc: full}
---
name: zero-after-survivors
about: Memory that held survivors, and so perhaps marks and forwarding addresses, is zeroed on reuse.
rules: [graph.new-is-zero]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - repeat: 4
    steps:
      - {list: Node, length: 300, as: list}
      - {gc: full}
      - {repeat: 50, steps: [{new: "long[20]"}]}
---
name: zero-in-every-element
about: Not one element of a long array is left as it was, whatever the array's length and type.
rules: [graph.new-is-zero]
steps:
  - {new: "int[1]", as: keeper}
  - repeat: 3
    steps:
      - {new: $type, every_slot: true}
      - {new: $type, every_slot: true}
      - {gc: full}
rows:
  bytes: {with: {type: "byte[301]"}}
  pages-of-bytes: {with: {type: "byte[9001]"}}
  large-bytes: {with: {type: "byte[70001]"}}
  chars: {with: {type: "char[2051]"}}
  ints: {with: {type: "int[1027]"}}
  longs: {with: {type: "long[1027]"}}
  large-longs: {with: {type: "long[33001]"}}
---
name: null-in-every-element
about: Not one element of a long reference array shows the primitives that lay there before.
rules: [graph.new-is-zero]
steps:
  - {new: "int[1]", as: keeper}
  - repeat: 3
    steps:
      - {new: "long[3001]", every_slot: true}
      - {gc: full}
      - {gc: full}
      - {new: "ref[3001]", every_slot: true}
      - {gc: full}
