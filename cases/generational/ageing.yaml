name: one-store
about: One store keeps its target through 20 young collections, before and after the target's promotion.
rules: [generational.remembered-until-promoted]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {new: Node, as: young}
  - {set: old.next, to: young}
  - {drop: young}
  - {repeat: 20, steps: [{gc: young}, {list: Node, length: 20, as: later}]}
---
name: one-store-at-each-place
about: A slot stays remembered wherever on its card it lies.
rules: [generational.remembered-until-promoted]
limit: 16m
steps:
  - {new: "ref[16512]", as: table}
  - {gc: full}
  - repeat: 128
    index: i
    by: 129
    steps:
      - {new: "long[2]", as: young}
      - {set: "table[$i]", to: young}
  - {drop: young}
  - {repeat: 3, steps: [{gc: young}, {list: "ref[4]", length: 200, as: later}]}
---
name: stored-again
about: An old object is remembered anew after each collection that found no reason to remember it.
rules: [generational.remembered-until-promoted]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - repeat: 3
    steps:
      - {set: old.next, to: null}
      - {gc: $kind}
      - {new: Node, as: young}
      - {set: old.next, to: young}
      - {drop: young}
      - {gc: young}
      - {list: Node, length: 20, as: later}
      - expect: {}
rows:
  young: {with: {kind: young}}
  full: {with: {kind: full}}
---
name: holder-moves
about: A full collection comes between the store and the young collection, and moves the holder.
rules: [generational.remembered-until-promoted]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "byte[2m]", as: gap}
  - {gc: full}
  - {new: Node, as: old}
  - {gc: full}
  - {new: Node, as: young}
  - {set: old.next, to: young}
  - {drop: [young, gap]}
  - {gc: full}
  - {gc: young}
  - {list: Node, length: 100, as: later}
---
name: holder-dies
about: A remembered object is reclaimed, and the numbers that take its place are not read as references.
rules: [generational.remembered-until-promoted, graph.slots-hold-values]
limit: 32m
steps:
  - {new: "ref[64]", as: old}
  - {gc: full}
  - {new: "long[2]", as: young}
  - {repeat: 64, index: i, steps: [{set: "old[$i]", to: young}]}
  - {new: "long[64]", as: numbers}
  - {drop: old}
  - {gc: full}
  - {gc: young}
  - {repeat: 100, steps: [{new: "long[2]"}]}
---
name: in-a-full-heap
about: A full heap cannot promote everything, so references from old to young outlast its collections.
rules: [generational.remembered-until-promoted, reclaim.exhaustion-is-recoverable]
limit: 16m
steps:
  - {new: "ref[513]", as: table}
  - {gc: full}
  - {fill: "byte[32k]", into: table, at_least: 127}
  - {gc: young}
  - {repeat: 100, index: i, steps: [{set: "table[$i]", to: null}]}
  - {gc: young}
  - {gc: full}
  - {gc: young}
---
name: parent-promoted-first
about: Each node of a list is one collection older than the next, so each is promoted while the next is young.
rules: [generational.promoted-keeps-young]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: head}
  - {get: head.next, as: tail}
  - repeat: 24
    steps:
      - {gc: young}
      - {new: Node, as: node}
      - {set: tail.next, to: node}
      - {rename: node, as: tail}
---
name: array-promoted-first
about: An array is promoted with younger objects in its first and last cards.
rules: [generational.promoted-keeps-young]
limit: 16m
steps:
  - {new: "ref[1000]", as: table}
  - {gc: young}
  - {new: "long[2]", as: young}
  - {set: "table[0]", to: young}
  - {gc: young}
  - {new: "long[2]", as: young}
  - {set: "table[999]", to: young}
  - {drop: young}
  - {repeat: 18, steps: [{gc: young}, {list: "ref[4]", length: 20, as: later}]}
---
name: promoted-for-its-size
about: An array too large for a survivor space is promoted at once, and its small element is not.
rules: [generational.promoted-keeps-young, generational.any-number-survive]
limit: 16m
steps:
  - {new: "ref[160k]", as: table}
  - {new: "long[2]", as: young}
  - {set: "table[163839]", to: young}
  - {drop: young}
  - {gc: young}
  - {gc: young}
  - {new: "byte[1m]", as: cover}
---
name: old-held-by-young
about: An old object that only a young one holds survives both kinds of collection.
rules: [generational.young-keeps-old]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 3, as: old}
  - {gc: full}
  - {new: Node, as: young}
  - {set: young.next, to: old}
  - {drop: old}
  - {gc: young}
  - {gc: full}
  - {list: Node, length: 100, as: later}
  - {gc: full}
---
name: back-and-forth
about: A cycle passes from young to old to young and back.
rules: [generational.young-keeps-old, generational.old-keeps-young]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {new: Node, as: first}
  - {new: Node, as: last}
  - {set: first.next, to: old}
  - {set: old.next, to: last}
  - {set: last.next, to: first}
  - {drop: [old, last]}
  - {gc: young}
  - {list: Node, length: 100, as: later}
  - {gc: full}
---
name: churn
about: A graph is rewired at random between young collections, so objects of every age refer to one another.
rules: [generational.old-keeps-young, generational.promoted-keeps-young]
limit: 16m
classes:
  Fork: {fields: {left: ref, tag: int, right: ref}}
steps:
  - {graph: [Fork, Fork, "ref[3]", "byte[300]"], size: 200, seed: 10, as: graph}
  - {repeat: 24, index: seed, steps: [{churn: graph, times: 40, seed: $seed}, {gc: young}]}
  - {gc: full}
  - {repeat: 4, index: seed, steps: [{churn: graph, times: 40, seed: $seed}, {gc: young}]}
---
name: hash-through-promotion
about: A hash survives each age and promotion, though it may share a word with the age.
rules: [generational.any-number-survive, graph.hash-is-stable]
limit: 16m
steps:
  - {new: "long[2]", as: early}
  - {new: "long[2]", as: late}
  - {hash: early}
  - {repeat: 3, steps: [{gc: young}]}
  - {hash: late}
  - {repeat: 16, steps: [{gc: young}]}
  - {gc: full}
