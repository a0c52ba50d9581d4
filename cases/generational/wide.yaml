name: stores-all-over-old
about: Young objects are stored all over 24 MiB of small old objects.
rules: [generational.old-keeps-young]
limit: 128m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[6000]", as: table}
  - repeat: 6000
    index: i
    steps:
      - {new: "ref[30]", as: x}
      - {set: "table[$i]", to: x}
      - {new: "byte[4000]", as: y}
      - {set: "x[0]", to: y}
  - {gc: full}
  - repeat: 2
    index: round
    from: 1
    by: 28
    steps:
      - repeat: 2000
        index: i
        from: $round
        by: 2
        steps:
          - {get: "table[$i]", as: x}
          - {new: Node, as: y}
          - {set: "x[$round]", to: y}
      - repeat: 900
        index: i
        from: 4100
        by: 2
        steps:
          - {get: "table[$i]", as: x}
          - {new: Node, as: y}
          - {set: "x[$round]", to: y}
      - {drop: [x, y]}
      - {gc: young}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
---
name: large-array-holds-survivors
about: A large old array refers to objects that stay young through several collections.
rules: [generational.remembered-until-promoted]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[$length]", as: array}
  - {gc: full}
  - repeat: 3
    index: round
    steps:
      - repeat: 64
        index: i
        from: $round
        by: $by
        steps:
          - {new: Node, as: x}
          - {set: "array[$i]", to: x}
      - {drop: x}
      - {gc: young}
      - {list: Node, length: 3000, as: reuse}
      - {drop: reuse}
      - {gc: young}
  - {gc: full}
rows:
  pages: {with: {length: 20k, by: 311}}
  megabytes: {with: {length: 600k, by: 9001}}
---
name: bulk-copies-to-old
about: Young objects reach an old array only by a copy, of one element or of thousands.
rules: [generational.old-keeps-young]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[6000]", as: old}
  - {gc: full}
  - repeat: 16
    steps:
      - {gc: young}
  - {new: "ref[6000]", as: young}
  - repeat: 60
    index: i
    by: 100
    steps:
      - {new: Node, as: x}
      - {set: "young[$i]", to: x}
  - {copy: "young[0]", to: "old[7]", count: $count}
  - {drop: [x, young]}
  - {gc: young}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: young}
rows:
  one: {with: {count: 1}}
  thousands: {with: {count: 5990}}
---
name: remembered-holders-die
about: Old arrays that refer to young objects die, and a full collection puts numbers where their slots were.
rules: [generational.old-keeps-young, graph.reachable-survives]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[40]", as: dead}
  - {new: "ref[40]", as: kept}
  - repeat: 40
    index: i
    steps:
      - {new: "ref[256]", as: x}
      - {set: "dead[$i]", to: x}
      - {new: "long[256]", as: x, every_slot: true}
      - {set: "kept[$i]", to: x}
  - {gc: full}
  - {new: "ref[256]", as: young}
  - repeat: 256
    index: i
    steps:
      - {new: Node, as: x}
      - {set: "young[$i]", to: x}
  - repeat: 40
    index: i
    steps:
      - {get: "dead[$i]", as: x}
      - {copy: "young[0]", to: "x[0]", count: 256}
  - {drop: [x, dead]}
  - {gc: full}
  - repeat: 100
    steps:
      - {new: "byte[100k]"}
  - {gc: young}
