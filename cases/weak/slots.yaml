name: kept
about: Slots follow their targets, and their array moves too.
rules: [weak.slot-is-kept]
just_misses: [weak.slot-is-cleared]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2000, as: junk}
  - {new_weak_array: 50, as: w}
  - {new: "ref[50]", as: strong}
  - repeat: 50
    index: i
    steps:
      - {new: Node, as: a}
      - {set: "w[$i]", to: a}
      - {set: "strong[$i]", to: a}
  - {drop: [a, junk]}
  - repeat: 17
    steps:
      - {gc: $gc}
  - expect: {cleared_slots: {w: 0}}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: young-targets-of-an-old-array
about: An old array is given young targets, of which half die.
rules: [weak.slot-is-kept]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_weak_array: 200, as: w}
  - {new: "ref[100]", as: strong}
  - repeat: 16
    steps:
      - {gc: young}
  - {gc: full}
  - repeat: 3
    steps:
      - repeat: 200
        index: i
        steps:
          - {new: Node, as: a}
          - {set: "w[$i]", to: a}
      - repeat: 100
        index: i
        steps:
          - {new: Node, as: a}
          - {set: "w[$i]", to: a}
          - {set: "strong[$i]", to: a}
      - {drop: a}
      - {gc: young}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
      - expect: {cleared_slots: {w: ..100}}
---
name: overwritten
about: A slot forgets its former target.
rules: [weak.slot-is-kept]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_weak_array: 2, as: w}
  - {new: Node, as: dead}
  - {new: Node, as: live}
  - {set: "w[0]", to: dead}
  - {set: "w[0]", to: live}
  - {set: "w[1]", to: live}
  - {set: "w[1]", to: null}
  - {drop: dead}
  - {gc: full}
  - {get: "w[0]", as: again}
---
name: read-in-mid-cycle
about: A target is read from a slot, and its other reference is cleared.
rules: [weak.slot-is-kept]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_weak_array: 40, as: w}
  - {new: "ref[40]", as: from}
  - {new: "ref[40]", as: to}
  - repeat: 40
    index: i
    steps:
      - {new: Node, as: a}
      - {set: "w[$i]", to: a}
      - {set: "from[$i]", to: a}
  - {drop: a}
  - {gc: full}
  - {cycle: begin}
  - repeat: 40
    index: i
    steps:
      - {cycle: step}
      - {get: "w[$i]", as: a}
      - {set: "to[$i]", to: a}
      - {set: "from[$i]", to: null}
      - {drop: a}
  - {cycle: finish}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
---
name: half-are-cleared
about: A full collection clears the slots of the dead, and no others.
rules: [weak.slot-is-cleared]
just_misses: [weak.slot-is-kept]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_weak_array: 10, as: w}
  - {new: "ref[5]", as: strong}
  - repeat: 10
    index: i
    steps:
      - {new: Node, as: a}
      - {set: "w[$i]", to: a}
  - repeat: 5
    index: i
    steps:
      - {new: Node, as: a}
      - {set: "w[$i]", to: a}
      - {set: "strong[$i]", to: a}
  - {drop: a}
  - {gc: full}
  - expect: {cleared_slots: {w: 5}}
---
name: array-in-the-heap
about: The array is itself reached only through a slot.
rules: [weak.slot-is-cleared]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: holder}
  - {new_weak_array: 1, as: w}
  - {set: holder.next, to: w}
  - {new: Node, as: a}
  - {set: "w[0]", to: a}
  - {drop: w}
  - {gc: full}
  - {drop: a}
  - {gc: full}
  - {get: holder.next, as: w}
  - expect: {cleared_slots: {w: 1}}
