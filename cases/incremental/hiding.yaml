name: swap-elements
about: Two old arrays exchange their elements one by one, so that some go behind the marker.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[150]", as: a}
  - {new: "ref[150]", as: b}
  - {new: "ref[1]", as: spare}
  - repeat: 150
    index: i
    steps:
      - {list: Node, length: 2, as: x}
      - {set: "a[$i]", to: x}
      - {list: Node, length: 2, as: x}
      - {set: "b[$i]", to: x}
      - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - repeat: 150
    index: i
    steps:
      - {cycle: step, times: $stride}
      - {move: "a[$i]", to: "spare[0]"}
      - {move: "b[$i]", to: "a[$i]"}
      - {move: "spare[0]", to: "b[$i]"}
      - {set: "spare[0]", to: null}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  after-0-by-1: {with: {delay: 0, stride: 1}}
  after-0-by-3: {with: {delay: 0, stride: 3}}
  after-0-by-8: {with: {delay: 0, stride: 8}}
  after-10-by-2: {with: {delay: 10, stride: 2}}
  after-40-by-1: {with: {delay: 40, stride: 1}}
  after-40-by-5: {with: {delay: 40, stride: 5}}
---
name: swap-fields
about: Pairs of old objects exchange the only references to their targets.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[150]", as: a}
  - {new: "ref[150]", as: b}
  - {new: "ref[1]", as: spare}
  - repeat: 150
    index: i
    steps:
      - {list: Node, length: 2, as: x}
      - {set: "a[$i]", to: x}
      - {list: Node, length: 2, as: x}
      - {set: "b[$i]", to: x}
      - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - repeat: 150
    index: i
    steps:
      - {cycle: step, times: $stride}
      - {get: "a[$i]", as: left}
      - {get: "b[$i]", as: right}
      - {move: "left.next", to: "spare[0]"}
      - {move: "right.next", to: "left.next"}
      - {move: "spare[0]", to: "right.next"}
      - {set: "spare[0]", to: null}
      - {drop: [left, right]}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  after-0-by-1: {with: {delay: 0, stride: 1}}
  after-0-by-3: {with: {delay: 0, stride: 3}}
  after-0-by-8: {with: {delay: 0, stride: 8}}
  after-10-by-2: {with: {delay: 10, stride: 2}}
  after-40-by-1: {with: {delay: 40, stride: 1}}
  after-40-by-5: {with: {delay: 40, stride: 5}}
---
name: swap-all-at-once
about: Every pair exchanges its targets at one moment of the marking.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[100]", as: a}
  - {new: "ref[100]", as: b}
  - {new: "ref[1]", as: spare}
  - repeat: 100
    index: i
    steps:
      - {list: Node, length: 2, as: x}
      - {set: "a[$i]", to: x}
      - {list: Node, length: 2, as: x}
      - {set: "b[$i]", to: x}
      - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - repeat: 100
    index: i
    steps:
      - {get: "a[$i]", as: left}
      - {get: "b[$i]", as: right}
      - {move: "left.next", to: "spare[0]"}
      - {move: "right.next", to: "left.next"}
      - {move: "spare[0]", to: "right.next"}
      - {set: "spare[0]", to: null}
      - {drop: [left, right]}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  after-1: {with: {delay: 1}}
  after-8: {with: {delay: 8}}
  after-20: {with: {delay: 20}}
  after-45: {with: {delay: 45}}
  after-70: {with: {delay: 70}}
  after-110: {with: {delay: 110}}
  after-160: {with: {delay: 160}}
  after-240: {with: {delay: 240}}
---
name: along-a-list
about: A cursor runs down a long list, and moves what hangs from each node to an array.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
  Fork: {fields: {next: ref, leaf: ref}}
steps:
  - {new: "ref[300]", as: kept}
  - {new: Fork, as: list}
  - repeat: 300
    index: i
    steps:
      - {new: Fork, as: x}
      - {set: x.next, to: list}
      - {new: Node, as: leaf}
      - {set: x.leaf, to: leaf}
      - {rename: x, as: list}
      - {drop: leaf}
  - {gc: full}
  - {get: list.next, as: cursor}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - repeat: 298
    index: i
    steps:
      - {move: cursor.leaf, to: "kept[$i]"}
      - {set: cursor.leaf, to: null}
      - {get: cursor.next, as: cursor}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  after-0: {with: {delay: 0}}
  after-25: {with: {delay: 25}}
  after-50: {with: {delay: 50}}
  after-100: {with: {delay: 100}}
---
name: into-a-root
about: The only reference to an object is loaded into a root, and its slot cleared.
rules: [incremental.roots-may-change]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 400, as: list}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - {get: list.next, as: tail}
  - repeat: 390
    index: i
    steps:
      - {rename: tail, as: before}
      - {get: before.next, as: tail}
  - {set: before.next, to: null}
  - {drop: before}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
rows:
  after-0: {with: {delay: 0}}
  after-5: {with: {delay: 5}}
  after-30: {with: {delay: 30}}
---
name: by-threads
about: Several threads exchange elements in mid-cycle.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[8]", as: a}
  - {new: "ref[8]", as: b}
  - {new: "ref[1]", as: spare}
  - repeat: 8
    index: i
    steps:
      - {list: Node, length: 40, as: x}
      - {set: "a[$i]", to: x}
      - {list: Node, length: 40, as: x}
      - {set: "b[$i]", to: x}
      - {drop: x}
  - {gc: full}
  - {new: "ref[8]", as: spares}
  - {cycle: begin}
  - {cycle: step, times: 20}
  - threads: 8
    index: t
    steps:
      - {move: "a[$t]", to: "spares[$t]"}
      - {move: "b[$t]", to: "a[$t]"}
      - {move: "spares[$t]", to: "b[$t]"}
      - {set: "spares[$t]", to: null}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
---
name: churn
about: A random graph is rewired between the steps.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {graph: [Node, "ref[4]"], size: 600, seed: 1, as: graph}
  - {gc: full}
  - {cycle: begin}
  - repeat: 60
    index: i
    steps:
      - {cycle: step, times: 10}
      - {churn: graph, times: 20, seed: $i}
  - {cycle: finish}
  - {list: Node, length: 2000, as: reuse}
  - {gc: full}
---
name: in-a-large-array
about: References are moved out of a very large array, into new objects.
rules: [incremental.nothing-is-lost]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[300k]", as: array}
  - {new: "ref[40]", as: near}
  - repeat: 40
    index: i
    from: 299k
    steps:
      - {list: Node, length: 2, as: x}
      - {set: "array[$i]", to: x}
  - {drop: x}
  - {gc: full}
  - {cycle: begin}
  - {cycle: step, times: $delay}
  - {new: "ref[40]", as: near}
  - repeat: 40
    index: i
    from: 299k
    steps:
      - {new: Node, as: x}
      - {move: "array[$i]", to: x.next}
      - {set: "array[$i]", to: null}
      - {new: "ref[2]", as: link}
      - {set: "link[0]", to: x}
      - {set: "link[1]", to: near}
      - {rename: link, as: near}
  - {drop: x}
  - {cycle: finish}
  - {list: Node, length: 3000, as: reuse}
  - {drop: reuse}
  - {gc: full}
rows:
  at-once: {with: {delay: 0}}
  later: {with: {delay: 20}}
