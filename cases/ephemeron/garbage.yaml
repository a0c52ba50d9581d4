name: dropped-key
about: A key and its value go in one collection.
rules: [ephemeron.key-is-not-kept]
just_misses: [ephemeron.value-lives-with-key]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {weak: k, as: key}
  - {weak: v, as: value}
  - {drop: [k, v]}
  - {gc: full}
  - expect: {weak: {key: cleared, value: cleared}}
---
name: value-refers-to-its-key
about: A value does not keep its own key.
rules: [ephemeron.key-is-not-kept]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {set: v.next, to: k}
  - {weak: k, as: key}
  - {weak: v, as: value}
  - {drop: v}
  - {gc: full}
  - {drop: k}
  - {gc: full}
  - expect: {weak: {key: cleared, value: cleared}}
---
name: keys-of-each-other
about: Two ephemerons do not keep each other's keys.
rules: [ephemeron.key-is-not-kept]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {associate: t, key: v, to: k}
  - {weak: k, as: key}
  - {weak: v, as: value}
  - {drop: [k, v]}
  - {gc: full}
  - expect: {weak: {key: cleared, value: cleared}}
---
name: value-has-a-root
about: A living value does not keep its key.
rules: [ephemeron.key-is-not-kept]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {weak: k, as: key}
  - {weak: v, as: value}
  - {drop: k}
  - {gc: full}
  - expect: {weak: {key: cleared, value: kept}}
---
name: replaced
about: A value that is replaced or removed is garbage.
rules: [weak.cleared-when-unreachable, ephemeron.keys-by-identity]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {weak: v, as: first}
  - {new: Node, as: v}
  - {weak: v, as: second}
  - {associate: t, key: k, to: v}
  - {drop: v}
  - {gc: full}
  - expect: {weak: {first: cleared, second: kept}}
  - {associate: t, key: k, to: null}
  - {gc: full}
  - expect: {weak: {second: cleared}}
---
name: dropped-table
about: A living key does not keep its value in a dead table.
rules: [ephemeron.dies-with-table]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {weak: k, as: key}
  - {weak: v, as: value}
  - {drop: [t, v]}
  - {gc: full}
  - expect: {weak: {key: kept, value: cleared}}
---
name: value-refers-to-its-table
about: A value does not keep its own table.
rules: [ephemeron.dies-with-table]
needs: [cycles]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: Node, as: k}
  - {list: Node, length: 20, as: v}
  - {associate: t, key: k, to: v}
  - {set: v.next, to: t}
  - {weak: k, as: key}
  - {weak: v, as: value}
  - {drop: [t, v]}
  - {gc: full}
  - expect: {weak: {value: cleared}}
---
name: space
about: The values of dead keys never cause exhaustion.
rules: [ephemeron.holds-no-space]
needs: [limit]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - repeat: 200
    steps:
      - {new: Node, as: k}
      - {new: "ref[2]", as: v}
      - {new: "byte[256k]", as: bulk}
      - {set: "v[0]", to: bulk}
      - {set: "v[1]", to: k}
      - {associate: t, key: k, to: v}
---
name: footprint
about: The values of dead keys add nothing to the footprint.
rules: [ephemeron.holds-no-space, reclaim.garbage-is-given-back]
limit: 16m
steps:
  - {new_table: t}
  - {gc: full}
  - expect: {footprint_growth: 0}
  - repeat: 48
    steps:
      - {new: "long[2]", as: k}
      - {new: "byte[256k]", as: v}
      - {associate: t, key: k, to: v}
  - {drop: [k, v]}
  - {gc: full}
  - expect: {footprint_growth: ..2m}
---
name: keys-of-any-type
about: A key that is an array dies as any other does.
rules: [ephemeron.key-is-not-kept]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_table: t}
  - {new: $type, as: k}
  - {new: Node, as: v}
  - {associate: t, key: k, to: v}
  - {weak: v, as: value}
  - {drop: [k, v]}
  - {gc: full}
  - expect: {weak: {value: cleared}}
rows:
  primitives: {with: {type: "int[3]"}}
  references: {with: {type: "ref[3]"}}
  large: {with: {type: "byte[2m]"}}
