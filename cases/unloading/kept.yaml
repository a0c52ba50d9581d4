name: class-with-no-instance
about: A loader alone keeps a class, which can then be instantiated.
rules: [unloading.loader-keeps-classes]
just_misses: [unloading.all-go-together]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {weak: c, as: w}
  - {drop: c}
  - repeat: 3
    steps:
      - {gc: $gc}
  - {find: Node, in: l, as: c}
  - {instantiate: c, as: a}
  - {gc: $gc}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: static
about: A static is all that keeps a list.
rules: [unloading.statics-are-roots]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {drop: [c, s]}
  - repeat: 17
    steps:
      - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: young-static-of-an-old-class
about: Each young collection finds a new list in an old class.
rules: [unloading.statics-are-roots]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - repeat: 16
    steps:
      - {gc: young}
  - {gc: full}
  - repeat: 5
    steps:
      - {list: Node, length: 100, as: s}
      - {set: c.static, to: s}
      - {drop: s}
      - {gc: young}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
---
name: instance
about: One instance keeps the class, the loader, its other class and the statics.
rules: [unloading.instance-keeps-class]
classes:
  Node: {fields: {next: ref, value: long}}
  Pair: {fields: {left: ref, right: ref, value: int}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {load: Pair, by: l, as: other}
  - {instantiate: other, as: a}
  - {drop: [l, c, s, other]}
  - repeat: 3
    steps:
      - {gc: $gc}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
  - {class_of: a, as: other}
  - {get: other.loader, as: l}
  - {find: Node, in: l, as: c}
  - {instantiate: c, as: b}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: mirror
about: A mirror alone keeps its loader.
rules: [unloading.instance-keeps-class]
classes:
  Node: {fields: {next: ref, value: long}}
  Pair: {fields: {left: ref, right: ref, value: int}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {load: Pair, by: l, as: other}
  - {drop: [l, c, s]}
  - {gc: full}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
---
name: instance-in-an-array
about: The last instance is deep in an old array.
rules: [unloading.instance-keeps-class]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {new: "ref[5000]", as: array}
  - {instantiate: c, as: a}
  - {set: "array[4321]", to: a}
  - {drop: [l, c, s, a]}
  - {gc: full}
  - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: $gc}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: chain-of-loaders
about: Each loader's static holds the last instance of the one before.
rules: [unloading.instance-keeps-class]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: a}
  - repeat: 100
    steps:
      - {new_loader: l}
      - {load: Node, by: l, as: c}
      - {set: c.static, to: a}
      - {instantiate: c, as: a}
  - {drop: [l, c]}
  - {gc: $gc}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: $gc}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: instance-as-a-value
about: Only an ephemeron keeps the last instance.
rules: [unloading.instance-keeps-class]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {new_table: t}
  - {new: Node, as: k}
  - {instantiate: c, as: a}
  - {associate: t, key: k, to: a}
  - {drop: [l, c, s, a]}
  - {gc: full}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
---
name: instantiated-in-mid-cycle
about: An instance that is born during a cycle is all that is left of the loader.
rules: [unloading.instance-keeps-class]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {drop: [l, s]}
  - {gc: full}
  - {cycle: begin}
  - {cycle: $point}
  - {instantiate: c, as: a}
  - {drop: c}
  - {cycle: finish}
  - {gc: cycle}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: static-taken-in-mid-cycle
about: A static's target is stored elsewhere, and the static is cleared.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {new: "ref[1]", as: saved}
  - {drop: s}
  - {gc: full}
  - {cycle: begin}
  - {cycle: $point}
  - {get: c.static, as: s}
  - {set: "saved[0]", to: s}
  - {set: c.static, to: null}
  - {drop: s}
  - {cycle: finish}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  marking: {with: {point: step}}
  marked: {with: {point: marked}}
  sweeping: {with: {point: sweeping}}
---
name: two-loaders
about: Two loaders define the same class, each with its own static.
rules: [unloading.loaders-are-apart]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {new_loader: m}
  - {load: Node, by: m, as: d}
  - {instantiate: c, as: a}
  - {instantiate: d, as: b}
  - {set: a.next, to: b}
  - {set: d.static, to: a}
  - {drop: [c, d, s, b]}
  - {gc: full}
---
name: after-a-dead-loader
about: A new class does not inherit the static of an unloaded one.
rules: [unloading.loaders-are-apart]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - repeat: 10
    steps:
      - {new_loader: l}
      - {load: Node, by: l, as: c}
      - {list: Node, length: 30, as: s}
      - {set: c.static, to: s}
      - {drop: [l, c, s]}
      - {gc: full}
---
name: many-classes
about: Each of 600 classes is kept by one instance, and has its own static.
rules: [unloading.instance-keeps-class, unloading.statics-are-roots]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[600]", as: all}
  - repeat: 600
    index: i
    steps:
      - {new_loader: l}
      - {load: Node, by: l, as: c}
      - {list: Node, length: 2, as: s}
      - {set: c.static, to: s}
      - {instantiate: c, as: a}
      - {set: a.next, to: s}
      - {set: "all[$i]", to: a}
  - {drop: [l, c, s, a]}
  - {gc: full}
  - {list: Node, length: 3000, as: reuse}
  - {gc: full}
