name: two-fields
about: Two fields that hold one object still do after a collection.
rules: [graph.identity]
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {new: Node, as: holder}
  - {new: Node, as: shared}
  - {set: holder.left, to: shared}
  - {set: holder.right, to: shared}
  - {drop: shared}
  - {gc: full}
---
name: root-and-field
about: After a collection, a store through the root is seen through the field.
rules: [graph.identity]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: holder}
  - {get: holder.next, as: shared}
  - {gc: full}
  - {set: shared.value, to: 42}
  - {drop: shared}
---
name: diamond
about: Two holders of one object are reached by different paths, and still share it.
rules: [graph.identity]
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {tree: Node, depth: 2, as: top}
  - {get: top.left, as: left}
  - {get: top.right, as: right}
  - {new: Node, as: bottom}
  - {set: left.right, to: bottom}
  - {set: right.left, to: bottom}
  - {drop: [left, right, bottom]}
  - {gc: full}
  - {gc: full}
---
name: shared-leaves
about: Objects with no references, which a collector may copy by a shorter path, are not copied twice.
rules: [graph.identity]
classes:
  Empty: {fields: {}}
steps:
  - {new: "ref[6]", as: table}
  - {new: Empty, as: instance}
  - {new: "byte[0]", as: empty}
  - {new: "byte[100k]", as: large}
  - {repeat: 2, index: i, from: 0, by: 3, steps: [{set: "table[$i]", to: instance}]}
  - {repeat: 2, index: i, from: 1, by: 3, steps: [{set: "table[$i]", to: empty}]}
  - {repeat: 2, index: i, from: 2, by: 3, steps: [{set: "table[$i]", to: large}]}
  - {drop: [instance, empty, large]}
  - {gc: full}
---
name: equal-but-not-the-same
about: Two objects with equal contents stay two.
rules: [graph.slots-hold-values]
just_misses: [graph.identity]
steps:
  - {new: "int[1]", as: a}
  - {new: "int[1]", as: b}
  - {set: "a[0]", to: 7}
  - {set: "b[0]", to: 7}
  - {gc: full}
  - {set: "a[0]", to: 8}
---
name: alike-and-unrooted
about: Objects with nothing in them to tell them apart are still not the same, where only an array holds them.
rules: [graph.identity]
classes:
  Empty: {fields: {}}
steps:
  - {new: "ref[4]", as: table}
  - {repeat: 4, index: i, steps: [{new: $type, as: one}, {set: "table[$i]", to: one}, {drop: one}]}
  - {gc: full}
rows:
  instances: {with: {type: Empty}}
  empty-arrays: {with: {type: "byte[0]"}}
  null-arrays: {with: {type: "ref[3]"}}
