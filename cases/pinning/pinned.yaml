name: young
about: A new array above garbage stays where it is.
rules: [pinning.stays-in-place]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2000, as: junk}
  - {new: "int[100]", as: a, every_slot: true}
  - {list: Node, length: 100, as: live}
  - {drop: junk}
  - {pin: a}
  - repeat: 3
    steps:
      - {gc: $gc}
  - {unpin: a}
  - {gc: $gc}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: survivor
about: An array that has been copied once stays in its survivor space.
rules: [pinning.stays-in-place]
steps:
  - {new: "long[20]", as: a}
  - {gc: young}
  - {pin: a}
  - repeat: 17
    steps:
      - {gc: young}
  - {unpin: a}
  - {gc: young}
---
name: old
about: An old array is not slid over the garbage below it.
rules: [pinning.stays-in-place]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2000, as: junk}
  - {gc: full}
  - {new: "byte[1k]", as: a}
  - {gc: full}
  - {drop: junk}
  - {pin: a}
  - repeat: 5
    steps:
      - {gc: full}
  - {unpin: a}
  - {gc: full}
---
name: large
about: A large array is not moved over a dead one.
rules: [pinning.stays-in-place]
steps:
  - {new: "byte[3m]", as: dead}
  - {new: "byte[3m]", as: a}
  - {gc: full}
  - {drop: dead}
  - {pin: a}
  - repeat: 4
    steps:
      - {gc: full}
  - {unpin: a}
  - {gc: full}
---
name: written-meanwhile
about: What is written while the array is pinned is there afterwards.
rules: [pinning.stays-in-place]
steps:
  - {new: "int[50]", as: a}
  - {pin: a}
  - repeat: 50
    index: i
    steps:
      - {set: "a[$i]", to: $i}
  - {gc: full}
  - {set: "a[7]", to: -1}
  - {unpin: a}
  - {gc: full}
---
name: referred-to
about: Moved objects still refer to the pinned one.
rules: [pinning.stays-in-place]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2000, as: junk}
  - {new: "short[9]", as: a}
  - {new: "ref[2]", as: holder}
  - {set: "holder[1]", to: a}
  - {weak: a, as: w}
  - {drop: junk}
  - {pin: a}
  - {gc: $gc}
  - {gc: $gc}
  - {unpin: a}
  - {drop: a}
  - {gc: $gc}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: several
about: Pins come and go in an order of their own.
rules: [pinning.stays-in-place]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "int[1]", as: a}
  - {list: Node, length: 2000, as: junk}
  - {new: "long[300]", as: b}
  - {list: Node, length: 2000, as: junk}
  - {new: "byte[0]", as: c}
  - {drop: junk}
  - {pin: a}
  - {pin: b}
  - {gc: full}
  - {pin: c}
  - {unpin: a}
  - {gc: full}
  - {unpin: c}
  - {gc: full}
  - {unpin: b}
  - {gc: full}
---
name: in-mid-cycle
about: An array is pinned while a cycle runs.
rules: [pinning.stays-in-place]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2000, as: junk}
  - {new: "int[100]", as: a}
  - {gc: full}
  - {drop: junk}
  - {cycle: begin}
  - {cycle: $point}
  - {pin: a}
  - {cycle: finish}
  - {unpin: a}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: nested
about: An array that is pinned twice stays until the second pin ends.
rules: [pinning.pins-nest]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2000, as: junk}
  - {new: "int[10]", as: a}
  - {new: "ref[1]", as: box}
  - {set: "box[0]", to: a}
  - {get: "box[0]", as: b}
  - {drop: junk}
  - {pin: a}
  - {pin: b}
  - {unpin: a}
  - {gc: $gc}
  - {gc: $gc}
  - {unpin: b}
  - {gc: $gc}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
---
name: node
about: A pinned node's targets move, and its slots follow.
rules: [pinning.any-object]
classes:
  Node: {fields: {next: ref, value: long}}
  Pair: {fields: {left: ref, right: ref, value: int}}
steps:
  - {list: Node, length: 2000, as: junk}
  - {tree: Pair, depth: 7, as: top}
  - {get: top.left, as: a}
  - {drop: junk}
  - {pin: a}
  - {gc: $gc}
  - {gc: $gc}
  - {unpin: a}
  - {drop: a}
  - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: array-of-references
about: New objects are stored in a pinned array between collections.
rules: [pinning.any-object]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[40]", as: a}
  - {gc: full}
  - {pin: a}
  - repeat: 40
    index: i
    steps:
      - {new: Node, as: x}
      - {set: "a[$i]", to: x}
      - {drop: x}
      - {gc: young}
  - {unpin: a}
  - {gc: young}
