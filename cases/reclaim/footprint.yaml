# What is reachable here lies in few objects, since a VM's footprint includes what its adapter
# allocates while the graph is walked.
name: counts-the-living
about: The footprint includes what is reachable, wherever its storage lies.
rules: [reclaim.footprint-counts]
limit: 32m
steps:
  - {new: "long[2]", as: keeper}
  - {new: "ref[$count]", as: table}
  - {repeat: $count, index: i, steps: [{new: $type, as: array}, {set: "table[$i]", to: array}]}
  - {gc: full}
  - expect: {footprint: 4m..}
rows:
  one-large: {with: {type: "long[512k]", count: 1}}
  many-medium: {with: {type: "byte[16k]", count: 256}}
---
name: never-rooted
about: Garbage of one size, three quarters of the limit in all, leaves no trace.
rules: [reclaim.garbage-is-given-back]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - {gc: full}
  - expect: {footprint_growth: 0}
  - {repeat: $count, steps: [{new: $type}]}
  - {gc: full}
  - expect: {footprint_growth: ..2m}
rows:
  small: {with: {type: "byte[2k]", count: 6k}}
  large: {with: {type: "long[128k]", count: 12}}
  references: {with: {type: "ref[4k]", count: 384}}
---
name: after-surviving
about: Objects that have survived two collections are given back when their slots are cleared.
rules: [reclaim.garbage-is-given-back]
limit: 32m
steps:
  - {new: "long[2]", as: keeper}
  - {new: "ref[$count]", as: table}
  - {gc: full}
  - expect: {footprint_growth: 0}
  - {repeat: $count, index: i, steps: [{new: $type, as: array}, {set: "table[$i]", to: array}]}
  - {drop: array}
  - {repeat: 2, steps: [{gc: full}]}
  - {repeat: $count, index: i, steps: [{set: "table[$i]", to: null}]}
  - {gc: full}
  - expect: {footprint_growth: ..4m}
rows:
  small: {with: {type: "int[1k]", count: 1800}}
  large: {with: {type: "byte[1m]", count: 7}}
  references: {with: {type: "ref[16k]", count: 60}}
---
name: small-objects
about: Lists of small nodes are given back.
rules: [reclaim.garbage-is-given-back]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - {gc: full}
  - expect: {footprint_growth: 0}
  - {repeat: 12, steps: [{list: "ref[40]", length: 1500, as: list}, {drop: list}]}
  - {gc: full}
  - expect: {footprint_growth: ..2m}
---
name: held-by-garbage
about: One collection gives back what only a chain of other garbage refers to.
rules: [reclaim.garbage-is-given-back]
limit: 16m
classes:
  Node: {fields: {next: ref, item: ref}}
steps:
  - {new: "long[2]", as: keeper}
  - {gc: full}
  - expect: {footprint_growth: 0}
  - repeat: 14
    steps:
      - {list: Node, length: 3, as: first}
      - {get: first.next, as: second}
      - {new: "byte[512k]", as: array}
      - {set: second.item, to: array}
  - {drop: [first, second, array]}
  - {gc: full}
  - expect: {footprint_growth: ..2m}
---
name: mixed-sizes
about: Arrays of a hundred sizes are given back, whichever size class or space each went to.
rules: [reclaim.garbage-is-given-back]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - {gc: full}
  - expect: {footprint_growth: 0}
  - {repeat: 100, index: n, from: 17, by: 2503, steps: [{new: "byte[$n]"}]}
  - {gc: full}
  - expect: {footprint_growth: ..2m}
---
name: beside-the-living
about: What stays reachable is counted, and the garbage that was made around it is not.
rules: [reclaim.footprint-counts]
just_misses: [reclaim.garbage-is-given-back]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - {gc: full}
  - expect: {footprint_growth: 0}
  - {repeat: 8, steps: [{new: "byte[1m]"}]}
  - {new: "byte[512k]", as: kept}
  - {repeat: 8, steps: [{new: "byte[1m]"}]}
  - {gc: full}
  - expect: {footprint: 512k.., footprint_growth: ..4m+128}
---
name: rings
about: Rings are given back, with the arrays that hang from them.
rules: [reclaim.cycles-are-given-back]
limit: 16m
classes:
  Node: {fields: {next: ref, item: ref}}
steps:
  - {new: "long[2]", as: keeper}
  - {gc: full}
  - expect: {footprint_growth: 0}
  - repeat: 40
    steps:
      - {list: Node, length: $length, ring: true, as: ring}
      - {new: "byte[256k]", as: array}
      - {set: ring.item, to: array}
  - {drop: [ring, array]}
  - {gc: full}
  - expect: {footprint_growth: ..2m}
rows:
  of-one: {with: {length: 1}}
  of-fifty: {with: {length: 50}}
---
name: tangles
about: So are random graphs, in which cycles overlap.
rules: [reclaim.cycles-are-given-back]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - {gc: full}
  - expect: {footprint_growth: 0}
  - repeat: 30
    index: seed
    steps: [{graph: ["ref[4]", "ref[4]", "byte[24k]"], size: 45, seed: $seed, as: graph}]
  - {drop: graph}
  - {gc: full}
  - expect: {footprint_growth: ..2m}
---
name: steady
about: Each round replaces one object, and the footprint stays level.
rules: [reclaim.no-creep]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - repeat: 60
    steps:
      - {new: $type, as: current}
      - {gc: full}
      - expect: {footprint_growth: ..1m}
rows:
  buffer-barely-used: {with: {type: "byte[100]"}}
  medium: {with: {type: "byte[64k]"}}
  references: {with: {type: "ref[5k]"}}
---
name: steady-window
about: Old arrays die in the order of their birth, and new ones take their places.
rules: [reclaim.no-creep]
limit: 16m
steps:
  - {new: "ref[32]", as: window}
  - repeat: 20
    steps:
      - {repeat: 32, index: i, steps: [{new: "byte[7000]", as: array}, {set: "window[$i]", to: array}]}
      - {gc: full}
      - expect: {footprint_growth: ..1m}
---
name: steady-through-sizes
about: Each round's garbage has a size of its own, and none of those sizes keeps its pages.
rules: [reclaim.no-creep]
limit: 16m
steps:
  - {new: "long[2]", as: keeper}
  - repeat: 30
    index: n
    from: 600
    by: 700
    steps:
      - {repeat: 100, steps: [{new: "byte[$n]"}]}
      - {gc: full}
      - expect: {footprint_growth: ..1m}
---
name: unasked
about: Twice the limit goes by with no request to collect.
rules: [reclaim.collects-unasked]
limit: 128m
steps:
  - {new: "long[2]", as: keeper}
  - expect: {footprint_growth: 0}
  - repeat: 16
    steps:
      - {repeat: $count, steps: [{new: $type, as: array}]}
      - expect: {footprint_growth: ..128m}
rows:
  large: {with: {type: "byte[1m]", count: 16}}
  references: {with: {type: "ref[16k]", count: 128}}
