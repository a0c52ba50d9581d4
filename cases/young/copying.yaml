# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes.
# The second of two garbage arrays of 5m starts a young collection.
name: overflow-is-promoted
about: A live array too large for the survivor space is promoted; its small holder is not.
rules: [young.survivor-overflow]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: holder}
  - {new: "byte[6291456]", as: big}
  - {set: holder.next, to: big}
  - {drop: big}
  - {new: "byte[4194304]", as: trigger}
  - expect:
      collections: {young: 1, full: 0}
      eden: {used: 4194320, capacity: 8m}
      from: {used: 24}
      old: {used: 7340048}
      objects: {holder: {space: from, age: 1}}
---
name: survivors-are-packed
about: Exactly what is reachable is copied, from eden and from the survivor space alike.
rules: [young.survivors]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 100, as: kept}
  - {list: Node, length: 10, as: dropped}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
  - expect: {eden: {used: 5m}, from: {used: 2640}, to: {used: 0}, old: {used: 1m}}
  - {drop: dropped}
  - {new: Node, as: late}
  - {new: "byte[5m-16]"}
  - expect: {collections: {young: 2, full: 0}, from: {used: 2424}, to: {used: 0}, old: {used: 1m}}
---
name: survivor-space-boundary
about: A survivor may fill the survivor space to its last byte.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[$size-16]", as: object}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
rows:
  fills-it:
    just_misses: [young.survivor-overflow]
    with: {size: 1m}
    expect: {from: {used: 1m}, old: {used: 1m}, objects: {object: {space: from, age: 1}}}
  one-word-over:
    rules: [young.survivor-overflow]
    with: {size: 1m+8}
    expect: {from: {used: 0}, old: {used: 2m+8}, objects: {object: {space: old, age: 0}}}
---
name: either-may-overflow
about: Of two arrays that each fit the survivor space, but not together, one is promoted.
rules: [young.overflow-order]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[768k-16]", as: one}
  - {new: "byte[768k-16]", as: other}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
  - expect: {collections: {young: 1, full: 0}, from: {used: 768k}, old: {used: 1m+768k}}
---
name: dead-old-objects-are-roots
about: An unreachable object in old keeps a young one alive, for as long as it refers to it.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: parent}
  - {gc: full}
  - {new: Node, as: child}
  - {set: parent.next, to: child}
  - {set: parent.next, to: $finally}
  - {drop: [parent, child]}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
expect: {collections: {young: 1, full: 1}, from: {used: $kept}}
rows:
  still-referred-to: {rules: [young.old-is-root], with: {finally: child, kept: 24}}
  cleared: {just_misses: [young.old-is-root], with: {finally: null, kept: 0}}
