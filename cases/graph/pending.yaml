name: large-sparse-graph
about: Tracing it leaves thousands of references pending, and some are the only ones to their targets.
rules: [graph.any-shape, graph.reachable-survives]
classes:
  Fork: {fields: {left: ref, middle: ref, right: ref}}
steps:
  - {graph: [Fork], size: 5000, seed: 5, keep: 4, as: graph}
  - {gc: full}
  - {list: Fork, length: 1000, as: later}
