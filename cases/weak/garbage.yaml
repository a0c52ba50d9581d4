# What holds for weak references to garbage on any heap, a conservative one included.
name: before-any-collection
about: A weak reference to an object that has just died is cleared, or gives it intact.
rules: [weak.never-dangles]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 5, as: target}
  - {weak: target, as: w}
  - {drop: target}
  - {list: Node, length: 100, as: later}
  - expect: {weak: {w: either}}
---
name: after-reuse
about: It never gives one of the objects that have taken its target's memory.
rules: [weak.never-dangles]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: keeper}
  - {list: Node, length: 5, as: target}
  - {weak: target, as: w}
  - {drop: target}
  - repeat: 3
    steps:
      - {gc: full}
      - {list: Node, length: 300, as: later}
      - expect: {weak: {w: either}}
---
name: after-unasked-collections
about: Collections that allocation causes attend to weak references too.
rules: [weak.never-dangles, weak.kept-while-reachable, reclaim.space-is-reused]
limit: 16m
steps:
  - {new: "byte[4000]", as: live}
  - {new: "byte[4000]", as: dead}
  - {weak: live, as: v}
  - {weak: dead, as: w}
  - {drop: dead}
  - {repeat: 6000, steps: [{new: "byte[4000]"}]}
  - expect: {weak: {v: kept, w: either}}
---
name: hold-no-space
about: Weak references to three times the limit cause no exhaustion.
rules: [weak.holds-no-space]
limit: 16m
steps:
  - repeat: 200
    steps:
      - {new: "byte[256k]", as: target}
      - {weak: target, as: w}
---
name: hold-no-space-behind-the-target
about: Nor does what their targets refer to.
rules: [weak.holds-no-space]
limit: 16m
steps:
  - repeat: 200
    steps:
      - {new: "ref[1]", as: target}
      - {new: "byte[256k]", as: array}
      - {set: "target[0]", to: array}
      - {weak: target, as: w}
---
name: most-are-cleared
about: Even a conservative heap should clear nearly all of 1,000 weak references to unconnected garbage.
rules: [weak.most-are-cleared]
steps:
  - {repeat: 1001, steps: [{new: "long[2]", as: target}, {weak: target, as: w}]}
  - {gc: full}
  - expect: {cleared_weaks: 900..1000}
