name: added
about: Ephemerons with old values are added to a table that a cycle may have scanned.
rules: [ephemeron.value-lives-with-key]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {graph: ["long[1]"], size: 60, seed: 1, as: keys}
  - {graph: ["long[2]"], size: 60, seed: 1, as: values}
  - {gc: full}
  - {cycle: begin}
  - {cycle: $point}
  - repeat: 60
    index: i
    steps:
      - {cycle: step}
      - {get: "keys[$i]", as: k}
      - {get: "values[$i]", as: v}
      - {associate: t, key: k, to: v}
      - {set: "values[$i]", to: null}
      - {drop: [k, v]}
  - {cycle: finish}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: taken-out
about: Values are looked up, stored elsewhere and removed.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: "ref[60]", as: keys}
  - repeat: 60
    index: i
    steps:
      - {new: Node, as: k}
      - {list: Node, length: 3, as: v}
      - {associate: t, key: k, to: v}
      - {set: "keys[$i]", to: k}
  - {drop: [k, v]}
  - {new: "ref[60]", as: saved}
  - {gc: full}
  - {cycle: begin}
  - {cycle: $point}
  - repeat: 60
    index: i
    steps:
      - {cycle: step}
      - {get: "keys[$i]", as: k}
      - {lookup: t, key: k, as: v}
      - {set: "saved[$i]", to: v}
      - {associate: t, key: k, to: null}
      - {drop: [k, v]}
  - {cycle: finish}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: keys-are-moved
about: The only references to the keys are moved behind the marker.
rules: [ephemeron.value-lives-with-key]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: "ref[60]", as: keys}
  - repeat: 60
    index: i
    steps:
      - {new: Node, as: k}
      - {list: Node, length: 3, as: v}
      - {associate: t, key: k, to: v}
      - {set: "keys[$i]", to: k}
  - {drop: [k, v]}
  - {new: "ref[60]", as: other}
  - {gc: full}
  - {cycle: begin}
  - repeat: 60
    index: i
    steps:
      - {cycle: step}
      - {move: "keys[$i]", to: "other[$i]"}
      - {set: "keys[$i]", to: null}
  - {cycle: finish}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
---
name: key-is-revived
about: A key that was garbage when the cycle began is upgraded, and has its value.
rules: [ephemeron.value-lives-with-key]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {new: "ref[1]", as: saved}
  - {weak: k, as: w}
  - {gc: full}
  - {drop: [k, v]}
  - {cycle: begin}
  - {cycle: $point}
  - {upgrade: w, into: "saved[0]"}
  - {cycle: finish}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: young-key-old-value
about: A young collection runs in mid-cycle, and a young key is all that keeps an old value.
rules: [ephemeron.value-lives-with-key]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {list: Node, length: 50, as: v}
  - {gc: full}
  - {new: Node, as: k}
  - {associate: t, key: k, to: v}
  - {drop: v}
  - {cycle: begin}
  - {cycle: $point}
  - {gc: young}
  - {cycle: finish}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
