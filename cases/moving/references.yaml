# Each case leaves garbage below its live objects, so that they have somewhere to move, and
# allocates afterwards, so that a reference to the old place finds something else there.
name: roots
about: Roots follow their objects, each by its own distance.
rules: [moving.references-follow]
steps:
  - {new: "byte[100]"}
  - {new: "long[2]", as: a}
  - {new: "byte[1000]"}
  - {new: "long[2]", as: b}
  - {new: "byte[10]"}
  - {new: "long[2]", as: c}
  - {gc: full}
  - {repeat: 100, steps: [{new: "long[2]"}]}
---
name: forwards-and-backwards
about: References to a later object, to an earlier one and to the object itself all follow.
rules: [moving.references-follow]
classes:
  Node: {fields: {other: ref, own: ref, value: long}}
steps:
  - {new: "byte[100]"}
  - {new: Node, as: a}
  - {new: "byte[100]"}
  - {new: Node, as: b}
  - {set: a.other, to: b}
  - {set: b.other, to: a}
  - {set: b.own, to: b}
  - {drop: b}
  - {gc: full}
  - {list: Node, length: 100, as: later}
---
name: from-objects-that-stay
about: An object at the bottom of a compacted heap need not move, but its references must still follow.
rules: [moving.references-follow]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: bottom}
  - {gc: full}
  - {new: "byte[1m]", as: gap}
  - {gc: full}
  - {new: Node, as: top}
  - {set: bottom.next, to: top}
  - {set: top.next, to: bottom}
  - {drop: top}
  - {gc: full}
  - {drop: gap}
  - {repeat: 4, steps: [{gc: full}]}
  - {list: Node, length: 100, as: later}
  - {new: "byte[2m]", as: cover}
  - {gc: full}
---
name: from-a-large-array
about: A large array, which may never move, follows the small objects that do.
rules: [moving.references-follow]
steps:
  - {new: "ref[20k]", as: table}
  - repeat: 100
    index: i
    from: 85
    by: 206
    steps:
      - {new: "byte[50]"}
      - {new: "long[2]", as: item}
      - {set: "table[$i]", to: item}
  - {gc: full}
  - {repeat: 500, steps: [{new: "long[2]"}]}
  - {gc: full}
---
name: adjusted-once
about: An object with several roots and holders moves once, though each could be adjusted again.
rules: [moving.references-follow, graph.identity]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node}
  - {new: Node, as: before}
  - {new: Node, as: shared}
  - {set: before.next, to: shared}
  - {set: shared.next, to: shared}
  - {get: shared.next, as: second}
  - {get: shared.next, as: third}
  - {gc: full}
  - {list: Node, length: 100, as: later}
---
name: weak-references
about: A weak reference follows its target.
rules: [moving.references-follow, weak.kept-while-reachable]
steps:
  - {new: "byte[100]", as: gap}
  - {new: "long[2]", as: target}
  - {weak: target, as: w}
  - {new: "byte[100]"}
  - {gc: full}
  - {drop: gap}
  - {gc: full}
  - {repeat: 100, steps: [{new: "long[2]"}]}
  - expect: {weak: {w: kept}}
---
name: alternating
about: Every other object is dead, so each moves by a different distance.
rules: [moving.references-follow]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: list}
  - repeat: 2000
    steps:
      - {new: Node}
      - {new: Node, as: node}
      - {set: node.next, to: list}
      - {rename: node, as: list}
  - {gc: full}
  - {list: Node, length: 1000, as: later}
---
name: moved-again-and-again
about: A graph moves at each collection, as the arrays below it die one by one.
rules: [moving.references-follow, moving.contents-follow]
classes:
  Node: {fields: {left: ref, right: ref, value: int}}
steps:
  - {new: "ref[6]", as: gaps}
  - {repeat: 6, index: i, steps: [{new: "byte[300k]", as: gap}, {set: "gaps[$i]", to: gap}]}
  - {drop: gap}
  - {gc: full}
  - {graph: [Node, "ref[7]", "char[5]"], size: 500, seed: 7, keep: 20, as: graph}
  - {repeat: 6, index: i, steps: [{gc: full}, {set: "gaps[$i]", to: null}]}
  - {gc: full}
  - {new: "byte[2m]", as: cover}
  - {gc: full}
