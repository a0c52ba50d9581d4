# Heaps that remember stores by region, usually a card of 512 bytes, go wrong at the edges. No case
# knows where a card begins, so these store at every distance from an edge, and leave clean cards
# between the stores, so that one cannot make up for another.
name: every-place-on-a-card
about: A stride of three cards and one element reaches each place on a card in turn, the first and last among them.
rules: [generational.old-keeps-young]
limit: 32m
steps:
  - {new: "ref[49280]", as: table}
  - {gc: full}
  - repeat: 128
    index: i
    by: 385
    steps:
      - {new: "long[2]", as: young}
      - {set: "table[$i]", to: young}
  - {drop: young}
  - {gc: young}
  - {repeat: 300, steps: [{new: "long[2]"}]}
---
name: end-of-an-array
about: A store to one end of an old array is found, however many cards away the array's header is.
rules: [generational.old-keeps-young]
limit: 32m
steps:
  - {new: "ref[$length]", as: table}
  - {gc: full}
  - {new: "long[2]", as: young}
  - {set: "table[$element]", to: young}
  - {drop: young}
  - {gc: young}
  - {repeat: 100, steps: [{new: "long[2]"}]}
rows:
  first: {with: {length: 5000, element: 0}}
  last-of-two-cards: {with: {length: 200, element: 199}}
  last-of-many-cards: {with: {length: 50000, element: 49999}}
---
name: array-that-starts-old
about: An array too large for the young generation needs its stores remembered from the start.
rules: [generational.old-keeps-young]
limit: 16m
steps:
  - {new: "ref[400k]", as: table}
  - {new: "long[2]", as: young}
  - {set: "table[409599]", to: young}
  - {drop: young}
  - {gc: young}
  - {repeat: 100, steps: [{new: "long[2]"}]}
---
name: run-of-dirty-cards
about: Every element of a stretch is stored to, so the run of dirty cards begins and ends inside the array.
rules: [generational.old-keeps-young]
limit: 32m
steps:
  - {new: "ref[4000]", as: table}
  - {gc: full}
  - repeat: 1500
    index: i
    from: 1001
    steps:
      - {new: "int[1]", as: young}
      - {set: "table[$i]", to: young}
  - {drop: young}
  - {gc: young}
  - {new: "byte[128k]", as: cover}
---
name: instances-across-cards
about: Small old objects straddle card edges in every way. Every 41st is stored to, in its last field.
rules: [generational.old-keeps-young]
limit: 32m
classes:
  Holder: {fields: {a: long, b: long, first: ref, c: int, last: ref}}
steps:
  - {new: "ref[2624]", as: holders}
  - {repeat: 2624, index: i, steps: [{new: Holder, as: old}, {set: "holders[$i]", to: old}]}
  - {gc: full}
  - repeat: 64
    index: i
    by: 41
    steps:
      - {get: "holders[$i]", as: old}
      - {new: "long[2]", as: young}
      - {set: old.last, to: young}
  - {drop: young}
  - {gc: young}
  - {repeat: 200, steps: [{new: "long[2]"}]}
---
name: after-primitive-arrays
about: Each holder's card begins inside an array of numbers, at a new distance, which must not be read as references.
rules: [generational.old-keeps-young, graph.slots-hold-values]
limit: 32m
classes:
  Holder: {fields: {padding: ref, item: ref}}
steps:
  - {new: "ref[220]", as: holders}
  - repeat: 70
    index: n
    from: 150
    steps:
      - {new: "long[$n]", as: padding}
      - {new: Holder, as: old}
      - {set: old.padding, to: padding}
      - {set: "holders[$n]", to: old}
  - {gc: full}
  - repeat: 70
    index: n
    from: 150
    steps:
      - {get: "holders[$n]", as: old}
      - {new: "long[2]", as: young}
      - {set: old.item, to: young}
  - {drop: young}
  - {gc: young}
  - {repeat: 200, steps: [{new: "long[2]"}]}
---
name: last-old-object
about: The newest old object, on a card that is only partly in use, is stored to after each promotion.
rules: [generational.old-keeps-young]
limit: 16m
steps:
  - {new: "ref[2]", as: chain}
  - repeat: 24
    steps:
      - {new: "ref[2]", as: old}
      - {set: "old[0]", to: chain}
      - {gc: full}
      - {new: "long[1]", as: young}
      - {set: "old[1]", to: young}
      - {drop: young}
      - {rename: old, as: chain}
      - {gc: young}
---
name: after-compaction
about: Old objects have moved since the heap noted where they begin, and stores to them are still found.
rules: [generational.old-keeps-young]
limit: 32m
steps:
  - {new: "byte[1000001]", as: gap}
  - {gc: full}
  - {new: "ref[40]", as: holders}
  - {repeat: 40, index: i, steps: [{new: "ref[333]", as: old}, {set: "holders[$i]", to: old}]}
  - {gc: full}
  - {drop: gap}
  - {repeat: 4, steps: [{gc: full}]}
  - repeat: 40
    index: i
    steps:
      - {get: "holders[$i]", as: old}
      - {new: "long[2]", as: young}
      - {set: "old[332]", to: young}
  - {drop: young}
  - {gc: young}
  - {repeat: 200, steps: [{new: "long[2]"}]}
