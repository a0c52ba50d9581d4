# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes.
name: eden-first
about: Eden takes objects up to its last byte; one word more starts a young collection.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[4m-16]", as: first}
  - {new: "byte[$size-16]", as: second}
rows:
  fills-eden:
    rules: [allocation.eden-first]
    just_misses: [allocation.eden-full]
    with: {size: 4m}
    expect:
      collections: {young: 0, full: 0}
      eden: {used: 8m}
      objects: {first: {space: eden, offset: 0, age: 0}, second: {space: eden, offset: 4m}}
  one-word-over:
    rules: [allocation.eden-full]
    just_misses: [allocation.eden-first]
    with: {size: 4m+8}
    expect:
      collections: {young: 1, full: 0}
      eden: {used: 4m+8}
      objects: {first: {space: old}, second: {space: eden, offset: 0}}
---
name: pretenure
about: An object of PretenureSizeThreshold bytes or more goes to old, with no collection.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[$size-16]", as: object}
expect:
  collections: {young: 0, full: 0}
  objects: {object: {space: $space}}
rows:
  at-the-threshold:
    rules: [allocation.pretenure]
    flags: -XX:PretenureSizeThreshold=1m
    with: {size: 1m, space: old}
  one-word-under:
    just_misses: [allocation.pretenure]
    flags: -XX:PretenureSizeThreshold=1m
    with: {size: 1m-8, space: eden}
  threshold-is-rounded-down:
    rules: [allocation.pretenure]
    flags: -XX:PretenureSizeThreshold=1048583
    with: {size: 1m, space: old}
---
name: pretenured-into-full-old
about: A pretenured object that finds old full starts a full collection, and no young one.
rules: [allocation.pretenure]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=1m
resident: 1m
steps:
  - {new: "byte[9m-16]"}
  - expect: {collections: {young: 0, full: 0}, old: {used: 10m}}
  - {new: "byte[1m-16]", as: object}
  - expect: {collections: {young: 0, full: 1}, old: {used: 2m}, eden: {used: 0}}
---
name: larger-than-eden
about: Only an object that even an empty eden could not hold goes to old without a collection.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[0]"}
  - {new: "byte[$size-16]", as: object}
rows:
  one-word-larger:
    rules: [allocation.larger-than-eden]
    with: {size: 8m+8}
    expect: {collections: {young: 0, full: 0}, objects: {object: {space: old}}}
  as-large:
    just_misses: [allocation.larger-than-eden]
    with: {size: 8m}
    expect: {collections: {young: 1, full: 0}, objects: {object: {space: eden}}}
---
name: collect-before-growing
about: Old does not grow for a new object until a collection has failed to make room.
flags: -Xms20m -Xmx40m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[$size-16]", as: object}
rows:
  too-large-for-old:
    rules: [allocation.after-collection, full.after-young]
    with: {size: 10m}
    expect:
      collections: {young: 1, full: {jdk25: 0, else: 1}}
      old: {used: 11m, capacity: 20m}
  fills-old:
    just_misses: [allocation.after-collection]
    with: {size: 9m}
    expect: {collections: {young: 0, full: 0}, old: {used: 10m, capacity: 10m}}
