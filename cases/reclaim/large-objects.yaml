name: split-and-join
about: Large objects take, split and join the space of dead ones of other sizes, over several collections.
rules: [reclaim.space-is-reused]
limit: 32m
steps:
  - {new: "ref[12]", as: kept}
  - repeat: 6
    index: round
    from: $first
    by: $more
    steps:
      - repeat: 12
        index: i
        steps:
          - {new: "byte[$round]", as: x}
          - {set: "kept[$i]", to: x}
      - repeat: 6
        index: i
        by: 2
        steps:
          - {set: "kept[$i]", to: null}
      - {gc: full}
      - repeat: 6
        index: i
        by: 2
        steps:
          - {new: "byte[$small]", as: x}
          - {set: "kept[$i]", to: x}
          - {new: "long[$small]"}
      - repeat: 4
        index: i
        from: 3
        steps:
          - {set: "kept[$i]", to: null}
      - {gc: full}
      - {new: "byte[$joined]", as: x}
rows:
  pages: {with: {first: 8k-24, more: 4k+8, small: 5k, joined: 70k}}
  blocks: {with: {first: 30k, more: 33k, small: 17k, joined: 500k}}
  chunks: {with: {first: 120k, more: 70k+8, small: 65k, joined: 1m}}
---
name: shrinking-sizes
about: Each large object is a little smaller than the hole that the last one left.
rules: [reclaim.space-is-reused]
limit: 16m
steps:
  - repeat: 3
    steps:
      - {new: "byte[1500k]", as: a}
      - {new: "byte[9k]", as: b1500}
      - {gc: full}
      - {new: "byte[1100k]", as: a}
      - {new: "byte[9k]", as: b1100}
      - {gc: full}
      - {new: "byte[700k]", as: a}
      - {new: "byte[9k]", as: b700}
      - {gc: full}
      - {new: "byte[515k]", as: a}
      - {new: "byte[9k]", as: b515}
      - {gc: full}
      - {new: "byte[260k]", as: a}
      - {new: "byte[9k]", as: b260}
      - {gc: full}
      - {new: "byte[130k]", as: a}
      - {new: "byte[9k]", as: b130}
      - {gc: full}
---
name: random-sizes
about: Arrays of seven sizes replace one another at random, many times the limit over.
rules: [reclaim.space-is-reused]
limit: 32m
steps:
  - {graph: ["byte[9k]", "byte[33k]", "long[8k]", "byte[70k]", "int[40k]", "byte[270k]"], size: 24, seed: $seed, as: table}
  - repeat: 12
    index: i
    steps:
      - {churn: table, times: 4, seed: $i}
      - repeat: 24
        index: j
        steps:
          - {new: "byte[130k]"}
      - {graph: ["byte[9k]", "byte[33k]", "byte[70k]", "int[40k]", "byte[270k]"], size: 24, seed: $i, as: other}
rows:
  one: {with: {seed: 1}}
  two: {with: {seed: 2}}
---
name: exhausted-again-and-again
about: The heap is filled with objects of another size each time, and recovers each time.
rules: [reclaim.exhaustion-is-recoverable]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 200, as: kept}
  - repeat: 6
    index: size
    from: 9k
    by: 61k
    steps:
      - {new: "ref[4k]", as: hoard}
      - {fill: "byte[$size]", into: hoard, at_least: 6}
      - {new: "byte[12m]", exhausted: true}
      - {drop: hoard}
      - {new: "byte[1m]"}
      - {list: Node, length: 200, as: other}
