# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes.
name: out-of-memory
about: Exhaustion comes after one more full collection, and the heap works again once roots are dropped.
rules: [allocation.last-resort]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[9m-16]", as: hog}
  - {new: "byte[8m-8]", exhausted: true}
  - expect: {collections: {young: 1, full: {jdk25: 1, else: 2}}, old: {used: 10m}}
  - {drop: hog}
  - {new: "byte[8m-8]", as: object}
  - expect: {old: {used: 9m+8}}
---
name: last-resort-leaves-no-dead-space
about: The last full collection reclaims the dead space that the one before it left.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=256k
resident: 1m
steps:
  - {new: "byte[256k-16]"}
  - {new: "byte[1m-16]", as: kept}
  - {new: "byte[1m-16]"}
  - {new: "byte[$size-16]", as: object}
rows:
  fits-above-dead-space:
    just_misses: [allocation.last-resort]
    with: {size: 8m-256k}
    expect: {collections: {young: 0, full: 1}, old: {used: 10m}}
  needs-the-dead-space:
    rules: [allocation.last-resort]
    with: {size: 8m-256k+8}
    expect: {collections: {young: 0, full: 2}, old: {used: 10m-256k+8}}
---
name: last-resort-shrinks-old
about: When the last full collection shrinks old, only jdk25 grows it again for the object.
rules: [allocation.last-resort]
profiles: [jdk11+]
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=256k -XX:-ShrinkHeapInSteps
resident: 1m
steps:
  - {new: "byte[256k-16]"}
  - {new: "byte[29m-16]", exhausted: {jdk25: false, else: true}}
  - expect: {collections: {young: 0, full: 2}, old: {capacity: {jdk25: 30m, else: 10m}}}
---
name: under-pressure
about: After a full collection that could not empty eden, an object may go elsewhere without another.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[7m-16]", as: promoted}
  - {new: "byte[7m-16]", as: stuck}
  - {gc: full}
  - {new: "byte[1m-16]"}
  - expect: {collections: {young: 1, full: 1}, eden: {used: 8m}, old: {used: 8m}}
  - {new: "byte[$size-16]", as: object}
rows:
  fits-the-survivor-space:
    rules: [allocation.under-pressure, allocation.survivor-space]
    with: {size: 1m}
    expect:
      collections: {young: 1, full: 1}
      objects: {object: {space: {jdk25: old, else: from}, age: 0}}
  fits-only-old:
    rules: [allocation.under-pressure]
    just_misses: [allocation.survivor-space]
    with: {size: 1m+8}
    expect: {collections: {young: 1, full: 1}, objects: {object: {space: old}}}
---
name: pressure-skips-the-young-collection
about: Under pressure, an object that fits nowhere starts a full collection, and no young one is counted.
rules: [allocation.under-pressure]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[7m-16]", as: promoted}
  - {new: "byte[7m-16]", as: stuck}
  - {gc: full}
  - {drop: stuck}
  - {new: "byte[3m-16]", as: object}
  - expect: {collections: {young: 1, full: 2}, eden: {used: 3m}}
---
name: no-pressure-once-eden-is-empty
about: A full collection that empties eden leaves no pressure, however full old is.
just_misses: [allocation.under-pressure]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[7m-16]", as: promoted}
  - {new: "byte[7m-16]"}
  - {gc: full}
  - {new: "byte[8m-16]"}
  - {new: "byte[1m-16]", as: object}
  - expect: {collections: {young: {jdk25: 1, else: 2}, full: 2}, objects: {object: {space: eden}}}
---
name: pressure-while-the-guarantee-holds
about: With nothing ever promoted the guarantee holds, and only jdk25 feels pressure.
rules: [allocation.under-pressure]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[8m+512k-16]", as: hog}
  - {new: "byte[7m-16]", as: stuck}
  - {gc: full}
  - {new: "byte[1m-16]"}
  - {new: "byte[256k-16]", as: object}
  - expect:
      collections: {young: {jdk25: 0, else: 1}, full: {jdk25: 1, else: 2}}
      objects: {object: {space: {jdk25: old, else: eden}}}
