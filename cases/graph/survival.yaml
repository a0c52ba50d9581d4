# An object that was freed by mistake looks intact until its memory is used again. So these cases
# allocate after they collect, and the harness's last walk comes after that.
name: through-a-field
about: An object whose only reference is in a field survives.
rules: [graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: a}
  - {new: Node, as: b}
  - {set: a.next, to: b}
  - {drop: b}
  - {gc: full}
  - {list: Node, length: 100, as: later}
  - {gc: full}
---
name: through-each-field
about: Every reference field is traced, wherever it stands among the primitives.
rules: [graph.reachable-survives]
classes:
  Mixed: {fields: {first: ref, a: long, b: byte, middle: ref, c: int, last: ref}}
steps:
  - {tree: Mixed, depth: 3, as: tree}
  - {gc: full}
  - {list: Mixed, length: 100, as: later}
  - {gc: full}
---
name: through-inherited-fields
about: The reference fields of every superclass are traced, across one that declares none.
rules: [graph.reachable-survives]
classes:
  Base: {fields: {first: ref, a: long}}
  Plain: {extends: Base, fields: {b: long}}
  Middle: {extends: Plain, fields: {second: ref, c: long}}
  Leaf: {extends: Middle, fields: {third: ref}}
steps:
  - {tree: Leaf, depth: 3, as: tree}
  - {gc: full}
  - {list: Leaf, length: 100, as: later}
  - {gc: full}
---
name: through-a-distant-field
about: A reference after 64 words of primitives is traced, though a one-word bitmap cannot describe it.
rules: [graph.reachable-survives]
classes:
  Padding:
    fields: {a0: long, a1: long, a2: long, a3: long, a4: long, a5: long, a6: long, a7: long,
             b0: long, b1: long, b2: long, b3: long, b4: long, b5: long, b6: long, b7: long,
             c0: long, c1: long, c2: long, c3: long, c4: long, c5: long, c6: long, c7: long,
             d0: long, d1: long, d2: long, d3: long, d4: long, d5: long, d6: long, d7: long,
             e0: long, e1: long, e2: long, e3: long, e4: long, e5: long, e6: long, e7: long,
             f0: long, f1: long, f2: long, f3: long, f4: long, f5: long, f6: long, f7: long,
             g0: long, g1: long, g2: long, g3: long, g4: long, g5: long, g6: long, g7: long,
             h0: long, h1: long, h2: long, h3: long, h4: long, h5: long, h6: long, h7: long}
  Node: {extends: Padding, fields: {next: ref}}
steps:
  - {list: Node, length: 5, as: list}
  - {gc: full}
  - {list: Node, length: 50, as: later}
  - {gc: full}
---
name: through-the-first-element
about: The first element of an array is traced.
rules: [graph.reachable-survives]
steps:
  - {new: "ref[5]", as: array}
  - {new: "long[2]", as: item}
  - {set: "array[0]", to: item}
  - {drop: item}
  - {gc: full}
  - {repeat: 100, steps: [{new: "long[2]"}]}
  - {gc: full}
---
name: through-the-last-element
about: The last element is traced, whether or not it completes a word, a group or a chunk of the scan.
rules: [graph.reachable-survives]
steps:
  - {new: "ref[$length]", as: array}
  - {new: "long[2]", as: item}
  - {set: "array[$last]", to: item}
  - {drop: item}
  - {gc: full}
  - {repeat: 100, steps: [{new: "long[2]"}]}
  - {gc: full}
rows:
  only: {with: {length: 1, last: 0}}
  even: {with: {length: 8, last: 7}}
  odd: {with: {length: 9, last: 8}}
  whole-chunks: {with: {length: 4096, last: 4095}}
  past-16-bits: {with: {length: 65537, last: 65536}}
---
name: past-nulls
about: A null element does not end the scan.
rules: [graph.reachable-survives]
steps:
  - {new: "ref[100]", as: array}
  - repeat: 14
    index: i
    from: 1
    by: 7
    steps:
      - {new: "long[2]", as: item}
      - {set: "array[$i]", to: item}
  - {drop: item}
  - {gc: full}
  - {repeat: 100, steps: [{new: "long[2]"}]}
  - {gc: full}
---
name: through-many-collections
about: An object survives more collections than a mark of eight bits can count.
rules: [graph.reachable-survives]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 3, as: list}
  - repeat: 260
    steps:
      - {gc: full}
      - {new: Node}
---
name: added-after-a-collection
about: A survivor is traced again by the next collection, so what it has gained since survives too.
rules: [graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: head}
  - {set: head.next, to: head}
  - {get: head.next, as: tail}
  - repeat: 6
    steps:
      - {gc: full}
      - {new: Node, as: node}
      - {set: tail.next, to: node}
      - {rename: node, as: tail}
  - {drop: tail}
  - {gc: full}
  - {list: Node, length: 100, as: later}
---
name: handed-between-holders
about: An object that passes from one holder to another and back is never lost on the way.
rules: [graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 4, as: left}
  - {new: Node, as: right}
  - repeat: 5
    steps:
      - {get: left.next, as: item}
      - {set: right.next, to: item}
      - {set: left.next, to: null}
      - {drop: item}
      - {gc: full}
      - {list: Node, length: 20, as: later}
      - {rename: left, as: spare}
      - {rename: right, as: left}
      - {rename: spare, as: right}
---
name: one-of-two-paths-cut
about: An object survives the loss of one of its two holders.
rules: [graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 3, as: first}
  - {get: first.next, as: shared}
  - {new: Node, as: second}
  - {set: second.next, to: shared}
  - {drop: [first, shared]}
  - {gc: full}
  - {list: Node, length: 100, as: later}
---
name: stored-over-itself
about: Storing the reference that a slot already holds does not free the target.
rules: [graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 3, as: list}
  - {get: list.next, as: second}
  - {repeat: 3, steps: [{set: list.next, to: second}]}
  - {drop: second}
  - {gc: full}
  - {list: Node, length: 100, as: later}
---
name: referred-to-by-garbage
about: Freeing a dead cycle does not free the live object that it refers to.
rules: [graph.reachable-survives]
classes:
  Pair: {fields: {other: ref, item: ref, value: long}}
steps:
  - {list: Pair, length: 3, as: live}
  - {new: Pair, as: a}
  - {new: Pair, as: b}
  - {set: a.other, to: b}
  - {set: b.other, to: a}
  - {set: a.item, to: live}
  - {set: b.item, to: live}
  - {drop: [a, b]}
  - {gc: full}
  - {list: Pair, length: 100, as: later}
  - {gc: full}
---
name: nothing-dead
about: A collection that finds no garbage changes nothing.
rules: [graph.reachable-survives]
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {tree: Node, depth: 8, as: tree}
  - {gc: full}
  - {gc: full}
  - {tree: Node, depth: 8, as: later}
---
name: no-survivors
about: After a collection that nothing survives, the heap goes on working.
rules: [graph.room, graph.new-is-zero]
just_misses: [graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node}
  - {gc: full}
  - {list: Node, length: 100, as: later}
  - {gc: full}
---
name: nothing-allocated
about: A heap can be collected before its first allocation.
rules: [graph.room]
steps:
  - {gc: full}
  - {gc: full}
  - {new: "long[4]", as: first}
  - {gc: full}
---
name: every-element
about: Long arrays keep every one of their elements, though the garbage between them goes.
rules: [graph.reachable-survives, graph.slots-hold-values]
steps:
  - {new: "byte[100]"}
  - {new: "byte[9001]", as: bytes, every_slot: true}
  - {new: "byte[100]"}
  - {new: "long[1027]", as: longs, every_slot: true}
  - {new: "byte[100]"}
  - {new: "byte[70001]", as: large, every_slot: true}
  - {gc: full}
  - {gc: full}
