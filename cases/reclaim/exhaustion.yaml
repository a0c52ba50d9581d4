name: larger-than-the-limit
about: An array larger than the limit is refused, and the next allocation is not.
rules: [reclaim.limit-is-kept, reclaim.exhaustion-is-clean]
limit: 16m
steps:
  - {new: "long[2]", as: before}
  - {new: "byte[16777217]", exhausted: true}
  - {new: "long[2]", as: after}
  - {gc: full}
---
name: size-wraps-round
about: A size that does not fit in 32 bits is not taken for a small one.
rules: [reclaim.limit-is-kept]
limit: 16m
steps:
  - {new: "long[2]", as: before}
  - {new: "long[536870912]", exhausted: true}
  - {new: "int[1073741825]", exhausted: true}
  - {new: "long[2147483647]", exhausted: true}
  - {new: "long[2]", as: after}
---
name: first-allocation
about: The very first allocation can fail.
rules: [reclaim.limit-is-kept, reclaim.exhaustion-is-recoverable]
limit: 16m
steps:
  - {new: "byte[17m]", exhausted: true}
  - {new: "byte[1m]", as: array}
---
name: together-over-the-limit
about: An array that is within the limit is refused if the live data leaves too little.
rules: [reclaim.limit-is-kept]
just_misses: [reclaim.space-is-reused]
limit: 16m
steps:
  - {new: "byte[3m]", as: first}
  - {new: "byte[14m]", exhausted: true}
---
name: root-keeps-its-object
about: A root that was to take the new object keeps the one that it had.
rules: [reclaim.exhaustion-is-clean, graph.roots-hold]
limit: 16m
steps:
  - {new: "long[2]", as: root}
  - {new: "byte[17m]", as: root, exhausted: true}
  - {gc: full}
  - {repeat: 100, steps: [{new: "long[2]"}]}
---
name: filled
about: The heap holds at least a quarter of its limit and at most all of it, and loses nothing when it runs out.
rules: [reclaim.limit-is-kept, reclaim.exhaustion-is-clean]
just_misses: [reclaim.space-is-reused]
limit: 16m
steps:
  - {new: "ref[$too_many]", as: table}
  - {fill: "byte[$size]", into: table, at_least: $quarter}
  - {gc: full}
rows:
  small: {with: {size: 2k, quarter: 1980, too_many: 8193}}
  medium: {with: {size: 64k, quarter: 63, too_many: 257}}
  large: {with: {size: 1m, quarter: 3, too_many: 17}}
---
name: graph-survives
about: A graph with sharing and cycles comes through the collections that precede exhaustion.
rules: [reclaim.exhaustion-is-clean, graph.identity]
limit: 16m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {graph: [Node, "ref[5]", "short[7]"], size: 1000, seed: 6, keep: 50, as: graph}
  - {new: "ref[513]", as: table}
  - {fill: "byte[32k]", into: table, at_least: 120}
---
name: usable-while-full
about: A full heap can still be written and collected.
rules: [reclaim.exhaustion-is-clean]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 3, as: list}
  - {new: "ref[257]", as: table}
  - {fill: "byte[64k]", into: table, at_least: 63}
  - {get: "table[0]", as: first}
  - {set: list.next, to: first}
  - {set: list.value, to: 1}
  - {gc: full}
  - {gc: full}
---
name: repeated-failure
about: A failed allocation takes no space, however often it is tried.
rules: [reclaim.exhaustion-is-clean, reclaim.exhaustion-is-recoverable]
limit: 16m
steps:
  - {new: "byte[2m]", as: live}
  - {repeat: 10, steps: [{new: "byte[15m]", exhausted: true}]}
  - {new: "byte[1m]", as: more}
---
name: recovery
about: After the program lets go of everything, it can have a quarter again, in objects of another size.
rules: [reclaim.exhaustion-is-recoverable, graph.new-is-zero]
limit: 16m
steps:
  - {new: "ref[2049]", as: table}
  - {fill: "byte[8k]", into: table, at_least: 500}
  - {repeat: 2049, index: i, steps: [{set: "table[$i]", to: null}]}
  - {new: "byte[3m]", as: large}
---
name: recovery-again-and-again
about: The heap is as large the fourth time that it is filled as the first.
rules: [reclaim.exhaustion-is-recoverable, reclaim.limit-is-kept]
limit: 16m
steps:
  - {new: "ref[257]", as: table}
  - repeat: 4
    steps:
      - {repeat: 257, index: i, steps: [{set: "table[$i]", to: null}]}
      - {fill: "byte[64k]", into: table, at_least: 63}
---
name: recovery-with-survivors
about: The oldest objects stay, the rest go, and the heap runs on.
rules: [reclaim.exhaustion-is-recoverable, reclaim.space-is-reused]
limit: 16m
steps:
  - {new: "ref[257]", as: table}
  - {fill: "byte[64k]", into: table, at_least: 63}
  - {repeat: 225, index: i, from: 32, steps: [{set: "table[$i]", to: null}]}
  - {repeat: 500, steps: [{new: "byte[64k]"}]}
