# Eden is 8m and each survivor space 1m. A `byte[]` has a header of 16 bytes.
# Once eden holds one garbage array of 5m, each further one starts a young collection.
name: promotion-by-age
about: An object ages with each collection until it has the threshold's age. The next one promotes it.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[1k-16]", as: object}
  - {new: "byte[5m-16]"}
  - {repeat: $collections, steps: [{new: "byte[5m-16]"}]}
expect:
  collections: {young: $collections, full: 0}
  objects: {object: {space: $space, age: $age}}
rows:
  zero:
    rules: [tenuring.threshold]
    flags: -XX:MaxTenuringThreshold=0
    with: {collections: 1, space: old, age: 0}
  reaches-three:
    rules: [tenuring.age]
    just_misses: [tenuring.threshold]
    flags: -XX:MaxTenuringThreshold=3
    with: {collections: 3, space: from, age: 3}
  passes-three:
    rules: [tenuring.threshold]
    just_misses: [tenuring.age]
    flags: -XX:MaxTenuringThreshold=3
    with: {collections: 4, space: old, age: 3}
  reaches-the-default:
    rules: [tenuring.age]
    with: {collections: 15, space: from, age: 15}
  passes-the-default:
    rules: [tenuring.threshold]
    with: {collections: 16, space: old, age: 15}
  never-reaches-sixteen:
    rules: [tenuring.age]
    profiles: [jdk11+]
    flags: -XX:MaxTenuringThreshold=16
    with: {collections: 18, space: from, age: 15}
---
name: initial-threshold
about: The threshold starts at MaxTenuringThreshold. InitialTenuringThreshold has no say.
rules: [tenuring.initial-threshold]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:MaxTenuringThreshold=9 -XX:InitialTenuringThreshold=0
resident: 1m
steps:
  - expect: {tenuring_threshold: 9}
  - {new: "byte[1k-16]", as: object}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
  - expect: {tenuring_threshold: 9, objects: {object: {space: from, age: 1}}}
---
name: target-ratio
about: Survivors that exceed their share of the survivor space lower the threshold, until they are gone.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[$size-16]", as: object}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
  - expect: {tenuring_threshold: $threshold}
  - {new: "byte[5m-16]"}
  - expect: {tenuring_threshold: 15, objects: {object: {space: $space}}}
rows:
  half:
    just_misses: [tenuring.dynamic-threshold]
    with: {size: 512k, threshold: 15, space: from}
  over-half:
    rules: [tenuring.dynamic-threshold]
    with: {size: 512k+8, threshold: 1, space: old}
  nine-tenths:
    just_misses: [tenuring.dynamic-threshold]
    flags: -XX:TargetSurvivorRatio=90
    with: {size: 943712, threshold: 15, space: from}
  over-nine-tenths:
    rules: [tenuring.dynamic-threshold]
    flags: -XX:TargetSurvivorRatio=90
    with: {size: 943720, threshold: 1, space: old}
---
name: running-total
about: No one age fills half the survivor space, but the two youngest of three do.
rules: [tenuring.dynamic-threshold]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[1k-16]", as: oldest}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
  - {new: "byte[256k-8]", as: middle}
  - {new: "byte[5m-16]"}
  - {new: "byte[256k-16]", as: youngest}
  - {new: "byte[5m-16]"}
  - expect: {tenuring_threshold: 2, from: {used: 513k+8}}
  - {new: "byte[5m-16]"}
  - expect:
      objects: {oldest: {space: old}, middle: {space: old}, youngest: {space: from, age: 2}}
---
name: always-and-never
about: From jdk11 these flags pin the threshold, even against a crowded survivor space. Before, Serial ignores them.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[768k-16]", as: object}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
expect: {tenuring_threshold: $threshold, objects: {object: {space: $space}}}
rows:
  always:
    rules: [tenuring.always-never]
    flags: -XX:+AlwaysTenure
    with: {threshold: {jdk11+: 0, else: 1}, space: {jdk11+: old, else: from}}
  never:
    rules: [tenuring.always-never]
    flags: -XX:+NeverTenure
    with: {threshold: {jdk11+: 16, else: 1}, space: from}
  sixteen-is-not-never:
    just_misses: [tenuring.always-never]
    profiles: [jdk11+]
    flags: -XX:+NeverTenure -XX:MaxTenuringThreshold=16
    with: {threshold: 1, space: from}
