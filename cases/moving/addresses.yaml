name: something-moves
about: Some of the survivors among much garbage are at other addresses afterwards.
rules: [moving.objects-move]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[200]", as: kept}
  - repeat: 200
    index: i
    steps:
      - repeat: 9
        steps:
          - {new: Node}
      - {new: Node, as: a}
      - {set: "kept[$i]", to: a}
      - {address: a}
  - {drop: a}
  - repeat: 3
    steps:
      - {gc: full}
  - repeat: 200
    index: i
    steps:
      - {get: "kept[$i]", as: a}
      - {address: a}
  - expect: {moved: 1..}
