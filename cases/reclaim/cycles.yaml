name: self-loops
about: An object that refers to itself is reclaimed, with what it holds.
rules: [reclaim.cycles-are-reused]
limit: 16m
classes:
  Node: {fields: {next: ref, item: ref}}
steps:
  - repeat: 200
    steps:
      - {new: Node, as: node}
      - {new: "byte[256k]", as: array}
      - {set: node.next, to: node}
      - {set: node.item, to: array}
---
name: pairs
about: So are two that refer to each other.
rules: [reclaim.cycles-are-reused]
limit: 16m
classes:
  Node: {fields: {next: ref, item: ref}}
steps:
  - repeat: 200
    steps:
      - {list: Node, length: 2, as: a}
      - {get: a.next, as: b}
      - {set: b.next, to: a}
      - {new: "byte[256k]", as: array}
      - {set: b.item, to: array}
---
name: tangles
about: So are random graphs, in which cycles overlap and hang from one another.
rules: [reclaim.cycles-are-reused]
limit: 16m
steps:
  - repeat: 60
    index: seed
    steps:
      - {graph: ["ref[4]", "ref[4]", "byte[40k]"], size: 60, seed: $seed, keep: 1, as: graph}
---
name: one-reference-from-outside
about: A cycle that one live object refers to is not garbage, however great the need for space.
rules: [reclaim.space-is-reused, graph.reachable-survives]
just_misses: [reclaim.cycles-are-reused]
limit: 16m
classes:
  Node: {fields: {next: ref, item: ref}}
steps:
  - {list: Node, length: 3, as: outside}
  - {get: outside.next, as: a}
  - {get: a.next, as: b}
  - {set: b.next, to: a}
  - {new: "byte[1m]", as: array}
  - {set: b.item, to: array}
  - {drop: [a, b, array]}
  - {repeat: 40, steps: [{new: "byte[1m]"}]}
