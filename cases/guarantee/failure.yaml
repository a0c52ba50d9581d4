# Eden is 8m, each survivor space 1m and old 10m, of which an array of 7m leaves 2m.
name: promotion-fails
about: Old has no room for a survivor. Nothing is lost, and the full collection that follows makes room.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=7m
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "byte[7m-16]"}
  - {new: Node, as: holder}
  - {new: "byte[$size-16]", as: large}
  - {set: holder.next, to: large}
  - {hash: holder}
  - {hash: large}
  - {new: "byte[6m-16]"}
rows:
  one-word-too-large:
    rules: [guarantee.failure]
    with: {size: 2m+8}
    expect:
      collections: {young: 1, full: 1}
      eden: {used: 6m}
      from: {used: 0}
      to: {used: 0}
      old: {used: 3m+32}
      objects: {holder: {space: old, age: 1}, large: {space: old, age: 0}}
  fills-old:
    just_misses: [guarantee.failure]
    with: {size: 2m}
    expect: {collections: {young: 1, full: {jdk25: 0, else: 1}}, objects: {large: {space: old}}}
---
name: either-may-fail
about: Old has room for one of two survivors. Whichever fails, both are in old in the end.
rules: [guarantee.failure-order]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=7m
resident: 1m
steps:
  - {new: "byte[7m-16]"}
  - {new: "byte[1536k-16]", as: one}
  - {new: "byte[2m-16]", as: other}
  - {new: "byte[6m-16]"}
  - expect: {collections: {young: 1, full: 1}, eden: {used: 6m}, old: {used: 4608k}}
---
name: age-of-what-stays
about: An object whose promotion fails keeps its age only if it has a hash. Its space is no longer the one in use.
rules: [guarantee.failure]
profiles: [jdk7-jdk21]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:MaxTenuringThreshold=1
resident: 1m
steps:
  - {new: "byte[256k-16]", as: plain}
  - {new: "byte[256k-16]", as: hashed}
  - {hash: hashed}
  - {gc: young}
  - {new: "byte[9m-16]", as: hog}
  - {gc: young}
  - expect:
      collections: {young: 2, full: 0}
      objects: {plain: {space: to, age: 0}, hashed: {space: to, age: 1}}
