name: long-list
about: A list far deeper than any stack survives a collection.
rules: [graph.any-shape, graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: int}}
steps:
  - {list: Node, length: 250000, as: list}
  - {gc: full}
---
name: long-list-dropped
about: Such a list can die all at once.
rules: [graph.any-shape]
classes:
  Node: {fields: {next: ref}}
steps:
  - {new: "long[2]", as: keeper}
  - {list: Node, length: 250000, as: list}
  - {drop: list}
  - {gc: full}
---
name: list-in-allocation-order
about: A list whose references all point to newer objects survives.
rules: [graph.any-shape, graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 5000, grow: tail, as: list}
  - {gc: full}
  - {list: Node, length: 1000, as: later}
---
name: list-of-arrays
about: Depth through the middle element of arrays is no different.
rules: [graph.any-shape, graph.reachable-survives]
steps:
  - {list: "ref[3]", via: 1, length: 5000, as: list}
  - {gc: full}
  - {list: "ref[3]", length: 1000, as: later}
---
name: comb
about: Each node of a spine leaves a tooth pending on either side, so a depth-first mark stack grows long.
rules: [graph.any-shape, graph.reachable-survives]
classes:
  Spine: {fields: {before: ref, next: ref, after: ref}}
  Tooth: {fields: {link: ref, value: int}}
steps:
  - {new: Spine, as: comb}
  - repeat: 5000
    steps:
      - {new: Spine, as: node}
      - {new: Tooth, as: tooth}
      - {set: node.before, to: tooth}
      - {new: Tooth, as: tooth}
      - {set: node.after, to: tooth}
      - {set: node.next, to: comb}
      - {rename: node, as: comb}
  - {gc: full}
  - {list: Tooth, length: 1000, as: later}
---
name: wide-array
about: One array holds 20,000 objects that each hold another, so all of them are pending at once.
rules: [graph.any-shape, graph.reachable-survives]
classes:
  Node: {fields: {next: ref}}
steps:
  - {new: "ref[20000]", as: table}
  - repeat: 20000
    index: i
    steps:
      - {list: Node, length: 2, as: pair}
      - {set: "table[$i]", to: pair}
  - {gc: full}
  - {list: Node, length: 1000, as: later}
---
name: binary-tree
about: A full binary tree survives.
rules: [graph.any-shape, graph.reachable-survives]
classes:
  Node: {fields: {left: ref, right: ref, value: int}}
steps:
  - {tree: Node, depth: 12, as: tree}
  - {gc: full}
  - {tree: Node, depth: 10, as: later}
---
name: tree-of-arrays
about: So does a shallow tree of wide arrays.
rules: [graph.any-shape, graph.reachable-survives]
steps:
  - {tree: "ref[33]", depth: 3, as: tree}
  - {gc: full}
  - {tree: "ref[33]", depth: 2, as: later}
---
name: ladder
about: Both fields of each of 100 nodes hold the next. There are 2^100 paths, so no node may be visited once for each.
rules: [graph.any-shape, graph.identity]
classes:
  Rung: {fields: {left: ref, right: ref, value: int}}
steps:
  - {new: Rung, as: ladder}
  - repeat: 100
    steps:
      - {new: Rung, as: rung}
      - {set: rung.left, to: ladder}
      - {set: rung.right, to: ladder}
      - {rename: rung, as: ladder}
  - {gc: full}
  - {list: Rung, length: 200, as: later}
---
name: popular-object
about: An object with 65,537 references, one more than 16 bits count, survives the loss of one.
rules: [graph.any-shape, graph.identity]
steps:
  - {new: "long[2]", as: popular}
  - {new: "ref[65536]", as: table}
  - {repeat: 65536, index: i, steps: [{set: "table[$i]", to: popular}]}
  - {drop: popular}
  - {gc: full}
  - {repeat: 100, steps: [{new: "long[2]"}]}
---
name: self-loop
about: An object that refers to itself survives, and the collection ends.
rules: [graph.any-shape, graph.identity]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: node}
  - {set: node.next, to: node}
  - {gc: full}
  - {list: Node, length: 100, as: later}
  - {gc: full}
---
name: ring
about: A ring with one root survives whole.
rules: [graph.any-shape, graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 500, ring: true, as: ring}
  - {gc: full}
  - {list: Node, length: 500, as: later}
  - {gc: full}
---
name: doubly-linked
about: Each pair of neighbours is a cycle, and only one end has a root.
rules: [graph.any-shape, graph.reachable-survives]
classes:
  Node: {fields: {previous: ref, next: ref, value: long}}
steps:
  - {list: Node, length: 500, via: next, back: previous, as: list}
  - {gc: full}
  - {list: Node, length: 500, as: later}
  - {gc: full}
---
name: dense-random-graph
about: Objects that all refer to one another at random survive, with their sharing.
rules: [graph.any-shape, graph.identity, graph.reachable-survives]
steps:
  - {graph: ["ref[12]"], size: 200, seed: 3, keep: 1, as: graph}
  - {gc: full}
  - {graph: ["ref[12]"], size: 200, seed: 4, as: later}
---
name: sparse-random-graphs
about: Graphs of mixed objects, partly garbage, replace one another between collections.
rules: [graph.any-shape, graph.reachable-survives]
classes:
  Link: {fields: {next: ref, value: long}}
  Fork: {fields: {left: ref, tag: byte, right: ref}}
steps:
  - repeat: 6
    index: seed
    steps:
      - {graph: [Link, Fork, Fork, "ref[3]", "byte[21]"], size: 400, seed: $seed, keep: 10, as: graph}
      - {gc: full}
---
name: churn
about: A graph is rewired, and its objects replaced, at random between collections.
rules: [graph.reachable-survives, graph.identity]
classes:
  Fork: {fields: {left: ref, tag: int, right: ref}}
steps:
  - {graph: [Fork, "ref[3]", "long[3]"], size: 200, seed: 9, as: graph}
  - {repeat: 8, index: seed, steps: [{churn: graph, times: 300, seed: $seed}, {gc: full}]}
