name: one-more-thread
about: What a second mutator allocates is there for the first.
rules: [threads.stores-are-kept]
steps:
  - {new: "ref[1]", as: result}
  - {threads: 1, steps: [{new: "long[4]", as: mine}, {set: "result[0]", to: mine}]}
  - {gc: full}
---
name: lists
about: Four threads build lists at once, and no node is handed out twice.
rules: [threads.allocations-are-apart]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[4]", as: results}
  - threads: 4
    index: t
    steps:
      - {list: Node, length: 2000, as: mine}
      - {set: "results[$t]", to: mine}
  - {gc: full}
---
name: arrays-of-many-sizes
about: Threads allocate arrays that are too large for a private buffer as well as those that fit.
rules: [threads.allocations-are-apart]
steps:
  - {new: "ref[4]", as: results}
  - threads: 4
    index: t
    steps:
      - {new: "ref[2]", as: chain}
      - repeat: 50
        index: n
        from: 1
        by: 4001
        steps:
          - {new: "ref[2]", as: link}
          - {new: "byte[$n]", as: array}
          - {set: "link[0]", to: array}
          - {set: "link[1]", to: chain}
          - {rename: link, as: chain}
      - {set: "results[$t]", to: chain}
---
name: neighbouring-bytes
about: Eight threads store to neighbouring bytes of one word, again and again.
rules: [threads.stores-are-kept]
steps:
  - {new: "byte[8]", as: bytes}
  - {threads: 8, index: t, steps: [{repeat: 250, index: i, steps: [{set: "bytes[$t]", to: $i}]}]}
---
name: shared-object
about: Threads refer to one object while collections may move it, and all end with the same one.
rules: [threads.stores-are-kept, graph.identity]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[4]", as: results}
  - {list: Node, length: 2, as: shared}
  - threads: 4
    index: t
    steps:
      - repeat: 3
        steps:
          - {get: shared.next, as: second}
          - {new: Node, as: mine}
          - {set: mine.next, to: second}
          - {gc: full}
      - {set: "results[$t]", to: mine}
---
name: stores-of-ended-threads
about: Threads store young objects in an old array and end. A young collection then keeps them.
rules: [threads.stores-are-kept, generational.old-keeps-young]
limit: 32m
steps:
  - {new: "ref[4]", as: old}
  - {gc: full}
  - {threads: 4, index: t, steps: [{new: "long[2]", as: young}, {set: "old[$t]", to: young}]}
  - {gc: young}
  - {new: "byte[2m]", as: cover}
---
name: stores-of-running-threads
about: One thread's young collection heeds the stores that the others have just made.
rules: [threads.stores-are-kept, generational.old-keeps-young]
limit: 32m
steps:
  - {new: "ref[4]", as: tables}
  - {repeat: 4, index: t, steps: [{new: "ref[1400]", as: table}, {set: "tables[$t]", to: table}]}
  - {gc: full}
  - threads: 4
    index: t
    steps:
      - {get: "tables[$t]", as: old}
      - repeat: 5
        index: i
        by: 300
        steps:
          - {list: "ref[2]", length: 50, as: young}
          - {set: "old[$i]", to: young}
          - {drop: young}
          - {gc: young}
---
name: first-hash
about: Threads that race to take the first hash of each of 200 objects agree.
rules: [threads.one-hash]
steps:
  - {new: "ref[200]", as: table}
  - {repeat: 200, index: i, steps: [{new: "int[1]", as: item}, {set: "table[$i]", to: item}]}
  - threads: 4
    steps:
      - {repeat: 200, index: i, steps: [{get: "table[$i]", as: mine}, {hash: mine}]}
  - {gc: full}
---
name: weak-references
about: Weak references that threads make, among one another's collections, outlast those threads.
rules: [threads.stores-are-kept, weak.kept-while-reachable]
limit: 32m
steps:
  - {new: "ref[4]", as: results}
  - threads: 4
    index: t
    steps:
      - {new: "long[2]", as: mine}
      - {weak: mine, as: w}
      - {gc: full}
      - {set: "results[$t]", to: mine}
  - {gc: full}
---
name: running-out-together
about: Four threads each allocate the whole limit in garbage, and keep a list meanwhile.
rules: [threads.space-is-shared, threads.all-roots-are-found]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[4]", as: results}
  - threads: 4
    index: t
    steps:
      - {list: Node, length: 200, as: mine}
      - {repeat: 1024, steps: [{new: "byte[32k]"}]}
      - {set: "results[$t]", to: mine}
---
name: large-arrays-together
about: So do eight threads whose arrays are large.
rules: [threads.space-is-shared]
limit: 32m
steps:
  - {new: "long[2]", as: keeper}
  - {threads: 8, steps: [{repeat: 30, steps: [{new: "byte[400k]"}]}]}
---
name: short-lived-threads
about: Two hundred threads each use a little of the room that they set aside, and give back the rest.
rules: [threads.space-is-shared, threads.attach-at-any-time]
limit: 32m
steps:
  - {new: "ref[4]", as: results}
  - repeat: 50
    steps:
      - {threads: 4, index: t, steps: [{new: "long[2]", as: mine}, {set: "results[$t]", to: mine}]}
  - {new: "byte[7m]", as: large}
---
name: exhaustion-is-one-threads-own
about: Each thread asks for more than the limit and is refused. Its other allocations succeed.
rules: [threads.allocations-are-apart, reclaim.exhaustion-is-clean]
just_misses: [threads.space-is-shared]
limit: 32m
steps:
  - {new: "ref[3]", as: results}
  - threads: 3
    index: t
    steps:
      - {list: "ref[2]", length: 200, as: mine}
      - {new: "byte[33m]", exhausted: true}
      - {list: "ref[2]", length: 200, as: more}
      - {set: "mine[1]", to: more}
      - {set: "results[$t]", to: mine}
