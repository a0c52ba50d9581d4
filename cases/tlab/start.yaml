name: main-thread
about: The main thread starts with a TLAB and keeps it, so its first large object is pretenured. A collection ends that.
flags: -Xms40m -Xmx40m -Xmn20m -XX:TLABSize=4m -XX:PretenureSizeThreshold=3m
steps:
  - {repeat: $collections, steps: [{gc: full}]}
  - {new: "byte[5m]", as: large}
expect: {objects: {large: {space: $space}}}
rows:
  at-the-start: {rules: [tlab.main-thread], with: {collections: 0, space: old}}
  after-a-collection: {just_misses: [tlab.main-thread], with: {collections: 1, space: eden}}
