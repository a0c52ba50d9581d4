name: value
about: A value with no root lives as long as its key.
rules: [ephemeron.value-lives-with-key]
just_misses: [ephemeron.key-is-not-kept, ephemeron.dies-with-table]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {drop: v}
  - repeat: 18
    steps:
      - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {lookup: t, key: k, as: v}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: key-is-found-late
about: The key is at the end of a list, so a collector meets the table first.
rules: [ephemeron.value-lives-with-key]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {rename: k, as: head}
  - {drop: v}
  - repeat: 1000
    steps:
      - {new: Node, as: node}
      - {set: node.next, to: head}
      - {rename: node, as: head}
  - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: $gc}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: table-is-found-late
about: The table is at the end of a list.
rules: [ephemeron.value-lives-with-key]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {rename: t, as: head}
  - {drop: v}
  - repeat: 1000
    steps:
      - {new: Node, as: node}
      - {set: node.next, to: head}
      - {rename: node, as: head}
  - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: $gc}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: old-table-young-keys
about: Young keys and values go into an old table between young collections.
rules: [ephemeron.value-lives-with-key]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: "ref[200]", as: keys}
  - repeat: 16
    steps:
      - {gc: young}
  - {gc: full}
  - repeat: 4
    steps:
      - repeat: 200
        index: i
        steps:
          - {new: Node, as: k}
          - {new: "long[3]", as: v}
          - {associate: t, key: k, to: v}
          - {set: "keys[$i]", to: k}
      - {drop: [k, v]}
      - {gc: young}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
---
name: old-key-young-value
about: Only the value is young.
rules: [ephemeron.value-lives-with-key]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - repeat: 16
    steps:
      - {gc: young}
  - {gc: full}
  - repeat: 3
    steps:
      - {list: Node, length: 50, as: v}
      - {associate: t, key: k, to: v}
      - {drop: v}
      - {gc: young}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
      - {gc: young}
---
name: large
about: Keys and values are large enough to start old.
rules: [ephemeron.value-lives-with-key]
steps:
  - {new_table: t}
  - {new: "byte[2m]", as: k}
  - {new: "byte[2m]", as: v}
  - {associate: t, key: k, to: v}
  - {drop: v}
  - {gc: $gc}
  - {new: "byte[2m]"}
  - {gc: $gc}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: own-key
about: A table is its own key, and a key its own value.
rules: [ephemeron.value-lives-with-key]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: v}
  - {associate: t, key: t, to: v}
  - {associate: t, key: v, to: v}
  - {drop: v}
  - {gc: full}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {lookup: t, key: t, as: v}
  - {lookup: t, key: v, as: again}
---
name: equal-keys
about: Objects with equal contents are different keys.
rules: [ephemeron.keys-by-identity]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: "int[0]", as: a}
  - {new: "int[0]", as: b}
  - {new: Node, as: v}
  - {associate: t, key: a, to: v}
  - {lookup: t, key: b}
  - {gc: full}
  - {lookup: t, key: b}
  - {lookup: t, key: a}
---
name: two-tables
about: A key has a value in each table.
rules: [ephemeron.keys-by-identity]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {new_table: u}
  - {lookup: u, key: k}
  - {new: Node, as: v}
  - {associate: u, key: k, to: v}
  - {drop: v}
  - {gc: full}
  - {associate: t, key: k, to: null}
  - {gc: full}
  - {lookup: t, key: k}
  - {lookup: u, key: k}
---
name: memory-of-dead-keys
about: New objects do not inherit the values of the keys whose memory they take.
rules: [ephemeron.keys-by-identity]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: v}
  - repeat: 1000
    steps:
      - {new: Node, as: k}
      - {associate: t, key: k, to: v}
  - {gc: $gc}
  - repeat: 1000
    steps:
      - {new: Node, as: k}
      - {lookup: t, key: k}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
