name: a-little
about: The program goes on allocating while an array is pinned.
rules: [pinning.little-fits]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "int[10]", as: a}
  - {gc: full}
  - {pin: a}
  - {list: Node, length: 1000, as: list}
  - {unpin: a}
  - {gc: full}
---
name: over-and-over
about: Arrays that have been pinned are reclaimed.
rules: [pinning.leaves-no-trace]
limit: 16m
steps:
  - repeat: 100
    steps:
      - {new: "byte[512k]", as: a}
      - {pin: a}
      - {unpin: a}
---
name: after-collections-were-put-off
about: The heap collects again once the pin has ended.
rules: [pinning.leaves-no-trace]
limit: 16m
steps:
  - repeat: 20
    steps:
      - {new: "byte[64k]", as: a}
      - {pin: a}
      - {gc: full}
      - {unpin: a}
      - repeat: 16
        steps:
          - {new: "byte[128k]"}
---
name: garbage-all-round
about: Four times the limit is allocated while an array is pinned.
rules: [pinning.collects-around]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "int[100]", as: a}
  - {pin: a}
  - {list: Node, length: 500, as: live}
  - repeat: 1024
    steps:
      - {new: "byte[64k]"}
  - {unpin: a}
  - {gc: full}
---
name: pin-after-pin
about: Some new array is pinned at every collection.
rules: [pinning.collects-around]
limit: 16m
steps:
  - {new: "int[1]", as: a}
  - {pin: a}
  - repeat: 50
    steps:
      - {new: "int[8]", as: b}
      - {pin: b}
      - {unpin: a}
      - repeat: 8
        steps:
          - {new: "byte[64k]"}
      - {new: "int[8]", as: a}
      - {pin: a}
      - {unpin: b}
      - repeat: 8
        steps:
          - {new: "byte[64k]"}
  - {unpin: a}
---
name: large-and-in-the-way
about: A pinned large array stays in place even when the heap is exhausted.
rules: [pinning.collects-around, pinning.stays-in-place]
limit: 16m
steps:
  - {new: "byte[3m]", as: dead}
  - {new: "byte[2m]", as: a}
  - {new: "ref[1k]", as: hoard}
  - {gc: full}
  - {pin: a}
  - {drop: dead}
  - {new: "byte[15m]", exhausted: true}
  - {unpin: a}
