# Each case allocates several times its limit, and never asks for a collection unless it says so.
name: small-objects
about: Small garbage is reused.
rules: [reclaim.space-is-reused, graph.new-is-zero]
just_misses: [graph.room]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - {repeat: 40, steps: [{list: "ref[120]", length: 1200, as: list}, {drop: list}]}
---
name: medium-arrays
about: Each array takes the place of the last in one root.
rules: [reclaim.space-is-reused, graph.new-is-zero]
limit: 16m
steps:
  - {repeat: 1000, steps: [{new: "byte[64k]", as: array}]}
---
name: large-arrays
about: Arrays of an eighth of the limit are reused, though few allocations go by between collections.
rules: [reclaim.space-is-reused, graph.new-is-zero]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - {repeat: 40, steps: [{new: "byte[2m]"}]}
---
name: overwritten-slot
about: An object becomes garbage when the slot that held it is given another.
rules: [reclaim.space-is-reused]
limit: 16m
steps:
  - {new: "ref[1]", as: holder}
  - repeat: 200
    steps:
      - {new: "byte[256k]", as: array}
      - {set: "holder[0]", to: array}
      - {drop: array}
---
name: held-by-garbage
about: What only garbage refers to is garbage.
rules: [reclaim.space-is-reused]
limit: 16m
classes:
  Holder: {fields: {item: ref, value: long}}
steps:
  - repeat: 200
    steps:
      - {new: Holder, as: holder}
      - {new: "byte[256k]", as: array}
      - {set: holder.item, to: array}
      - {drop: array}
---
name: survivors-that-die
about: Objects that have survived a collection are reclaimed when they die later.
rules: [reclaim.space-is-reused]
limit: 16m
steps:
  - repeat: 40
    steps:
      - {new: "byte[1m]", as: array}
      - {gc: full}
---
name: sliding-window
about: Objects live long enough to be promoted, and then die in the order of their birth.
rules: [reclaim.space-is-reused, graph.reachable-survives]
limit: 16m
steps:
  - {new: "ref[400]", as: window}
  - repeat: 16
    steps:
      - repeat: 400
        index: i
        steps:
          - {new: "byte[7000]", as: array}
          - {set: "window[$i]", to: array}
---
name: beside-live-data
about: Garbage is reused while live data takes most of the promised quarter.
rules: [reclaim.space-is-reused, graph.reachable-survives]
limit: 16m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {new: "byte[3m]", as: large}
  - {tree: Node, depth: 10, as: tree}
  - {repeat: 1500, steps: [{new: "byte[32k]"}]}
---
name: one-size-after-another
about: Space that held objects of one size serves for the next size.
rules: [reclaim.space-is-reused]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - repeat: 12
    index: n
    from: 100
    by: 50
    steps:
      - {list: "ref[$n]", length: 600, as: list}
      - {drop: list}
  - {new: "byte[3m]", as: large}
---
name: growing-array
about: Each array is a little larger than the last, so none fits the hole that another left.
rules: [reclaim.space-is-reused]
limit: 16m
steps:
  - {repeat: 100, index: n, from: 100k, by: 8k, steps: [{new: "byte[$n]", as: array}]}
---
name: after-no-survivors
about: A collection that nothing survives leaves the whole heap free.
rules: [reclaim.space-is-reused]
limit: 16m
steps:
  - {new: "byte[1000]"}
  - {gc: full}
  - {list: "ref[100]", length: 4000, as: list}
---
name: many-collections
about: A collection loses no space, though it finds the buffer that it allocates from barely used.
rules: [reclaim.space-is-reused]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - {repeat: 150, steps: [{new: "byte[100]", as: small}, {gc: full}]}
  - {new: "byte[3m]", as: large}
