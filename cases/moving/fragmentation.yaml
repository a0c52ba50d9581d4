# A case that has exhausted the heap collects before its last step, so that it fails only for
# fragmentation. Recovering unasked is `reclaim`'s to check.
name: large-after-small
about: Every sixteenth array of a full heap stays. No gap is 16 KiB, yet an array of 2 MiB is allocated.
rules: [moving.no-fragmentation]
limit: 16m
steps:
  - {new: "ref[16800]", as: table}
  - {fill: "byte[1000]", into: table, at_least: 3900}
  - repeat: 15
    index: first
    from: 1
    steps:
      - {repeat: 1050, index: i, from: $first, by: 16, steps: [{set: "table[$i]", to: null}]}
  - {gc: full}
  - {new: "byte[2m]", as: large}
---
name: medium-after-small
about: Every eighth array stays, and arrays a little too large for the gaps are allocated.
rules: [moving.no-fragmentation]
limit: 16m
steps:
  - {new: "ref[8400]", as: table}
  - {fill: "byte[2000]", into: table, at_least: 2000}
  - repeat: 7
    index: first
    from: 1
    steps:
      - {repeat: 1050, index: i, from: $first, by: 8, steps: [{set: "table[$i]", to: null}]}
  - {gc: full}
  - {list: "ref[4k]", length: 55, as: list}
---
name: large-after-large
about: Large arrays, which a heap may prefer not to move, do not fragment it either.
rules: [moving.no-fragmentation]
limit: 16m
steps:
  - {new: "ref[176]", as: table}
  - {fill: "byte[100k]", into: table, at_least: 40}
  - repeat: 15
    index: first
    from: 1
    steps:
      - {repeat: 11, index: i, from: $first, by: 16, steps: [{set: "table[$i]", to: null}]}
  - {gc: full}
  - {new: "byte[2800k]", as: large}
---
name: long-run
about: Each round leaves a few survivors among objects of a new size. A large array fits at the end.
rules: [moving.no-fragmentation]
limit: 16m
steps:
  - {new: "ref[2]", as: kept}
  - repeat: 10
    index: n
    from: 200
    by: 30
    steps:
      - {new: "ref[800]", as: round}
      - {repeat: 800, index: i, steps: [{new: "long[$n]", as: item}, {set: "round[$i]", to: item}]}
      - repeat: 25
        index: i
        by: 32
        steps:
          - {get: "round[$i]", as: item}
          - {new: "ref[2]", as: link}
          - {set: "link[0]", to: item}
          - {set: "link[1]", to: kept}
          - {rename: link, as: kept}
      - {drop: round}
  - {new: "byte[3m]", as: large}
---
name: no-gaps
about: With nothing dropped, moving makes no room.
rules: [reclaim.limit-is-kept, moving.contents-follow]
just_misses: [moving.no-fragmentation]
limit: 16m
steps:
  - {new: "ref[1025]", as: table}
  - {fill: "byte[16k]", into: table, at_least: 250}
  - {gc: full}
  - {new: "byte[13m]", exhausted: true}
