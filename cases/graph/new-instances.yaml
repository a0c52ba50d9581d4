name: wide-instances-in-used-memory
about: Every field of a large instance is zero, though dead objects had values there.
rules: [graph.new-is-zero]
classes:
  Wide: {fields: {a: long, b: long, c: long, d: long}}
  Wider: {extends: Wide, fields: {e: long, f: long, g: long, h: long, last: ref}}
steps:
  - repeat: 3
    steps:
      - {repeat: 100, steps: [{new: Wide}, {new: Wider}]}
      - {gc: full}
