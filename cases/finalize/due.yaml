name: dropped
about: One full collection makes a dropped object's finalizer due, and no other.
rules: [finalize.due-when-unreachable]
just_misses: [finalize.not-while-reachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: $type, as: dead}
  - {finalize: dead, as: f}
  - {new: $type, as: live}
  - {finalize: live, as: g}
  - {drop: dead}
  - {gc: full}
  - {run: finalizers}
  - expect: {finalizers: {f: run, g: waiting}}
rows:
  instance: {with: {type: Node}}
  empty-array: {with: {type: "int[0]"}}
  references: {with: {type: "ref[100]"}}
  large: {with: {type: "byte[2m]"}}
---
name: old
about: An object that has been promoted is finalized too.
rules: [finalize.due-when-unreachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: a}
  - {finalize: a, as: f}
  - repeat: 16
    steps:
      - {gc: young}
  - {drop: a}
  - {gc: young}
  - {gc: full}
  - {run: finalizers}
  - expect: {finalizers: {f: run}}
---
name: held-by-plain-garbage
about: Garbage with no finalizer does not put off those of the objects that it holds.
rules: [finalize.due-when-unreachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: a}
  - {finalize: a, as: f}
  - {new: Node, as: holder}
  - {set: holder.next, to: a}
  - {gc: full}
  - {drop: [a, holder]}
  - {gc: full}
  - {run: finalizers}
  - expect: {finalizers: {f: run}}
---
name: stays-due
about: A finalizer that is not run stays due through later collections.
rules: [finalize.due-when-unreachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: a}
  - {finalize: a, as: f}
  - {drop: a}
  - {gc: full}
  - repeat: 4
    steps:
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
      - {gc: $gc}
  - {run: finalizers}
  - expect: {finalizers: {f: run}}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: many-at-once
about: Each of 10,000 becomes due in one collection, and none of the others.
rules: [finalize.due-when-unreachable, finalize.only-once]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[1000]", as: kept}
  - repeat: 1000
    index: i
    steps:
      - {new: Node, as: a}
      - {finalize: a}
      - {set: "kept[$i]", to: a}
      - repeat: 10
        steps:
          - {new: Node, as: a}
          - {finalize: a}
  - {drop: a}
  - {gc: full}
  - {run: finalizers}
  - expect: {finalized: 10000}
---
name: chain
about: A chain is finalized in as many rounds as it has links, at most.
rules: [finalize.due-when-unreachable]
just_misses: [finalize.all-at-once]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: head}
  - {finalize: head}
  - repeat: 4
    steps:
      - {new: Node, as: a}
      - {finalize: a}
      - {set: a.next, to: head}
      - {rename: a, as: head}
  - {drop: head}
  - repeat: 5
    steps:
      - {gc: full}
      - {run: finalizers}
  - expect: {finalized: 5}
---
name: chain-at-once
about: Every link of a chain is due after one collection.
rules: [finalize.all-at-once]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: head}
  - {finalize: head}
  - repeat: 99
    steps:
      - {new: Node, as: a}
      - {finalize: a}
      - {set: a.next, to: head}
      - {rename: a, as: head}
  - {drop: head}
  - {gc: full}
  - {run: finalizers}
  - expect: {finalized: 100}
---
name: cycles
about: Objects that refer to each other, or to themselves, are due after one collection.
rules: [finalize.all-at-once]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: a}
  - {finalize: a}
  - {new: Node, as: b}
  - {finalize: b}
  - {new: Node, as: c}
  - {finalize: c}
  - {set: a.next, to: b}
  - {set: b.next, to: a}
  - {set: c.next, to: c}
  - {drop: [a, b, c]}
  - {gc: full}
  - {run: finalizers}
  - expect: {finalized: 3}
---
name: most
about: A conservative heap finds nine in ten.
rules: [finalize.most-become-due]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - repeat: 1000
    steps:
      - {new: Node, as: a}
      - {finalize: a}
  - {drop: a}
  - {gc: full}
  - {run: finalizers}
  - expect: {finalized: 900..}
---
name: once
about: Later collections do not make a finalizer due again.
rules: [finalize.only-once]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - repeat: 200
    steps:
      - {new: Node, as: a}
      - {finalize: a}
  - {drop: a}
  - repeat: 6
    steps:
      - {gc: $gc}
      - {run: finalizers}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: space
about: Finalized objects give their space back.
rules: [finalize.space-is-reused]
limit: 16m
steps:
  - repeat: 25
    steps:
      - repeat: 4
        steps:
          - {new: "byte[512k]", as: a}
          - {finalize: a}
      - {drop: a}
      - {gc: full}
      - {run: finalizers}
