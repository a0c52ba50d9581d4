name: under-each-model
about: Objects of every shape keep their contents and hashes through both kinds of collection.
rules: [layout.header]
flags: -Xms20m -Xmx20m -Xmn10m -XX:TLABSize=4k -XX:-ResizeTLAB
classes:
  Empty: {fields: {}}
  Fork: {fields: {left: ref, tag: byte, right: ref}}
  Wide: {extends: Fork, fields: {a: long, b: long, c: long, d: long, e: long, f: long, last: ref}}
steps:
  - {graph: [Empty, Fork, Wide, "ref[3]", "byte[21]"], size: 300, seed: 1, as: graph}
  - {repeat: 30, index: i, steps: [{get: "graph[$i]", as: item}, {hash: item}]}
  - {gc: young}
  - {churn: graph, times: 200, seed: 2}
  - {gc: full}
  - {churn: graph, times: 200, seed: 3}
  - {gc: young}
  - {gc: full}
  - {churn: graph, times: 200, seed: 4}
  - {gc: young}
  - expect: {distinct_hashes: 25..}
rows:
  wide-references: {flags: -XX:-UseCompressedOops}
  aligned-to-32: {flags: -XX:ObjectAlignmentInBytes=32 -XX:HeapBaseMinAddress=40g}
  with-a-base: {flags: -XX:HeapBaseMinAddress=40g}
  compact-headers: {profiles: [jdk25], flags: -XX:+UseCompactObjectHeaders}
