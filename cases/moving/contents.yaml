name: over-itself
about: An array slides down by less than its own length.
rules: [moving.contents-follow]
steps:
  - {new: "byte[8]", as: gap}
  - {new: "byte[$length]", as: array}
  - {new: "long[2]", as: neighbour}
  - {gc: full}
  - {drop: gap}
  - {repeat: 4, steps: [{gc: full}]}
rows:
  short: {with: {length: 61}}
  medium: {with: {length: 1001}}
  long: {with: {length: 100001}}
---
name: every-small-size
about: Objects of each size up to 200 bytes move, so a copy that is unrolled by size meets all its cases.
rules: [moving.contents-follow]
steps:
  - {new: "ref[47]", as: table}
  - repeat: 47
    index: n
    steps:
      - {new: "byte[1]"}
      - {new: "int[$n]", as: array}
      - {set: "table[$n]", to: array}
  - {gc: full}
  - {new: "byte[64k]", as: cover}
---
name: runs-of-every-length
about: Runs of live objects alternate with holes, both of growing length, across any block or bitmap word.
rules: [moving.contents-follow, moving.references-follow]
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[71]", as: runs}
  - repeat: 70
    index: n
    from: 1
    steps:
      - {new: "long[$n]"}
      - {list: Node, length: $n, as: run}
      - {set: "runs[$n]", to: run}
  - {gc: full}
  - {list: Node, length: 1000, as: later}
---
name: numbers-like-references
about: Numbers that could be addresses, whole or compressed, in a heap that ends at 4 GiB are not adjusted.
rules: [moving.contents-follow]
limit: 16m
classes:
  Cell: {fields: {next: ref, wide: long, narrow: int}}
steps:
  - {new: Cell, as: list}
  - repeat: 512
    index: address
    from: 0xff000000
    by: 32k
    steps:
      - {new: Cell}
      - {new: Cell, as: cell}
      - {set: cell.wide, to: $address}
      - {set: cell.narrow, to: $address}
      - {set: cell.next, to: list}
      - {rename: cell, as: list}
  - {gc: full}
  - {gc: full}
---
name: hashed-before-moving
about: Objects that were hashed where they were born keep their hashes, and the rest their contents.
rules: [moving.hash-follows]
steps:
  - {new: "ref[200]", as: table}
  - repeat: 200
    index: i
    steps:
      - {new: "byte[1]"}
      - {new: "long[1]", as: item}
      - {set: "table[$i]", to: item}
  - {repeat: 100, index: i, by: 2, steps: [{get: "table[$i]", as: item}, {hash: item}]}
  - {gc: full}
  - {gc: full}
---
name: hashed-between-moves
about: An object that is hashed after one move keeps the hash through the next two.
rules: [moving.hash-follows]
steps:
  - {new: "byte[1m]", as: lower}
  - {new: "byte[1m]", as: upper}
  - {gc: full}
  - {new: "long[1]", as: item}
  - {gc: full}
  - {hash: item}
  - {drop: upper}
  - {gc: full}
  - {drop: lower}
  - {gc: full}
---
name: hashed-without-room
about: Hashed objects lie close above one tiny hole, so those that grow by moving must not overrun the next.
rules: [moving.hash-follows, moving.contents-follow]
steps:
  - {new: "ref[1000]", as: table}
  - {new: "byte[0]"}
  - repeat: 1000
    index: i
    steps:
      - {new: "long[1]", as: item}
      - {hash: item}
      - {set: "table[$i]", to: item}
  - {gc: full}
  - {gc: full}
