name: dropped-target
about: A full collection clears a weak reference to an object whose root was released, and no other.
rules: [weak.cleared-when-unreachable]
just_misses: [weak.kept-while-reachable]
steps:
  - {new: "long[2]", as: dead}
  - {new: "long[2]", as: live}
  - {weak: dead, as: v}
  - {weak: live, as: w}
  - {drop: dead}
  - {gc: full}
  - expect: {weak: {v: cleared, w: kept}}
---
name: former-survivor
about: Having survived, and having been upgraded, does not keep a target later.
rules: [weak.cleared-when-unreachable]
just_misses: [weak.upgrade-is-a-root]
steps:
  - {new: "long[2]", as: keeper}
  - {new: "long[2]", as: target}
  - {weak: target, as: w}
  - {gc: full}
  - {upgrade: w, as: again}
  - {drop: [target, again]}
  - {gc: full}
  - expect: {weak: {w: cleared}}
---
name: cut-off-by-a-store
about: A target that loses its last reference to a store is cleared.
rules: [weak.cleared-when-unreachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: holder}
  - {get: holder.next, as: target}
  - {weak: target, as: w}
  - {drop: target}
  - {gc: full}
  - {set: holder.next, to: null}
  - {gc: full}
  - expect: {weak: {w: cleared}}
---
name: held-by-another-target
about: A target that only another target refers to is cleared in the same collection.
rules: [weak.cleared-when-unreachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: keeper}
  - {list: Node, length: 2, as: a}
  - {get: a.next, as: b}
  - {weak: a, as: v}
  - {weak: b, as: w}
  - {drop: [a, b]}
  - {gc: full}
  - expect: {weak: {v: cleared, w: cleared}}
---
name: several-to-one-target
about: All the weak references to one object are kept together and cleared together.
rules: [weak.cleared-when-unreachable, weak.kept-while-reachable]
steps:
  - {new: "long[2]", as: keeper}
  - {new: "long[2]", as: target}
  - {weak: target, as: u}
  - {weak: target, as: v}
  - {gc: full}
  - {weak: target, as: w}
  - {drop: target}
  - {gc: full}
  - expect: {weak: {u: cleared, v: cleared, w: cleared}}
---
name: large-target
about: A large target is cleared like a small one.
rules: [weak.cleared-when-unreachable]
steps:
  - {new: "long[2]", as: keeper}
  - {new: "byte[4m]", as: target}
  - {weak: target, as: w}
  - {drop: target}
  - {gc: full}
  - expect: {weak: {w: cleared}}
---
name: target-that-refers-to-the-living
about: A reference from the target to a live object does not keep the target.
rules: [weak.cleared-when-unreachable]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: target}
  - {get: target.next, as: live}
  - {weak: target, as: w}
  - {drop: target}
  - {gc: full}
  - expect: {weak: {w: cleared}}
---
name: hashed-target
about: Having a hash does not keep a target.
rules: [weak.cleared-when-unreachable, graph.hash-is-stable]
steps:
  - {new: "long[2]", as: keeper}
  - {new: "long[2]", as: target}
  - {hash: target}
  - {weak: target, as: w}
  - {gc: full}
  - {drop: target}
  - {gc: full}
  - expect: {weak: {w: cleared}}
---
name: stays-cleared
about: A cleared reference does not come back when a new object takes its target's place.
rules: [weak.cleared-when-unreachable, weak.never-dangles]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: keeper}
  - {new: Node, as: target}
  - {weak: target, as: w}
  - {drop: target}
  - {gc: full}
  - repeat: 3
    steps:
      - {list: Node, length: 100, as: later}
      - expect: {weak: {w: cleared}}
      - {gc: full}
---
name: dead-cycle
about: The weak references to both halves of a dead cycle are cleared.
rules: [weak.cycles-are-cleared]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: keeper}
  - {list: Node, length: 2, as: a}
  - {get: a.next, as: b}
  - {set: b.next, to: a}
  - {weak: a, as: v}
  - {weak: b, as: w}
  - {drop: [a, b]}
  - {gc: full}
  - expect: {weak: {v: cleared, w: cleared}}
---
name: hanging-from-a-dead-cycle
about: So is one to an object that only a dead cycle refers to.
rules: [weak.cycles-are-cleared]
classes:
  Node: {fields: {next: ref, item: ref}}
steps:
  - {new: "long[2]", as: keeper}
  - {new: Node, as: loop}
  - {new: "long[2]", as: target}
  - {set: loop.next, to: loop}
  - {set: loop.item, to: target}
  - {weak: target, as: w}
  - {drop: [loop, target]}
  - {gc: full}
  - expect: {weak: {w: cleared}}
