name: all
about: A loader, its class and the static go in one collection.
rules: [unloading.all-go-together]
just_misses: [unloading.loader-keeps-classes, unloading.statics-are-roots]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {weak: l, as: loader}
  - {weak: c, as: class}
  - {weak: s, as: static}
  - {drop: [l, c, s]}
  - {gc: full}
  - expect: {weak: {loader: cleared, class: cleared, static: cleared}}
---
name: last-instance
about: They go when the last instance does, and no sooner.
rules: [unloading.all-go-together]
just_misses: [unloading.instance-keeps-class]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {weak: l, as: loader}
  - {weak: c, as: class}
  - {weak: s, as: static}
  - {instantiate: c, as: a}
  - {drop: [l, c, s]}
  - {gc: full}
  - expect: {weak: {loader: kept}}
  - {drop: a}
  - {gc: full}
  - expect: {weak: {loader: cleared, class: cleared, static: cleared}}
---
name: singleton
about: An instance in a static of its own class keeps nothing.
rules: [unloading.all-go-together]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {instantiate: c, as: a}
  - {set: s.next, to: a}
  - {weak: l, as: loader}
  - {weak: c, as: class}
  - {weak: s, as: static}
  - {gc: full}
  - {drop: [l, c, s, a]}
  - {gc: full}
  - expect: {weak: {loader: cleared, class: cleared, static: cleared}}
---
name: loaders-of-each-other
about: Two loaders whose statics hold each other's instances go together.
rules: [unloading.all-go-together]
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
  - {set: s.next, to: b}
  - {set: d.static, to: a}
  - {weak: l, as: loader}
  - {weak: c, as: class}
  - {weak: s, as: static}
  - {drop: [l, m, c, d, s, a, b]}
  - {gc: full}
  - expect: {weak: {loader: cleared, class: cleared, static: cleared}}
---
name: one-of-two
about: A loader goes while another, and its static's target, stay.
rules: [unloading.all-go-together]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {weak: l, as: loader}
  - {weak: c, as: class}
  - {weak: s, as: static}
  - {new_loader: m}
  - {load: Node, by: m, as: d}
  - {instantiate: d, as: b}
  - {drop: [l, c, m, d]}
  - {gc: full}
  - expect: {weak: {loader: cleared, class: cleared, static: kept}}
  - {gc: full}
  - {gc: full}
---
name: dead-instances-remain
about: Dead instances lie among living objects when their class goes.
rules: [unloading.all-go-together]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new_loader: l}
  - {load: Node, by: l, as: c}
  - {list: Node, length: 30, as: s}
  - {set: c.static, to: s}
  - {weak: l, as: loader}
  - {weak: c, as: class}
  - {weak: s, as: static}
  - {new: "ref[500]", as: live}
  - {new: "ref[500]", as: dead}
  - repeat: 500
    index: i
    steps:
      - {instantiate: c, as: a}
      - {set: "dead[$i]", to: a}
      - {new: Node, as: a}
      - {set: "live[$i]", to: a}
  - {gc: full}
  - {drop: [l, c, s, dead]}
  - repeat: 3
    steps:
      - {gc: $gc}
      - {churn: live, times: 300, seed: 1}
  - {gc: full}
  - expect: {weak: {loader: cleared, class: cleared, static: cleared}}
rows:
  full: {with: {gc: full}}
  young: {with: {gc: young}}
  cycle: {with: {gc: cycle}}
---
name: space
about: The statics of dead loaders never cause exhaustion.
rules: [unloading.holds-no-space]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - repeat: 100
    steps:
      - {new_loader: l}
      - {load: Node, by: l, as: c}
      - {new: "byte[512k]", as: s}
      - {set: c.static, to: s}
