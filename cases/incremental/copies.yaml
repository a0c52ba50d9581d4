name: between-arrays
about: Two old arrays exchange all their elements by bulk copies, again and again.
rules: [incremental.copies-are-seen]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[150]", as: a}
  - {new: "ref[150]", as: b}
  - {new: "ref[1]", as: spare}
  - repeat: 150
    index: i
    steps:
      - {list: Node, length: 2, as: x}
      - {set: "a[$i]", to: x}
      - {list: Node, length: 2, as: x}
      - {set: "b[$i]", to: x}
      - {drop: x}
  - {gc: full}
  - {new: "ref[150]", as: third}
  - {new: "ref[150]", as: empty}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - repeat: 9
    index: i
    steps:
      - {cycle: step, times: $stride}
      - {copy: "a[0]", to: "third[0]", count: 150}
      - {copy: "b[0]", to: "a[0]", count: 150}
      - {copy: "third[0]", to: "b[0]", count: 150}
      - {copy: "empty[0]", to: "third[0]", count: 150}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  after-0-by-1: {with: {delay: 0, stride: 1}}
  after-0-by-15: {with: {delay: 0, stride: 15}}
  after-30-by-30: {with: {delay: 30, stride: 30}}
---
name: within-an-array
about: An array is rotated after each step, by a copy that overlaps.
rules: [incremental.copies-are-seen]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[300]", as: a}
  - {new: "ref[300]", as: b}
  - {new: "ref[1]", as: spare}
  - repeat: 300
    index: i
    steps:
      - {list: Node, length: 1, as: x}
      - {set: "a[$i]", to: x}
      - {list: Node, length: 1, as: x}
      - {set: "b[$i]", to: x}
      - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - repeat: 150
    index: i
    steps:
      - {cycle: step}
      - {move: "a[$out]", to: "spare[0]"}
      - {copy: "a[$from]", to: "a[$to]", count: 299}
      - {move: "spare[0]", to: "a[$back]"}
      - {set: "spare[0]", to: null}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  down: {with: {out: 0, from: 1, to: 0, back: 299}}
  up: {with: {out: 299, from: 0, to: 1, back: 0}}
---
name: overwritten-by-a-copy
about: References move to a new array one by one, and a bulk copy then overwrites where they were.
rules: [incremental.copies-are-seen]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[150]", as: old}
  - {new: "ref[150]", as: empty}
  - repeat: 150
    index: i
    steps:
      - {list: Node, length: 2, as: x}
      - {set: "old[$i]", to: x}
  - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - {new: "ref[150]", as: new}
  - repeat: 150
    index: i
    steps:
      - {move: "old[$i]", to: "new[$i]"}
  - {copy: "empty[0]", to: "old[0]", count: 150}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  at-once: {with: {delay: 0}}
  later: {with: {delay: 5}}
---
name: many-overwritten-at-once
about: One copy overwrites 20,000 references before a marker has taken a step, so its stack overflows.
rules: [incremental.copies-are-seen, graph.any-shape]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[20000]", as: old}
  - {new: "ref[20000]", as: empty}
  - repeat: 20000
    index: i
    steps:
      - {list: Node, length: 2, as: x}
      - {set: "old[$i]", to: x}
  - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - {new: "ref[20000]", as: new}
  - {copy: "old[0]", to: "new[0]", count: 20000}
  - {copy: "empty[0]", to: "old[0]", count: 20000}
  - {cycle: finish}
