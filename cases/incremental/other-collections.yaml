name: promoted-holder
about: Young objects take the only references to old ones, and are promoted in mid-cycle.
rules: [incremental.other-collections]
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
  - repeat: 100
    index: i
    steps:
      - {new: Node, as: x}
      - {move: "a[$i]", to: x.next}
      - {set: "a[$i]", to: x}
      - {drop: x}
  - {repeat: $times, steps: [{gc: young}]}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  still-young: {with: {times: 1}}
  promoted: {with: {times: 17}}
---
name: promoted-late
about: Objects are promoted after the marker has passed their holder, and more follow the cycle.
rules: [incremental.other-collections]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[2]", as: table}
  - {list: Node, length: 500, as: dead}
  - {new: Node, as: above}
  - {gc: full}
  - {drop: dead}
  - {cycle: begin}
  - {cycle: $point}
  - {list: Node, length: 300, as: x}
  - {set: "table[0]", to: x}
  - {drop: x}
  - {repeat: 17, steps: [{gc: young}]}
  - {cycle: finish}
  - {list: Node, length: 1000, as: reuse}
  - {repeat: 17, steps: [{gc: young}]}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: stores-outlast-young-collections
about: A young collection follows each few exchanges, and must not make the cycle forget them.
rules: [incremental.other-collections]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[60]", as: a}
  - {new: "ref[60]", as: b}
  - {new: "ref[1]", as: spare}
  - repeat: 60
    index: i
    steps:
      - {list: Node, length: 2, as: x}
      - {set: "a[$i]", to: x}
      - {list: Node, length: 2, as: x}
      - {set: "b[$i]", to: x}
      - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - repeat: 60
    index: i
    steps:
      - {cycle: step, times: 2}
      - {move: "a[$i]", to: "spare[0]"}
      - {move: "b[$i]", to: "a[$i]"}
      - {move: "spare[0]", to: "b[$i]"}
      - {set: "spare[0]", to: null}
      - {gc: young}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
---
name: full
about: A full collection comes in mid-cycle, and another cycle follows.
rules: [incremental.other-collections]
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
  - {cycle: $point}
  - {drop: b}
  - {gc: full}
  - {cycle: step, times: 5}
  - {cycle: sweeping}
  - {cycle: finish}
  - {gc: cycle}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: old-to-old-after-a-cycle
about: References between old objects change after a cycle, and young collections follow.
rules: [incremental.other-collections]
limit: 48m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {graph: [Node, "ref[3]", "byte[2k]"], size: 4000, seed: 1, as: graph}
  - {gc: full}
  - {churn: graph, times: 6000, seed: 2}
  - {gc: cycle}
  - {repeat: 10, index: i, steps: [{churn: graph, times: 200, seed: $i}, {gc: young}]}
---
name: holes-from-several-cycles
about: Cycle after cycle frees small old objects, and promotions fill the holes.
rules: [incremental.other-collections]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[2000]", as: table}
  - repeat: 2000
    index: i
    steps:
      - {new: Node, as: x}
      - {set: "table[$i]", to: x}
  - {drop: x}
  - {gc: full}
  - repeat: 4
    index: round
    steps:
      - repeat: 500
        index: i
        from: $round
        by: 4
        steps:
          - {set: "table[$i]", to: null}
      - {gc: cycle}
  - repeat: 2
    steps:
      - repeat: 2000
        index: i
        steps:
          - {list: Node, length: 2, as: x}
          - {set: "table[$i]", to: x}
      - {drop: x}
      - repeat: 16
        steps:
          - {gc: young}
---
name: holes-a-word-too-large
about: A cycle leaves holes that are one or two words larger than the objects that are promoted next.
rules: [incremental.other-collections]
steps:
  - {new: "ref[600]", as: table}
  - repeat: 600
    index: i
    steps:
      - {new: "byte[$hole]", as: x}
      - {set: "table[$i]", to: x}
  - {gc: full}
  - repeat: 300
    index: i
    by: 2
    steps:
      - {set: "table[$i]", to: null}
  - {gc: cycle}
  - repeat: 300
    index: i
    by: 2
    steps:
      - {new: "byte[$next]", as: x}
      - {set: "table[$i]", to: x}
  - repeat: 16
    steps:
      - {gc: young}
  - {gc: cycle}
rows:
  small: {with: {hole: 24, next: 16}}
  two-words: {with: {hole: 32, next: 16}}
  large: {with: {hole: 808, next: 800}}
---
name: hashes-beside-holes
about: An object is promoted into a hole that is one word larger, and the header of its neighbour stays intact.
rules: [incremental.other-collections]
steps:
  - {new: "ref[600]", as: table}
  - repeat: 600
    index: i
    steps:
      - {new: "byte[24]", as: x}
      - {hash: x}
      - {set: "table[$i]", to: x}
  - {gc: full}
  - repeat: 300
    index: i
    by: 2
    steps:
      - {set: "table[$i]", to: null}
  - {gc: cycle}
  - repeat: 300
    index: i
    by: 2
    steps:
      - {new: "byte[16]", as: x}
      - {set: "table[$i]", to: x}
  - repeat: 16
    steps:
      - {gc: young}
  - {gc: cycle}
