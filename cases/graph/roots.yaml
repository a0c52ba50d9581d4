name: several-roots
about: Every root is traced, the first, the last and those between.
rules: [graph.roots-hold]
steps:
  - {new: "long[2]", as: a}
  - {new: "long[2]", as: b}
  - {new: "long[2]", as: c}
  - {new: "long[2]", as: d}
  - {new: "long[2]", as: e}
  - {gc: full}
  - {repeat: 100, steps: [{new: "long[2]"}]}
  - {gc: full}
---
name: after-a-released-root
about: A released root does not end the scan of those after it.
rules: [graph.roots-hold]
steps:
  - {new: "long[2]", as: a}
  - {new: "long[2]", as: b}
  - {new: "long[2]", as: c}
  - {new: "long[2]", as: d}
  - {drop: [a, c]}
  - {gc: full}
  - {repeat: 100, steps: [{new: "long[2]"}]}
  - {gc: full}
---
name: two-roots-of-one-object
about: Releasing one of an object's two roots leaves the other.
rules: [graph.roots-hold, graph.identity]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: first}
  - {set: first.next, to: first}
  - {get: first.next, as: second}
  - {set: first.next, to: null}
  - {gc: full}
  - {drop: first}
  - {gc: full}
  - {list: Node, length: 100, as: later}
---
name: cursor-down-a-list
about: A list's only root steps down it, and each node dies as the next is loaded from it.
rules: [graph.roots-hold]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 12, as: cursor}
  - repeat: 10
    steps:
      - {get: cursor.next, as: cursor}
      - {new: Node}
      - {gc: full}
---
name: loaded-then-cut-off
about: A root that was loaded from a slot holds the object after the slot is cleared.
rules: [graph.roots-hold]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 4, as: list}
  - {get: list.next, as: rest}
  - {set: list.next, to: null}
  - {gc: full}
  - {list: Node, length: 100, as: later}
  - {gc: full}
---
name: given-another-object
about: A root that is used again holds its newest object, and is not asked for the earlier ones.
rules: [graph.reachable-survives]
just_misses: [graph.roots-hold]
steps:
  - repeat: 6
    index: n
    from: 1
    steps:
      - {new: "long[$n]", as: only}
      - {gc: full}
