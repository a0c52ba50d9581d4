name: revived
about: A target that was garbage when the cycle began is upgraded, and stored in an old object.
rules: [incremental.upgrade-keeps]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: holder}
  - {list: Node, length: 200, as: other}
  - {list: Node, length: 5, as: target}
  - {weak: target, as: w}
  - {gc: full}
  - {drop: target}
  - {cycle: begin}
  - {cycle: $point, times: $times}
  - {upgrade: w, into: holder.next}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  at-once: {with: {point: step, times: 0}}
  later: {with: {point: step, times: 20}}
  marked: {with: {point: marked, times: 1}}
  sweeping: {with: {point: sweeping, times: 1}}
---
name: reachable-is-never-cleared
about: A reference to the end of a long list is not cleared at any step.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: last}
  - {weak: last, as: w}
  - {rename: last, as: list}
  - {repeat: 200, steps: [{new: Node, as: x}, {set: x.next, to: list}, {rename: x, as: list}]}
  - {gc: full}
  - {cycle: begin}
  - {repeat: 100, steps: [{cycle: step, times: 3}, {expect: {weak: {w: kept}}}]}
  - {cycle: finish}
---
name: revived-from-a-slot
about: A target that was garbage when the cycle began is read from a weak slot, and stored in an old object.
rules: [incremental.upgrade-keeps, weak.slot-is-kept]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: holder}
  - {list: Node, length: 200, as: other}
  - {list: Node, length: 5, as: target}
  - {new_weak_array: 2, as: slots}
  - {set: "slots[1]", to: target}
  - {gc: full}
  - {drop: target}
  - {cycle: begin}
  - {cycle: $point, times: $times}
  - {upgrade: slots, at: 1, into: holder.next}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  at-once: {with: {point: step, times: 0}}
  later: {with: {point: step, times: 20}}
  marked: {with: {point: marked, times: 1}}
  sweeping: {with: {point: sweeping, times: 1}}
---
name: cleared-is-never-revived
about: A reference that was cleared before a cycle is so at every step.
rules: [incremental.nothing-is-lost, weak.never-dangles]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 200, as: other}
  - {new: Node, as: target}
  - {weak: target, as: w}
  - {drop: target}
  - {gc: full}
  - {cycle: begin}
  - {repeat: 20, steps: [{cycle: step, times: 10}, {expect: {weak: {w: cleared}}}]}
  - {cycle: finish}
