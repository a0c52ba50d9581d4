# A marker that runs in the background is done with a small graph before the program can change it.
# These arrays take it milliseconds, and their few targets are spread from end to end.
name: to-a-new-array
about: The targets of a large old array move to one that was born during the cycle.
rules: [incremental.new-objects-survive]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[512k]", as: old}
  - {repeat: 64, index: i, by: 8k, steps: [{list: Node, length: 2, as: x}, {set: "old[$i]", to: x}]}
  - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - {new: "ref[512k]", as: young}
  - {cycle: step, times: $delay}
  - repeat: 64
    index: i
    by: 8k
    steps:
      - {cycle: step, times: $stride}
      - {move: "old[$i]", to: "young[$i]"}
      - {set: "old[$i]", to: null}
  - {cycle: finish}
  - {list: Node, length: 500, as: reuse}
rows:
  at-once: {with: {delay: 0, stride: 0}}
  later: {with: {delay: 20, stride: 0}}
  between-steps: {with: {delay: 0, stride: 1}}
---
name: to-new-nodes
about: Each target of a large old array moves to a small object that is born for it.
rules: [incremental.new-objects-survive]
classes:
  Node: {fields: {next: ref, item: ref, value: long}}
steps:
  - {new: "ref[512k]", as: old}
  - {repeat: 64, index: i, by: 8k, steps: [{new: Node, as: list}, {set: "old[$i]", to: list}]}
  - {new: Node, as: list}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - repeat: 64
    index: i
    by: 8k
    steps:
      - {cycle: step, times: $stride}
      - {new: Node, as: x}
      - {move: "old[$i]", to: x.item}
      - {set: "old[$i]", to: null}
      - {set: x.next, to: list}
      - {rename: x, as: list}
  - {cycle: finish}
  - {list: Node, length: 500, as: reuse}
rows:
  at-once: {with: {delay: 0, stride: 0}}
  later: {with: {delay: 20, stride: 0}}
  between-steps: {with: {delay: 0, stride: 1}}
---
name: wrapped-in-place
about: Each slot of a large old array is overwritten, not with null, but with a new holder of its target.
rules: [incremental.new-objects-survive]
steps:
  - {new: "ref[512k]", as: old}
  - {repeat: 64, index: i, by: 8k, steps: [{new: "long[2]", as: x}, {set: "old[$i]", to: x}]}
  - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - repeat: 64
    index: i
    by: 8k
    steps:
      - {cycle: step, times: $stride}
      - {new: "ref[1]", as: wrapper}
      - {move: "old[$i]", to: "wrapper[0]"}
      - {set: "old[$i]", to: wrapper}
  - {cycle: finish}
  - {repeat: 500, steps: [{new: "long[2]"}]}
rows:
  at-once: {with: {delay: 0, stride: 0}}
  later: {with: {delay: 20, stride: 0}}
  between-steps: {with: {delay: 0, stride: 1}}
---
name: from-loaded-objects
about: Objects are loaded from a large old array, and lose their own targets before the marker gets to them.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, item: ref, value: long}}
steps:
  - {new: "ref[512k]", as: old}
  - {repeat: 64, index: i, by: 8k, steps: [{list: Node, length: 2, as: x}, {set: "old[$i]", to: x}]}
  - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - repeat: 64
    index: i
    by: 8k
    steps:
      - {cycle: step, times: $stride}
      - {get: "old[$i]", as: x}
      - {new: Node, as: wrapper}
      - {move: x.next, to: wrapper.item}
      - {set: x.next, to: wrapper}
  - {cycle: finish}
  - {list: Node, length: 500, as: reuse}
rows:
  at-once: {with: {delay: 0, stride: 0}}
  later: {with: {delay: 20, stride: 0}}
  between-steps: {with: {delay: 0, stride: 1}}
---
name: arrays-exchanged
about: Two large old arrays exchange their targets, whichever of them the marker takes first.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[512k]", as: a}
  - {new: "ref[512k]", as: b}
  - {new: "ref[1]", as: spare}
  - repeat: 64
    index: i
    by: 8k
    steps: [{new: Node, as: x}, {set: "a[$i]", to: x}, {new: Node, as: x}, {set: "b[$i]", to: x}]
  - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - repeat: 64
    index: i
    by: 8k
    steps:
      - {cycle: step, times: $stride}
      - {move: "a[$i]", to: "spare[0]"}
      - {move: "b[$i]", to: "a[$i]"}
      - {move: "spare[0]", to: "b[$i]"}
      - {set: "spare[0]", to: null}
  - {cycle: finish}
  - {list: Node, length: 500, as: reuse}
rows:
  at-once: {with: {delay: 0, stride: 0}}
  later: {with: {delay: 20, stride: 0}}
  between-steps: {with: {delay: 0, stride: 1}}
