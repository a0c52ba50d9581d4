# A young object that a collection missed looks intact until its memory is used again. So these
# cases allocate after they collect, and the harness's last walk comes after that.
name: field
about: A young object that only a field of an old one holds survives.
rules: [generational.old-keeps-young]
just_misses: [generational.young-garbage-goes]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {new: Node, as: young}
  - {set: old.next, to: young}
  - {drop: young}
  - {gc: young}
  - {list: Node, length: 100, as: later}
---
name: holder-promoted-by-age
about: The same holds when young collections made the holder old.
rules: [generational.old-keeps-young]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {repeat: 17, steps: [{gc: young}]}
  - {new: Node, as: young}
  - {set: old.next, to: young}
  - {drop: young}
  - {gc: young}
  - {list: Node, length: 100, as: later}
---
name: every-field
about: Stores to several fields of one old object, inherited ones too, are all remembered.
rules: [generational.old-keeps-young]
limit: 32m
classes:
  Base: {fields: {first: ref, a: long}}
  Leaf: {extends: Base, fields: {second: ref, b: byte, third: ref}}
steps:
  - {new: Leaf, as: old}
  - {gc: full}
  - {new: "long[2]", as: young}
  - {set: old.first, to: young}
  - {new: "long[2]", as: young}
  - {set: old.second, to: young}
  - {new: "long[2]", as: young}
  - {set: old.third, to: young}
  - {drop: young}
  - {gc: young}
  - {repeat: 100, steps: [{new: "long[2]"}]}
---
name: all-that-it-reaches
about: What the young object refers to survives with it.
rules: [generational.old-keeps-young]
limit: 32m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {tree: Node, depth: 6, as: young}
  - {set: old.right, to: young}
  - {drop: young}
  - {gc: young}
  - {list: Node, length: 200, as: later}
---
name: shared-by-old-and-root
about: A young object that two old ones and a root hold stays one object.
rules: [generational.old-keeps-young, graph.identity]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: a}
  - {new: "byte[2k]", as: between}
  - {new: Node, as: b}
  - {gc: full}
  - {new: Node, as: young}
  - {set: a.next, to: young}
  - {set: b.next, to: young}
  - {gc: young}
  - {list: Node, length: 100, as: later}
---
name: overwritten
about: Of two young objects stored in one slot, the second survives.
rules: [generational.old-keeps-young]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {repeat: 2, steps: [{new: Node, as: young}, {set: old.next, to: young}]}
  - {drop: young}
  - {gc: young}
  - {list: Node, length: 100, as: later}
---
name: no-longer-young
about: Remembered slots that hold null or an old object by the time of the collection are left as they are.
rules: [generational.young-keeps-old]
just_misses: [generational.old-keeps-young]
limit: 32m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {new: Node, as: young}
  - {set: old.left, to: young}
  - {set: old.right, to: young}
  - {set: old.left, to: null}
  - {set: old.right, to: old}
  - {drop: young}
  - {gc: young}
  - {list: Node, length: 100, as: later}
---
name: null-stored-beside
about: Storing null next to a remembered slot does not make the heap forget it.
rules: [generational.old-keeps-young]
limit: 32m
steps:
  - {new: "ref[2]", as: old}
  - {gc: full}
  - {new: "long[2]", as: young}
  - {set: "old[0]", to: young}
  - {set: "old[1]", to: null}
  - {drop: young}
  - {gc: young}
  - {repeat: 100, steps: [{new: "long[2]"}]}
---
name: survivor-stored
about: A store is remembered when its target is young but no longer new.
rules: [generational.old-keeps-young]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {new: Node, as: young}
  - {gc: young}
  - {set: old.next, to: young}
  - {drop: young}
  - repeat: 3
    steps:
      - {gc: young}
      - {list: Node, length: 100, as: later}
---
name: many-stores
about: Stores to 5,000 old objects overflow any buffer that logs them, and none is lost.
rules: [generational.old-keeps-young]
limit: 32m
classes:
  Node: {fields: {next: ref, item: ref}}
steps:
  - {list: Node, length: 5001, as: list}
  - {gc: full}
  - {get: list.next, as: old}
  - repeat: 4999
    steps:
      - {new: "int[1]", as: young}
      - {set: old.item, to: young}
      - {get: old.next, as: old}
  - {gc: young}
  - {new: "byte[256k]", as: cover}
---
name: unasked-collections
about: The young collections that allocation causes heed the remembered stores too.
rules: [generational.old-keeps-young, reclaim.space-is-reused]
limit: 16m
steps:
  - {new: "ref[2000]", as: table}
  - {gc: full}
  - repeat: 2000
    index: i
    steps:
      - {new: "long[2]", as: young}
      - {set: "table[$i]", to: young}
      - {new: "byte[12k]"}
