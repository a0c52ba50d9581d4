name: dead-at-the-beginning
about: What is garbage when a cycle begins is gone when it ends.
rules: [incremental.dead-is-gone]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 3, as: list}
  - {get: list.next, as: inner}
  - {weak: list, as: v}
  - {weak: inner, as: w}
  - {drop: inner}
  - {gc: full}
  - {drop: list}
  - {cycle: begin}
  - {cycle: $point}
  - {expect: {weak: {v: either, w: either}}}
  - {cycle: finish}
  - {expect: {weak: {v: cleared, w: cleared}}}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: alive-at-the-beginning
about: What dies during a cycle may outlast it, and is gone after the next.
rules: [incremental.floating-garbage]
just_misses: [incremental.dead-is-gone]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 3, as: list}
  - {get: list.next, as: inner}
  - {weak: list, as: v}
  - {weak: inner, as: w}
  - {drop: inner}
  - {gc: full}
  - {cycle: begin}
  - {cycle: $point}
  - {drop: list}
  - {cycle: finish}
  - {expect: {weak: {v: either}}}
  - {gc: cycle}
  - {expect: {weak: {v: cleared, w: cleared}}}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: counted
about: A cycle gives back every old object that was dead, among others that are alive.
rules: [incremental.dead-is-gone]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[100]", as: a}
  - {new: "ref[100]", as: b}
  - {new: "ref[1]", as: spare}
  - repeat: 100
    index: i
    steps:
      - {list: Node, length: 2, as: x}
      - {set: "a[$i]", to: x}
      - {list: Node, length: 2, as: x}
      - {set: "b[$i]", to: x}
      - {drop: x}
  - {gc: full}
  - {drop: [b, spare]}
  - {gc: cycle}
  - {expect: {census: 201}}
---
name: many-in-a-row
about: Each of twenty cycles frees what was cut off before it.
rules: [incremental.dead-is-gone]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[20]", as: a}
  - {new: "ref[20]", as: b}
  - {new: "ref[1]", as: spare}
  - repeat: 20
    index: i
    steps:
      - {list: Node, length: 2, as: x}
      - {set: "a[$i]", to: x}
      - {list: Node, length: 2, as: x}
      - {set: "b[$i]", to: x}
      - {drop: x}
  - {gc: full}
  - repeat: 20
    index: i
    steps:
      - {get: "a[$i]", as: x}
      - {weak: x, as: w}
      - {drop: x}
      - {set: "a[$i]", to: null}
      - {gc: cycle}
      - {expect: {weak: {w: cleared}}}
