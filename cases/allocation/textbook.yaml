# The five rules that textbooks teach, with the flags that students type. Each runs with the default
# TLABs and without. `args` stands for the small objects that any real program makes first.
name: eden-first
about: Three arrays of 2m fill eden. One of 4m sends them to old, since no survivor space holds them.
rules: [allocation.eden-first, allocation.eden-full, young.survivor-overflow]
flags: -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {new: "byte[2m]", as: a1}
  - {new: "byte[2m]", as: a2}
  - {new: "byte[2m]", as: a3}
  - expect: {collections: {young: 0, full: 0}, objects: {a3: {space: eden}}}
  - {new: "byte[4m]", as: a4}
  - expect:
      collections: {young: 1, full: 0}
      old: {used: 7m+48}
      objects: {a1: {space: old}, a2: {space: old}, a3: {space: old}, a4: {space: eden}}
rows:
  with-tlabs: {flags: -XX:+UseTLAB}
  without-tlabs: {flags: -XX:-UseTLAB}
---
name: large-objects
about: An array of 4m is over a PretenureSizeThreshold of 3m, and goes straight to old.
rules: [allocation.pretenure]
flags: -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:PretenureSizeThreshold=3145728
resident: 1m
steps:
  - {new: "ref[0]", as: args}
  - {new: "byte[4m]", as: a1}
  - expect: {collections: {young: 0, full: 0}, old: {used: 5m+16}, objects: {a1: {space: old}}}
rows:
  with-tlabs: {flags: -XX:+UseTLAB}
  without-tlabs: {flags: -XX:-UseTLAB}
---
name: age
about: With MaxTenuringThreshold=1, a small array is promoted by the second collection that it survives.
rules: [tenuring.threshold]
flags: -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MaxTenuringThreshold=1
resident: 1m
steps:
  - {new: "byte[256k]", as: a1}
  - {new: "byte[4m]", as: a2}
  - {new: "byte[4m]", as: a3}
  - expect: {collections: {young: 1, full: 0}, objects: {a1: {space: from, age: 1}}}
  - {drop: a3}
  - {new: "byte[4m]", as: a3}
  - expect: {collections: {young: 2, full: 0}, from: {used: 0}, objects: {a1: {space: old}}}
rows:
  with-tlabs: {flags: -XX:+UseTLAB}
  without-tlabs: {flags: -XX:-UseTLAB}
---
name: dynamic-age
about: Two arrays of 256k and their headers fill over half a survivor space, so they are promoted early.
rules: [tenuring.dynamic-threshold]
flags: -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8 -XX:MaxTenuringThreshold=15
resident: 1m
steps:
  - {new: "byte[256k]", as: a1}
  - {new: "byte[256k]", as: a2}
  - {new: "byte[4m]", as: a3}
  - {new: "byte[4m]", as: a4}
  - expect: {collections: {young: 1, full: 0}, from: {used: 512k+32}, tenuring_threshold: 1}
  - {drop: a4}
  - {new: "byte[4m]", as: a4}
  - expect: {collections: {young: 2, full: 0}, objects: {a1: {space: old}, a2: {space: old}}}
rows:
  with-tlabs: {flags: -XX:+UseTLAB}
  without-tlabs: {flags: -XX:-UseTLAB}
---
name: guarantee
about: Old could not take all 6m of eden, but it has room for the 4m last promoted, so a young collection is risked.
rules: [guarantee.check]
flags: -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {new: "byte[2m]", as: a1}
  - {new: "byte[2m]", as: a2}
  - {new: "byte[2m]", as: a3}
  - {drop: a1}
  - {new: "byte[2m]", as: a4}
  - {new: "byte[2m]", as: a5}
  - {new: "byte[2m]", as: a6}
  - {drop: [a4, a5, a6]}
  - {new: "byte[2m]", as: a7}
  - expect: {collections: {young: 2, full: 0}, old: {used: 5m+32}, objects: {a7: {space: eden}}}
rows:
  with-tlabs: {flags: -XX:+UseTLAB}
  without-tlabs: {flags: -XX:-UseTLAB}
