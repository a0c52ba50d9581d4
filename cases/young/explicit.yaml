# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes.
name: on-request
about: A requested young collection is an ordinary one.
rules: [young.explicit]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[1k-16]", as: object}
  - {gc: young}
  - expect:
      collections: {young: 1, full: 0}
      eden: {used: 0}
      objects: {object: {space: from, age: 1}}
---
name: declined
about: If the guarantee fails, jdk25 runs a full collection. The others move nothing, and are under pressure.
rules: [young.explicit]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[7m-16]", as: promoted}
  - {new: "byte[7m-16]"}
  - {gc: young}
  - expect:
      collections: {young: {jdk25: 1, else: 2}, full: {jdk25: 1, else: 0}}
      eden: {used: {jdk25: 0, else: 7m}}
  - {new: "byte[2m-16]", as: object}
  - expect: {objects: {object: {space: {jdk25: eden, else: old}}}}
---
name: failed
about: If a promotion fails, jdk25 runs a full collection. The others leave the work half done.
rules: [young.explicit, guarantee.failure]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[8m-8]"}
  - {new: "byte[1k-16]", as: small}
  - {new: "byte[2m-16]", as: large}
  - {gc: young}
  - expect:
      collections: {young: 1, full: {jdk25: 1, else: 0}}
      eden: {used: {jdk25: 0, else: 2m+1k}}
      objects:
        small: {space: {jdk25: old, else: from}, age: {jdk25: 0, else: 1}}
        large: {space: {jdk25: old, else: eden}}
  - {gc: full}
  - expect: {eden: {used: 0}, from: {used: 0}, to: {used: 0}, old: {used: 3m+1k}}
