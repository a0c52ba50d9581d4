name: tree-is-intact
about: All that the object reaches outlasts collections and the reuse of memory.
rules: [finalize.object-is-intact]
classes:
  Node: {fields: {next: ref, value: long}}
  Pair: {fields: {left: ref, right: ref, value: int}}
steps:
  - {tree: Pair, depth: 9, as: top}
  - {finalize: top}
  - {drop: top}
  - repeat: 3
    steps:
      - {gc: $gc}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
  - {gc: full}
  - {run: finalizers}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: old-holds-young
about: An old object is the last to refer to young ones when it dies.
rules: [finalize.object-is-intact]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {finalize: old}
  - repeat: 16
    steps:
      - {gc: young}
  - {list: Node, length: 500, as: young}
  - {set: old.next, to: young}
  - {drop: [old, young]}
  - {gc: young}
  - {gc: full}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: young}
  - {run: finalizers}
---
name: shared-parts
about: Due objects share parts with each other and with the living.
rules: [finalize.object-is-intact]
classes:
  Node: {fields: {next: ref, value: long}}
  Pair: {fields: {left: ref, right: ref, value: int}}
steps:
  - {graph: [Node, Pair], size: 400, seed: 3, keep: 40, as: table}
  - repeat: 40
    index: i
    steps:
      - {get: "table[$i]", as: a}
      - {finalize: a}
  - repeat: 35
    index: i
    steps:
      - {set: "table[$i]", to: null}
  - {drop: a}
  - repeat: 3
    steps:
      - {gc: full}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
      - {run: finalizers}
---
name: dies-in-mid-cycle
about: The object is dropped during one cycle, and looked at during the next.
rules: [finalize.object-is-intact]
classes:
  Node: {fields: {next: ref, value: long}}
  Pair: {fields: {left: ref, right: ref, value: int}}
steps:
  - {tree: Pair, depth: 8, as: top}
  - {finalize: top}
  - {gc: full}
  - {cycle: begin}
  - {cycle: $point}
  - {drop: top}
  - {cycle: finish}
  - {gc: cycle}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {cycle: begin}
  - {cycle: $point}
  - {new: "ref[1]", as: saved}
  - {run: finalizers, into: saved}
  - {cycle: finish}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: due-before-a-cycle
about: A due object is resurrected in an array that a cycle may have scanned.
rules: [finalize.resurrection]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[20]", as: saved}
  - repeat: 20
    steps:
      - {list: Node, length: 30, as: a}
      - {finalize: a}
  - {drop: a}
  - {gc: full}
  - {cycle: begin}
  - {cycle: $point}
  - {run: finalizers, into: saved}
  - {cycle: finish}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: lives-on
about: A resurrected object survives, with its hash, and takes new references.
rules: [finalize.resurrection]
needs: [precise]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[1]", as: saved}
  - {list: Node, length: 50, as: a}
  - {hash: a}
  - {finalize: a}
  - {drop: a}
  - {gc: full}
  - {run: finalizers, into: saved}
  - expect: {finalized: 1}
  - {get: "saved[0]", as: a}
  - {list: Node, length: 50, as: b}
  - {set: a.next, to: b}
  - {drop: [a, b]}
  - repeat: 3
    steps:
      - {gc: $gc}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: second-death
about: A resurrected object dies again with no second finalization.
rules: [finalize.resurrection, finalize.only-once]
needs: [precise]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[1]", as: saved}
  - {new: Node, as: a}
  - {finalize: a}
  - {drop: a}
  - {gc: full}
  - {run: finalizers, into: saved}
  - expect: {finalized: 1}
  - {get: "saved[0]", as: a}
  - {weak: a, as: w}
  - {drop: a}
  - {gc: full}
  - expect: {weak: {w: kept}}
  - {set: "saved[0]", to: null}
  - {gc: full}
  - {run: finalizers}
  - expect: {finalized: 1, weak: {w: cleared}}
---
name: table-is-intact
about: A table that only a due object reaches keeps the values of living keys.
rules: [finalize.object-is-intact]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: k}
  - {new_table: t}
  - {list: Node, length: 100, as: v}
  - {associate: t, key: k, to: v}
  - {new: Node, as: a}
  - {finalize: a}
  - {set: a.next, to: t}
  - {drop: [a, t, v]}
  - {gc: full}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
  - {run: finalizers}
---
name: class-is-intact
about: A due instance keeps its class and the statics.
rules: [finalize.object-is-intact]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 100, as: s}
  - {set: c.static, to: s}
  - {instantiate: c, as: a}
  - {finalize: a}
  - {drop: [l, c, s, a]}
  - {gc: full}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
  - {run: finalizers}
