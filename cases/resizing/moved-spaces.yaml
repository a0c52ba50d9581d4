name: eden-grows-over-the-survivor-spaces
about: What the survivor spaces held does not show in the objects that a larger eden puts there.
rules: [resizing.young]
flags: -Xms24m -Xmx96m -XX:-UseTLAB
resident: 1m
steps:
  - {graph: ["long[14]"], size: 200, seed: 1, as: survivors}
  - {repeat: 2, steps: [{gc: young}]}
  - {new: "byte[20m-16]", as: large}
  - {gc: full}
  - {new: "byte[6720k-16]"}
  - {repeat: 100, steps: [{new: "long[14]"}]}
  - {new: "byte[768k-12800-16]"}
  - {repeat: 100, steps: [{new: "long[14]"}]}
  - expect: {eden: {capacity: 14912k, used: 7488k+12800}}
---
name: survivor-spaces-give-way
about: A larger young generation would have a smaller eden, so its survivor spaces stay as they are.
rules: [resizing.young]
profiles: [jdk7-jdk11]
flags: -Xms20m -Xmx40m -XX:NewSize=10176k -XX:MaxNewSize=10m -XX:MinHeapFreeRatio=60 -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[9280k-16]", as: hog}
  - {new: "byte[8256k-16]", as: spilled}
  - expect: {eden: {capacity: 8256k}, from: {capacity: 960k}}
  - {gc: full}
  - expect: {eden: {used: 8256k, capacity: 8320k}, from: {capacity: 960k}}
