# Eden is 8m, each survivor space 1m and old 10m. A `byte[]` has a header of 16 bytes.
name: after-an-exact-fit
about: An object may fill old to its last byte, though the next one then spills.
rules: [full.spill]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[8m+512k-16]", as: hog}
  - {new: "byte[512k-16]", as: last}
  - {new: "byte[0]", as: next}
  - {gc: full}
  - expect: {old: {used: 10m}, eden: {used: 16}, objects: {last: {space: old}, next: {space: eden}}}
---
name: held-from-old
about: A spilled object whose only holder has moved to old survives the next young collection.
rules: [full.spill, young.old-is-root]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "byte[8m+512k-16]", as: hog}
  - {new: Node, as: holder}
  - {new: "byte[512k-16]", as: child}
  - {set: holder.next, to: child}
  - {drop: child}
  - {gc: full}
  - expect: {eden: {used: 512k}, objects: {holder: {space: old}}}
  - {gc: young}
  - expect: {eden: {used: 0}, from: {used: 512k}}
---
name: into-the-survivor-space
about: With old full, a survivor goes to eden if it fits there, and otherwise stays in its own space.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[1k-16]", as: survivor}
  - {gc: young}
  - {new: "byte[9m-16]", as: hog}
  - {new: "byte[$size-16]", as: large}
  - {gc: full}
rules: [full.spill]
rows:
  fills-eden:
    with: {size: 8m-1k}
    expect: {eden: {used: 8m}, from: {used: 0}, objects: {survivor: {space: eden, offset: 8m-1k}}}
  one-word-too-large:
    with: {size: 8m-1k+8}
    expect: {eden: {used: 8m-1k+8}, from: {used: 1k}, objects: {survivor: {space: from, offset: 0}}}
