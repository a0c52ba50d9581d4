# At every walk the harness checks each weak reference whose target is reachable.
name: rooted-target
about: A weak reference to an object with a root gives that object, before and after collections.
rules: [weak.kept-while-reachable]
just_misses: [weak.cleared-when-unreachable]
steps:
  - {new: "long[2]", as: target}
  - {weak: target, as: w}
  - expect: {weak: {w: kept}}
  - {gc: full}
  - {gc: full}
  - expect: {weak: {w: kept}}
---
name: target-at-the-end-of-a-list
about: A target that tracing finds last is kept.
rules: [weak.kept-while-reachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: list}
  - {weak: list, as: w}
  - repeat: 1000
    steps:
      - {new: Node, as: node}
      - {set: node.next, to: list}
      - {rename: node, as: list}
  - {gc: full}
  - expect: {weak: {w: kept}}
---
name: target-in-a-live-cycle
about: A target in a cycle that has one root is kept.
rules: [weak.kept-while-reachable]
just_misses: [weak.cycles-are-cleared]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: a}
  - {get: a.next, as: b}
  - {set: b.next, to: a}
  - {weak: b, as: w}
  - {drop: b}
  - {gc: full}
  - expect: {weak: {w: kept}}
---
name: targets-of-every-size
about: Empty and large targets, which may lie in spaces of their own, are kept.
rules: [weak.kept-while-reachable]
steps:
  - {new: "byte[0]", as: empty}
  - {new: "byte[2m]", as: large}
  - {weak: empty, as: v}
  - {weak: large, as: w}
  - {gc: full}
  - expect: {weak: {v: kept, w: kept}}
---
name: made-after-a-collection
about: A weak reference to an object that has already survived is kept.
rules: [weak.kept-while-reachable]
steps:
  - {new: "long[2]", as: target}
  - {gc: full}
  - {weak: target, as: w}
  - {gc: full}
  - expect: {weak: {w: kept}}
---
name: many-targets
about: Each of 2,000 weak references gives its own target, though as many between them have lost theirs.
rules: [weak.kept-while-reachable]
steps:
  - {new: "ref[2000]", as: table}
  - repeat: 2000
    index: i
    steps:
      - {new: "int[1]", as: target}
      - {weak: target, as: lost}
      - {new: "int[1]", as: target}
      - {weak: target, as: w}
      - {set: "table[$i]", to: target}
  - {gc: full}
  - {gc: full}
---
name: under-pressure
about: Exhaustion clears no weak reference to a reachable object.
rules: [weak.kept-while-reachable, reclaim.exhaustion-is-clean]
limit: 16m
steps:
  - {new: "long[2]", as: target}
  - {weak: target, as: w}
  - {new: "ref[257]", as: table}
  - {fill: "byte[64k]", into: table, at_least: 63}
  - expect: {weak: {w: kept}}
---
name: upgraded
about: An upgrade keeps the target, and what it reaches, after its first root is gone.
rules: [weak.upgrade-is-a-root]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 5, as: first}
  - {weak: first, as: w}
  - {upgrade: w, as: second}
  - {drop: first}
  - {gc: full}
  - {list: Node, length: 100, as: later}
  - expect: {weak: {w: kept}}
---
name: upgraded-and-stored
about: What an upgrade gives can be stored like any other reference.
rules: [weak.upgrade-is-a-root, graph.identity]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: holder}
  - {new: Node, as: target}
  - {weak: target, as: w}
  - {gc: full}
  - {upgrade: w, as: again}
  - {set: holder.next, to: again}
  - {drop: [target, again]}
  - {gc: full}
  - expect: {weak: {w: kept}}
