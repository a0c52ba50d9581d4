name: rooted
about: No collection makes due the finalizer of an object that has a root.
rules: [finalize.not-while-reachable]
just_misses: [finalize.due-when-unreachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: a}
  - {finalize: a, as: f}
  - repeat: 20
    steps:
      - {gc: $gc}
      - {run: finalizers}
  - expect: {finalizers: {f: waiting}}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: end-of-a-list
about: The object is the last that a collector finds.
rules: [finalize.not-while-reachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: last}
  - {finalize: last}
  - {list: Node, length: 1, as: head}
  - {set: head.next, to: last}
  - {drop: last}
  - repeat: 2000
    steps:
      - {new: Node, as: node}
      - {set: node.next, to: head}
      - {rename: node, as: head}
  - {gc: $gc}
  - {gc: $gc}
  - {run: finalizers}
  - expect: {finalized: 0}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: held-by-an-old-object
about: A young object that only an old one refers to is not due after a young collection.
rules: [finalize.not-while-reachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[100]", as: old}
  - repeat: 16
    steps:
      - {gc: young}
  - {gc: full}
  - repeat: 100
    index: i
    steps:
      - {new: Node, as: a}
      - {finalize: a}
      - {set: "old[$i]", to: a}
      - {drop: a}
  - {gc: young}
  - {gc: young}
  - {run: finalizers}
  - expect: {finalized: 0}
---
name: shared-with-garbage
about: A reachable object is not due for being held by one that is.
rules: [finalize.not-while-reachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: live}
  - {finalize: live, as: f}
  - {new: Node, as: dead}
  - {finalize: dead}
  - {set: dead.next, to: live}
  - {drop: dead}
  - repeat: 3
    steps:
      - {gc: full}
      - {run: finalizers}
  - expect: {finalizers: {f: waiting}}
---
name: moved-in-mid-cycle
about: The only references to objects with finalizers are moved behind the marker.
rules: [finalize.not-while-reachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[60]", as: from}
  - {new: "ref[60]", as: to}
  - repeat: 60
    index: i
    steps:
      - {new: Node, as: a}
      - {finalize: a}
      - {set: "from[$i]", to: a}
      - {drop: a}
  - {gc: full}
  - {cycle: begin}
  - repeat: 60
    index: i
    steps:
      - {cycle: step}
      - {move: "from[$i]", to: "to[$i]"}
      - {set: "from[$i]", to: null}
  - {cycle: finish}
  - {run: finalizers}
  - expect: {finalized: 0}
---
name: given-in-mid-cycle
about: Old and new objects are given finalizers during a cycle.
rules: [finalize.not-while-reachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {cycle: begin}
  - {cycle: $point}
  - {finalize: old}
  - {new: Node, as: new}
  - {finalize: new}
  - {cycle: finish}
  - {run: finalizers}
  - expect: {finalized: 0}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: value-of-a-live-key
about: What an ephemeron keeps is not due.
rules: [finalize.not-while-reachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {new: Node, as: v}
  - {finalize: v}
  - {associate: t, key: k, to: v}
  - {drop: v}
  - {gc: full}
  - {gc: full}
  - {run: finalizers}
  - expect: {finalized: 0}
