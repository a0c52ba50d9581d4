name: within-an-array
about: A copy within one array is as if all were read before any is set.
rules: [graph.copy]
steps:
  - {new: "ref[300]", as: a}
  - {repeat: 150, index: i, by: 2, steps: [{new: "long[1]", as: x}, {set: "a[$i]", to: x}]}
  - {copy: "a[$from]", to: "a[$to]", count: $count}
  - {gc: full}
rows:
  up-by-one: {with: {from: 0, to: 1, count: 299}}
  down-by-one: {with: {from: 1, to: 0, count: 299}}
  up-by-two: {with: {from: 3, to: 5, count: 100}}
  onto-itself: {with: {from: 7, to: 7, count: 200}}
  apart: {with: {from: 0, to: 201, count: 99}}
  nothing: {with: {from: 0, to: 299, count: 0}}
---
name: between-arrays
about: A copy alone keeps its targets, and changes no element beside its range.
rules: [graph.copy]
steps:
  - {new: "ref[300]", as: a}
  - {repeat: 150, index: i, by: 2, steps: [{new: "long[1]", as: x}, {set: "a[$i]", to: x}]}
  - {new: "ref[40]", as: b, every_slot: true}
  - {copy: "a[260]", to: "b[1]", count: 38}
  - {drop: [a, x]}
  - {gc: full}
---
name: long-and-overlapping
about: An overlapping copy is longer than any chunk that a heap might cut it into.
rules: [graph.copy]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[20k]", as: a}
  - repeat: 400
    index: i
    by: 51
    steps:
      - {new: Node, as: x}
      - {set: "a[$i]", to: x}
  - {drop: x}
  - {copy: "a[$from]", to: "a[$to]", count: 17k}
  - {gc: full}
rows:
  up: {with: {from: 0, to: 2500}}
  down: {with: {from: 2500, to: 0}}
