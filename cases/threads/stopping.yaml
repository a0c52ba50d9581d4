name: collected-by-another-thread
about: The first mutator's roots hold while a second collects.
rules: [threads.all-roots-are-found, threads.safe-region]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 50, as: list}
  - {threads: 1, steps: [{gc: full}, {list: Node, length: 100, as: later}, {gc: full}]}
---
name: collecting-while-building
about: Each thread collects while the others are in the middle of building trees.
rules: [threads.all-roots-are-found]
limit: 32m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {new: "ref[4]", as: results}
  - threads: 4
    index: t
    steps:
      - {new: "ref[4]", as: trees}
      - repeat: 4
        index: i
        steps:
          - {tree: Node, depth: 8, as: tree}
          - {set: "trees[$i]", to: tree}
          - {gc: $kind}
      - {set: "results[$t]", to: trees}
rows:
  full: {with: {kind: full}}
  young: {with: {kind: young}}
---
name: all-collect-at-once
about: Eight threads do little but ask for collections.
rules: [threads.all-roots-are-found]
limit: 32m
steps:
  - {new: "ref[8]", as: results}
  - threads: 8
    index: t
    steps:
      - {new: "long[2]", as: mine}
      - {repeat: 4, steps: [{gc: full}]}
      - {set: "results[$t]", to: mine}
---
name: coming-and-going
about: Threads detach while others collect, and new ones take their place. Then the first mutator collects alone.
rules: [threads.attach-at-any-time]
limit: 32m
steps:
  - {new: "ref[8]", as: results}
  - repeat: 4
    steps:
      - threads: 8
        index: t
        steps: [{new: "long[2]", as: mine}, {gc: full}, {set: "results[$t]", to: mine}]
  - {gc: full}
---
name: polling
about: Two threads only poll, while a third collects ten times.
rules: [threads.poll-lets-collect]
limit: 32m
steps:
  - {new: "ref[1]", as: result}
  - threads: 1
    polling: 2
    steps:
      - {repeat: 10, steps: [{new: "long[2]", as: mine}, {gc: full}]}
      - {set: "result[0]", to: mine}
---
name: parked
about: Two threads wait in safe regions for a third, which collects ten times.
rules: [threads.safe-region]
limit: 32m
steps:
  - {new: "ref[1]", as: result}
  - threads: 1
    parked: 2
    steps:
      - {repeat: 10, steps: [{new: "long[2]", as: mine}, {gc: full}]}
      - {set: "result[0]", to: mine}
---
name: every-state-at-once
about: Allocation causes the collections, while other threads run, poll and wait.
rules: [threads.poll-lets-collect, threads.safe-region, threads.space-is-shared]
limit: 32m
steps:
  - {new: "ref[2]", as: results}
  - threads: 2
    index: t
    parked: 2
    polling: 1
    steps:
      - {repeat: 600, steps: [{new: "byte[64k]", as: mine}]}
      - {set: "results[$t]", to: mine}
