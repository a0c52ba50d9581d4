name: weak-is-no-root
about: An object that only a weak reference names is no survivor.
rules: [young.survivors]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[1k-16]", as: object}
  - {weak: object, as: name}
  - {drop: object}
  - {gc: young}
  - expect: {from: {used: 0}, old: {used: 1m}, weak: {name: cleared}}
