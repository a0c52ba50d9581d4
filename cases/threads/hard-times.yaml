name: exhausted-on-every-thread
about: Threads find the heap exhausted at once, again and again, and all go on afterwards.
rules: [threads.space-is-shared, reclaim.exhaustion-is-recoverable]
limit: 16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - repeat: 3
    steps:
      - {new: "ref[1k]", as: hoard}
      - {fill: "byte[64k]", into: hoard, at_least: 40}
      # A VM may need some room to attach a thread.
      - {repeat: 40, index: i, steps: [{set: "hoard[$i]", to: null}]}
      - threads: 4
        steps:
          - repeat: 2
            steps:
              - {new: "byte[12m]", exhausted: true}
      - {drop: hoard}
      - threads: 4
        steps:
          - {list: Node, length: 300, as: own}
          - repeat: 40
            steps:
              - {new: "byte[64k]"}
---
name: coming-and-going
about: Threads start and end at different times while others collect.
rules: [threads.attach-at-any-time]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[6]", as: results}
  - repeat: 15
    steps:
      - threads: 6
        index: t
        steps:
          - repeat: $t
            steps:
              - {list: Node, length: 20, as: own}
              - {gc: full}
          - {list: Node, length: 20, as: own}
          - {set: "results[$t]", to: own}
