name: stopped-in-mid-list
about: Threads run long enough to overlap, so each is in the middle of a list when another needs a collection.
rules: [threads.all-roots-are-found, threads.allocations-are-apart]
limit: 32m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[4]", as: results}
  - threads: 4
    index: t
    steps:
      - {new: "ref[60]", as: lists}
      - repeat: 60
        index: i
        steps:
          - {list: Node, length: 50, as: list}
          - {set: "lists[$i]", to: list}
          - {new: "byte[1m]"}
      - {set: "results[$t]", to: lists}
