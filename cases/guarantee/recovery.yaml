# Eden is 8m, each survivor space 1m and old 10m, of which a live array leaves 512k.
name: copied-next-time
about: One of two survivors finds no room. Whichever it was, the next young collection copies it as usual.
rules: [guarantee.failure, young.overflow-order]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[8m+512k-16]", as: hog}
  - {new: "byte[768k-16]", as: one}
  - {new: "byte[768k-16]", as: other}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
  - expect: {collections: {young: 1, full: 1}, eden: {used: 5m+1536k}}
  - {drop: $dropped}
  - {gc: young}
  - expect: {collections: {young: 2, full: 1}, eden: {used: 0}, from: {used: 768k}}
rows:
  the-first: {with: {dropped: other}}
  the-second: {with: {dropped: one}}
