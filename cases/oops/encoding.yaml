name: first-objects
about: Eden opens the heap, so two arrays of 24 bytes show the base and the shift.
rules: [oops.encoding]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:HeapBaseMinAddress=$floor
resident: 1m
steps:
  - {new: "ref[2]", as: first}
  - {new: "ref[2]", as: second}
  - {set: "first[0]", to: second}
  - expect: {objects: {first: {oop: $first}, second: {oop: $second}}}
rows:
  unscaled: {with: {floor: 3g, first: 3221225472, second: 3221225496}}
  zero-based: {with: {floor: 8g, first: 1073741824, second: 1073741827}}
  with-a-base:
    with: {floor: 64g, first: {jdk7-jdk8: 512, else: 262144}, second: {jdk7-jdk8: 515, else: 262147}}
---
name: fields
about: A reference field is encoded as an element is, in each mode.
rules: [oops.encoding]
flags: -Xms20m -Xmx20m -Xmn10m -XX:HeapBaseMinAddress=$floor
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 10, as: list}
  - {gc: full}
rows:
  unscaled: {with: {floor: 3g}}
  zero-based: {with: {floor: 8g}}
  with-a-base: {with: {floor: 64g}}
