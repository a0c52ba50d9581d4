name: every-request
about: Each request that Ruby's adapter answers is made at least once.
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: node}
  - {new: "ref[2]", as: array}
  - {new: "int[2]", as: numbers}
  - {new_weak_array: 1, as: slots}
  - {set: "slots[0]", to: node}
  - {weak: node, as: w}
  - {finalize: node}
  - {hash: node}
  - {pin: numbers}
  - {gc: young}
  - {unpin: numbers}
  - {cycle: begin}
  - {cycle: step}
  - {move: node.next, to: "array[0]"}
  - {copy: "array[0]", to: "array[1]", count: 1}
  - expect: {weak: {w: kept}}
  - {cycle: finish}
  - {threads: 2, parked: 1, polling: 1, steps: [{new: Node}]}
  - {gc: full}
  - {run: finalizers}
  - expect: {census: 5.., footprint: 1..}
