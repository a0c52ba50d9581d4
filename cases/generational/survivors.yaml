name: none
about: A young collection that nothing survives leaves the heap working.
rules: [generational.any-number-survive, graph.new-is-zero]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {gc: young}
  - {list: Node, length: 100, as: list}
  - {drop: list}
  - {gc: young}
  - {list: Node, length: 100, as: later}
---
name: overflow
about: More survives than a survivor space can hold.
rules: [generational.any-number-survive]
limit: 32m
steps:
  - {new: "ref[1500]", as: table}
  - {repeat: 1500, index: i, steps: [{new: "byte[4k]", as: array}, {set: "table[$i]", to: array}]}
  - {gc: young}
  - {new: "byte[1m]", as: cover}
  - {gc: young}
---
name: overflow-with-sharing
about: Overflow splits a graph between two spaces, and each shared object ends in only one.
rules: [generational.any-number-survive, generational.promoted-keeps-young, graph.identity]
limit: 16m
steps:
  - {graph: ["ref[6]", "ref[6]", "byte[6k]"], size: 1200, seed: 8, keep: 100, as: graph}
  - {gc: young}
  - {gc: young}
  - {new: "byte[1m]", as: cover}
  - {gc: young}
---
name: million-node-list
about: A list of a million nodes survives young and full collections.
rules: [generational.any-number-survive, graph.any-shape]
classes:
  Node: {fields: {next: ref}}
steps:
  - {list: Node, length: 1000000, as: list}
  - {gc: young}
  - {gc: full}
---
name: weak-to-young
about: A young collection keeps a weak reference to a young object that only an old one holds.
rules: [generational.old-keeps-young, weak.kept-while-reachable]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {new: Node, as: young}
  - {set: old.next, to: young}
  - {weak: young, as: w}
  - {drop: young}
  - {repeat: 18, steps: [{gc: young}, {new: Node}]}
  - expect: {weak: {w: kept}}
---
name: weak-to-old
about: A young collection does not clear a weak reference to an old object, though it never visits that.
rules: [generational.young-keeps-old, weak.kept-while-reachable]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: holder}
  - {get: holder.next, as: target}
  - {weak: target, as: w}
  - {drop: target}
  - {gc: full}
  - {gc: young}
  - expect: {weak: {w: kept}}
---
name: weak-to-dead-young
about: A young collection leaves no weak reference pointing at what it has freed.
rules: [generational.any-number-survive, weak.never-dangles]
limit: 16m
steps:
  - {new: "long[$length]", as: target}
  - {weak: target, as: w}
  - {drop: target}
  - {gc: young}
  - {repeat: 10, steps: [{new: "long[$length]"}]}
  - expect: {weak: {w: either}}
rows:
  small: {with: {length: 2}}
  large: {with: {length: 16k}}
---
name: young-garbage
about: A young collection should reclaim a new object that nothing refers to.
rules: [generational.young-garbage-goes]
just_misses: [generational.survivors-are-promoted]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - {new: "long[2]", as: young}
  - {weak: young, as: w}
  - {drop: young}
  - {gc: young}
  - expect: {weak: {w: cleared}}
---
name: young-garbage-once-stored
about: What is remembered should be the slot, not the object that it held for a moment.
rules: [generational.young-garbage-goes]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {new: Node, as: young}
  - {weak: young, as: w}
  - {set: old.next, to: young}
  - {set: old.next, to: null}
  - {drop: young}
  - {gc: young}
  - expect: {weak: {w: cleared}}
---
name: promoted-in-the-end
about: An object that has survived 32 young collections should be beyond the reach of the next.
rules: [generational.survivors-are-promoted]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - {new: "long[2]", as: survivor}
  - {weak: survivor, as: w}
  - {repeat: 32, steps: [{gc: young}]}
  - {drop: survivor}
  - {gc: young}
  - expect: {weak: {w: kept}}
