name: stored-in-an-old-object
about: New objects are stored in an array that the cycle may have scanned.
rules: [incremental.new-objects-survive]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[100]", as: table}
  - {graph: [Node], size: 300, seed: 1, keep: 150, as: other}
  - {gc: full}
  - {churn: other, times: 100, seed: 1}
  - {cycle: begin}
  - {cycle: $point}
  - repeat: 100
    index: i
    steps:
      - {cycle: step}
      - {new: Node, as: x}
      - {set: "table[$i]", to: x}
      - {drop: x}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: large
about: Objects so large that they may start old are allocated in mid-cycle, where garbage has been.
rules: [incremental.new-objects-survive]
limit: 64m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[3]", as: table}
  - {new: "byte[9m]", as: dead}
  - {new: Node, as: above}
  - {gc: full}
  - {drop: dead}
  - {cycle: begin}
  - {cycle: $point}
  - repeat: 3
    index: i
    steps:
      - {new: "long[300k]", as: x}
      - {set: "table[$i]", to: x}
      - {drop: x}
      - {cycle: step}
  - {cycle: finish}
  - {new: "long[300k]"}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: holding-an-old-object
about: Each new object is given the only reference to an old one.
rules: [incremental.new-objects-survive]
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
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - repeat: 100
    index: i
    steps:
      - {cycle: step, times: $stride}
      - {new: Node, as: x}
      - {move: "a[$i]", to: x.next}
      - {set: "a[$i]", to: x}
      - {new: Node, as: x}
      - {move: "b[$i]", to: x.next}
      - {set: "b[$i]", to: x}
      - {drop: x}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  after-0-by-1: {with: {delay: 0, stride: 1}}
  after-0-by-3: {with: {delay: 0, stride: 3}}
  after-0-by-8: {with: {delay: 0, stride: 8}}
