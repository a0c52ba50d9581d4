# The harness takes each hash again at every walk.
name: through-collections
about: A hash survives collections, and stores to its object.
rules: [graph.hash-is-stable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: node}
  - {hash: node}
  - {gc: full}
  - {set: node.value, to: 1}
  - {set: node.next, to: node}
  - {gc: full}
  - {gc: full}
---
name: first-taken-late
about: An object that is first hashed after a collection keeps that hash.
rules: [graph.hash-is-stable]
steps:
  - {new: "long[2]", as: array}
  - {gc: full}
  - {hash: array}
  - {gc: full}
  - {gc: full}
---
name: of-every-kind
about: Empty and large objects have hashes too, and storing one damages no neighbour.
rules: [graph.hash-is-stable]
classes:
  Empty: {fields: {}}
steps:
  - {new: Empty, as: instance}
  - {new: "ref[0]", as: empty}
  - {new: "byte[8]", as: small}
  - {new: "byte[1m]", as: large}
  - {hash: instance}
  - {hash: empty}
  - {hash: small}
  - {hash: large}
  - {gc: full}
  - {gc: full}
---
name: without-a-root
about: The hash stays with the object when the root that it was taken through is released.
rules: [graph.hash-is-stable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: list}
  - {get: list.next, as: second}
  - {hash: second}
  - {drop: second}
  - {gc: full}
  - {get: list.next, as: again}
  - {hash: again}
---
name: spread
about: A thousand objects with equal contents have mostly different hashes.
rules: [graph.hashes-differ]
steps:
  - {new: "ref[1000]", as: table}
  - repeat: 1000
    index: i
    steps:
      - {new: "ref[1]", as: object}
      - {hash: object}
      - {set: "table[$i]", to: object}
  - expect: {distinct_hashes: 900..}
---
name: spread-across-collections
about: So do objects that may each be born at the same address.
rules: [graph.hashes-differ]
limit: 16m
steps:
  - {new: "ref[100]", as: table}
  - repeat: 100
    index: i
    steps:
      - {new: "ref[1]", as: object}
      - {hash: object}
      - {set: "table[$i]", to: object}
      - {gc: full}
  - expect: {distinct_hashes: 90..}
