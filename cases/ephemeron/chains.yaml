name: forwards
about: Each of 5,000 keys has the next for its value.
rules: [ephemeron.chains]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: "ref[1]", as: first}
  - {new: Node, as: a}
  - {set: "first[0]", to: a}
  - repeat: 5000
    steps:
      - {new: Node, as: b}
      - {associate: t, key: a, to: b}
      - {rename: b, as: a}
  - {drop: a}
  - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: backwards
about: The same chain is made from its far end.
rules: [ephemeron.chains]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: "ref[1]", as: first}
  - {new: Node, as: a}
  - repeat: 5000
    steps:
      - {new: Node, as: b}
      - {associate: t, key: b, to: a}
      - {rename: b, as: a}
  - {set: "first[0]", to: a}
  - {drop: a}
  - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: through-slots
about: Each value leads to the next key through slots, and the tables alternate.
rules: [ephemeron.chains]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new_table: u}
  - {new: Node, as: k}
  - repeat: 500
    steps:
      - {new: "ref[3]", as: v}
      - {set: "v[2]", to: k}
      - {new: Node, as: k}
      - {associate: t, key: k, to: v}
      - {rename: t, as: spare}
      - {rename: u, as: t}
      - {rename: spare, as: u}
  - {drop: v}
  - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: tables-as-values
about: One key leads through 300 tables, each the value in the one before.
rules: [ephemeron.chains]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: k}
  - {new_table: t}
  - repeat: 300
    steps:
      - {new_table: outer}
      - {associate: outer, key: k, to: t}
      - {rename: outer, as: t}
  - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: random
about: Keys and values are spread over a random graph.
rules: [ephemeron.chains]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {graph: [Node], size: 300, seed: $seed, as: keys}
  - {graph: [Node], size: 300, seed: 9, as: values}
  - repeat: 300
    index: i
    steps:
      - {get: "keys[$i]", as: k}
      - {get: "values[$i]", as: v}
      - {associate: t, key: k, to: v}
  - {churn: keys, times: 300, seed: 1}
  - repeat: 300
    index: i
    steps:
      - {get: "keys[$i]", as: k}
      - {get: "values[$i]", as: v}
      - {associate: t, key: v, to: k}
  - {drop: [keys, values, v]}
  - {gc: full}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  one: {with: {seed: 1}}
  two: {with: {seed: 2}}
---
name: cut
about: A whole chain goes in one collection when its first key does.
rules: [ephemeron.key-is-not-kept]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: "ref[1]", as: first}
  - {new: Node, as: a}
  - {weak: a, as: last}
  - repeat: 1000
    steps:
      - {new: Node, as: b}
      - {associate: t, key: b, to: a}
      - {rename: b, as: a}
  - {set: "first[0]", to: a}
  - {drop: a}
  - {gc: full}
  - expect: {weak: {last: kept}}
  - {set: "first[0]", to: null}
  - {gc: full}
  - expect: {weak: {last: cleared}}
