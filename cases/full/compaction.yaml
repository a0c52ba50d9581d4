# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes.
name: order
about: Live objects slide into old in address order, old's first, then eden's, then the survivor space's.
rules: [full.compaction, full.explicit]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=6m
resident: 1m
steps:
  - {new: "byte[1k-16]", as: survivor}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
  - {new: "byte[2k-16]", as: earlier}
  - {new: "byte[4k-16]", as: later}
  - {new: "byte[6m-16]", as: pretenured}
  - {gc: full}
  - expect:
      collections: {young: 1, full: 1}
      eden: {used: 0}
      from: {used: 0}
      old: {used: 7m+7k}
      objects:
        pretenured: {space: old, offset: 1m}
        earlier: {space: old, offset: 7m}
        later: {space: old, offset: 7m+2k}
        survivor: {space: old, offset: 7m+6k}
---
name: request-is-disabled
about: With DisableExplicitGC a request for a full collection does nothing.
just_misses: [full.explicit]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:+DisableExplicitGC
resident: 1m
steps:
  - {new: "byte[1k-16]"}
  - {gc: full}
  - expect: {collections: {young: 0, full: 0}, eden: {used: 1k}}
---
name: disabled-request-keeps-the-tlab
about: A request that does nothing does not end a TLAB either.
just_misses: [full.explicit]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-ResizeTLAB -XX:TLABSize=64k -XX:+DisableExplicitGC
resident: 1m
steps:
  - {new: "byte[1k-16]"}
  - {gc: full}
  - {new: "byte[1k-16]"}
  - expect: {eden: {used: 65k}}
---
name: ages
about: A full collection forgets an object's age, unless the object has a hash.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[0]", as: object}
  - {repeat: $hashes, steps: [{hash: object}]}
  - {repeat: 3, steps: [{new: "byte[5m-16]"}]}
  - expect: {objects: {object: {space: from, age: 2}}}
  - {gc: full}
expect: {objects: {object: {space: old, age: $age}}}
rows:
  without-a-hash: {rules: [full.ages], with: {hashes: 0, age: 0}}
  with-a-hash: {just_misses: [full.ages], with: {hashes: 1, age: 2}}
---
name: spill
about: The first young object that old cannot hold stays in eden, and so does all that follows it.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=7m
resident: 1m
steps:
  - {new: "byte[7m-16]", as: hog}
  - {new: "byte[1m-16]", as: first}
  - {new: "byte[$size-16]", as: second}
  - {new: "byte[0]", as: third}
  - {gc: full}
rows:
  fills-old:
    just_misses: [full.spill]
    with: {size: 1m-16}
    expect: {old: {used: 10m}, eden: {used: 0}}
  one-word-too-large:
    rules: [full.spill]
    with: {size: 1m+8}
    expect:
      old: {used: 9m}
      eden: {used: 1m+24}
      objects: {first: {space: old}, second: {space: eden, offset: 0}, third: {space: eden}}
---
name: either-may-spill
about: Old has room for one of two survivors. Which of them lay first is open.
rules: [full.spill-order]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[256k-16]", as: one}
  - {new: "byte[256k-16]", as: other}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
  - {new: "byte[9m-256k-16]", as: hog}
  - {gc: full}
  - expect: {old: {used: 10m}, eden: {used: 256k}, from: {used: 0}}
---
name: old-is-nearly-full
about: Before jdk25, a young collection that leaves old under 10,000 bytes is followed by a full one.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[9m-$free-16]", as: hog}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
expect: {collections: {young: 1, full: $full}}
rows:
  under: {rules: [full.after-young], with: {free: 9992, full: {jdk25: 0, else: 1}}}
  exactly: {just_misses: [full.after-young], with: {free: 10000, full: 0}}
---
name: young-first
about: On request, a young collection comes first. It ages the survivor, whose hash keeps that age.
profiles: [jdk7-jdk21]
flags: -Xms40m -Xmx40m -Xmn20m -XX:-UseTLAB
steps:
  - {new: "byte[0]", as: object}
  - {hash: object}
  - {gc: full}
expect: {collections: {young: $young, full: 1}, objects: {object: {space: old, age: $young}}}
rows:
  requested:
    rules: [full.young-first]
    flags: {jdk7-jdk8: -XX:+CollectGen0First, else: -XX:+ScavengeBeforeFullGC}
    with: {young: 1}
  by-the-later-flag:
    just_misses: [full.young-first]
    flags: -XX:+ScavengeBeforeFullGC
    with: {young: {jdk7-jdk8: 0, else: 1}}
