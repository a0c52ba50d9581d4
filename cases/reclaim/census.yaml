name: released-root
about: An object goes when its root is released.
rules: [reclaim.full-is-exact]
just_misses: [graph.roots-hold]
steps:
  - {new: "long[2]", as: kept}
  - {new: "long[2]", as: dropped}
  - {drop: dropped}
  - {gc: full}
  - expect: {census: 1}
---
name: nothing-dead
about: Every reachable object is counted, once.
rules: [graph.reachable-survives]
just_misses: [reclaim.full-is-exact]
classes:
  Node: {fields: {left: ref, right: ref}}
steps:
  - {tree: Node, depth: 7, as: tree}
  - {gc: full}
  - expect: {census: 127}
---
name: nothing-live
about: The last object goes too.
rules: [reclaim.full-is-exact]
steps:
  - {new: "long[2]", as: only}
  - {gc: full}
  - expect: {census: 1}
  - {drop: only}
  - {gc: full}
  - expect: {census: 0}
---
name: cut-list
about: One collection takes the whole of a list's dead tail, not one link of it.
rules: [reclaim.full-is-exact]
just_misses: [graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 100, as: list}
  - {gc: full}
  - {set: list.next, to: null}
  - {gc: full}
  - expect: {census: 1}
---
name: replaced-roots
about: A root that is given another object, by an allocation or by a load, lets go of the former.
rules: [reclaim.full-is-exact, graph.roots-hold]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {repeat: 5, steps: [{new: Node, as: node}]}
  - {list: Node, length: 5, as: cursor}
  - {repeat: 3, steps: [{get: cursor.next, as: cursor}]}
  - {gc: full}
  - expect: {census: 3}
---
name: every-size
about: Empty, small and large garbage all goes in the same collection.
rules: [reclaim.full-is-exact]
classes:
  Empty: {fields: {}}
steps:
  - {new: "long[2]", as: keeper}
  - {new: Empty}
  - {new: "ref[0]"}
  - {new: "int[1000]"}
  - {new: "ref[20k]"}
  - {new: "byte[4m]"}
  - {gc: full}
  - expect: {census: 1}
---
name: garbage-that-refers-to-the-living
about: A reference to a live object does not keep its holder.
rules: [reclaim.full-is-exact]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: live}
  - {repeat: 10, steps: [{new: Node, as: dead}, {set: dead.next, to: live}]}
  - {drop: dead}
  - {gc: full}
  - expect: {census: 1}
---
name: dead-cycle
about: A cycle goes when its last root does, though it has survived before.
rules: [reclaim.full-takes-cycles]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: a}
  - {get: a.next, as: b}
  - {set: b.next, to: a}
  - {new: Node, as: keeper}
  - {drop: a}
  - {gc: full}
  - {drop: b}
  - {gc: full}
  - expect: {census: 1}
---
name: live-cycle
about: A cycle with one root is held whole.
rules: [graph.reachable-survives]
just_misses: [reclaim.full-takes-cycles]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: a}
  - {get: a.next, as: b}
  - {set: b.next, to: a}
  - {drop: a}
  - {gc: full}
  - expect: {census: 2}
---
name: chain-of-cycles
about: Cycles that hang from one another all go in one collection.
rules: [reclaim.full-takes-cycles]
classes:
  Node: {fields: {other: ref, next: ref}}
steps:
  - {new: "long[2]", as: keeper}
  - {new: Node, as: chain}
  - repeat: 20
    steps:
      - {list: Node, length: 2, as: a}
      - {get: a.other, as: b}
      - {set: b.other, to: a}
      - {set: b.next, to: chain}
      - {rename: a, as: chain}
  - {drop: [chain, b]}
  - {gc: full}
  - expect: {census: 1}
---
name: cycle-cut-off-by-a-store
about: A cycle goes when the slot that held it is cleared, with no root released.
rules: [reclaim.full-takes-cycles]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: holder}
  - {get: holder.next, as: loop}
  - {set: loop.next, to: loop}
  - {drop: loop}
  - {gc: full}
  - {set: holder.next, to: null}
  - {gc: full}
  - expect: {census: 1}
---
name: dead-random-graph
about: A random graph goes whole.
rules: [reclaim.full-takes-cycles]
steps:
  - {new: "long[2]", as: keeper}
  - {graph: ["ref[1]", "ref[3]", "int[3]"], size: 500, seed: 5, as: graph}
  - {drop: graph}
  - {gc: full}
  - expect: {census: 1}
---
name: most-garbage
about: Even a conservative heap should free nearly all of 2,000 unconnected objects.
rules: [reclaim.most-garbage-goes]
steps:
  - {new: "ref[2000]", as: table}
  - {repeat: 2000, index: i, steps: [{new: "long[2]", as: item}, {set: "table[$i]", to: item}]}
  - {drop: item}
  - {repeat: 2000, index: i, steps: [{set: "table[$i]", to: null}]}
  - {gc: full}
  - expect: {census: 1..201}
