name: every-size-near-an-edge
about: Neighbours of every size around an edge of size classes, lines, blocks or pages keep apart.
rules: [graph.new-is-zero, graph.reachable-survives]
limit: 128m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[2]", as: chain}
  - repeat: 2
    steps:
      - repeat: 20
        index: n
        from: $from
        by: $by
        steps:
          - {new: "byte[$n]", as: x}
          - {new: "byte[$n]"}
          - {new: Node, as: y}
          - {set: y.next, to: x}
          - {new: "ref[2]", as: link}
          - {set: "link[0]", to: y}
          - {set: "link[1]", to: chain}
          - {rename: link, as: chain}
      - {gc: full}
rows:
  edge-128: {with: {from: 128-88, by: 5}}
  edge-256: {with: {from: 256-88, by: 5}}
  edge-512: {with: {from: 512-88, by: 5}}
  edge-1k: {with: {from: 1k-88, by: 5}}
  edge-2k: {with: {from: 2k-88, by: 5}}
  edge-4k: {with: {from: 4k-88, by: 5}}
  edge-8k: {with: {from: 8k-88, by: 5}}
  edge-16k: {with: {from: 16k-88, by: 5}}
  edge-32k: {with: {from: 32k-88, by: 5}}
  edge-64k: {with: {from: 64k-88, by: 5}}
  edge-128k: {with: {from: 128k-88, by: 5}}
  edge-256k: {with: {from: 256k-88, by: 5}}
---
name: references-near-an-edge
about: Arrays of each length around an edge are traced, through an element near their end.
rules: [graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[1]", as: chain}
  - repeat: 24
    index: n
    from: $from
    steps:
      - {new: "ref[$n]", as: link}
      - {set: "link[$last]", to: chain}
      - {rename: link, as: chain}
  - {gc: full}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  edge-32: {with: {from: 32-16, last: 32-17}}
  edge-64: {with: {from: 64-16, last: 64-17}}
  edge-128: {with: {from: 128-16, last: 128-17}}
  edge-512: {with: {from: 512-16, last: 512-17}}
  edge-1k: {with: {from: 1k-16, last: 1k-17}}
  edge-4k: {with: {from: 4k-16, last: 4k-17}}
  edge-8k: {with: {from: 8k-16, last: 8k-17}}
---
name: hundreds-of-collections
about: A graph is changed a little between each of 300 collections, past any counter of eight bits.
rules: [graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
  Pair: {fields: {left: ref, right: ref, value: int}}
steps:
  - {graph: [Node, Pair, "byte[300]"], size: 40, seed: 1, as: table}
  - repeat: 300
    index: i
    steps:
      - {churn: table, times: 2, seed: $i}
      - {gc: $gc}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
