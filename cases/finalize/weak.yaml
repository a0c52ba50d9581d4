name: cleared-first
about: Weak references are cleared before the finalizer runs.
rules: [finalize.weak-first]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: a}
  - {get: a.next, as: b}
  - {weak: a, as: v}
  - {weak: b, as: w}
  - {finalize: a}
  - {drop: [a, b]}
  - {gc: full}
  - expect: {weak: {v: cleared, w: cleared}}
  - {run: finalizers}
  - expect: {finalized: 1}
---
name: not-restored
about: Resurrection leaves them cleared.
rules: [finalize.weak-first]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[1]", as: saved}
  - {list: Node, length: 2, as: a}
  - {get: a.next, as: b}
  - {weak: a, as: v}
  - {weak: b, as: w}
  - {finalize: a}
  - {drop: [a, b]}
  - {gc: full}
  - {run: finalizers, into: saved}
  - {gc: full}
  - expect: {finalized: 1, weak: {v: cleared, w: cleared}}
---
name: part-is-reachable
about: A reference to a part that has a root is kept.
rules: [weak.kept-while-reachable]
just_misses: [finalize.weak-first]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: a}
  - {get: a.next, as: b}
  - {weak: a, as: v}
  - {weak: b, as: w}
  - {finalize: a}
  - {drop: a}
  - {gc: full}
  - {run: finalizers}
  - expect: {weak: {w: kept}}
---
name: cleared-last
about: Weak references outlast collections until the finalizer has run.
rules: [finalize.weak-last]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: a}
  - {get: a.next, as: b}
  - {weak: a, as: v}
  - {weak: b, as: w}
  - {finalize: a}
  - {drop: [a, b]}
  - {gc: $gc}
  - {gc: full}
  - {gc: $gc}
  - expect: {weak: {v: kept, w: kept}}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: after-the-finalizer
about: The collection after the finalizer clears them.
rules: [weak.cleared-when-unreachable]
just_misses: [finalize.weak-last]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: a}
  - {get: a.next, as: b}
  - {weak: a, as: v}
  - {weak: b, as: w}
  - {finalize: a}
  - {drop: [a, b]}
  - {gc: full}
  - {run: finalizers}
  - {gc: full}
  - expect: {finalized: 1, weak: {v: cleared, w: cleared}}
