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
---
name: under-each-collector
about: Objects keep their contents and hashes when several workers copy and compact them.
rules: [layout.header]
flags: -Xms20m -Xmx20m -Xmn10m -XX:ParallelGCThreads=2
classes:
  Empty: {fields: {}}
  Fork: {fields: {left: ref, tag: byte, right: ref}}
  Wide: {extends: Fork, fields: {a: long, b: long, c: long, d: long, e: long, f: long, last: ref}}
steps:
  - {graph: [Empty, Fork, Wide, "ref[3]", "byte[21]"], size: 3000, seed: 1, as: graph}
  - {repeat: 30, index: i, steps: [{get: "graph[$i]", as: item}, {hash: item}]}
  - {gc: young}
  - {churn: graph, times: 2000, seed: 2}
  - {gc: full}
  - {churn: graph, times: 2000, seed: 3}
  - {gc: young}
  - {gc: full}
  - expect: {distinct_hashes: 25..}
rows:
  parallel-wide-references: {flags: -XX:+UseParallelGC -XX:-UseCompressedOops}
  parallel-with-a-base: {flags: -XX:+UseParallelGC -XX:HeapBaseMinAddress=40g -XX:ObjectAlignmentInBytes=32}
  parallel-compact-headers: {profiles: [jdk25], flags: -XX:+UseParallelGC -XX:+UseCompactObjectHeaders}
  cms-wide-references: {profiles: [jdk8-jdk11], flags: -XX:+UseConcMarkSweepGC -XX:-UseCompressedOops}
  g1-wide-references: {profiles: [jdk8+], flags: -XX:+UseG1GC -XX:-UseCompressedOops}
  g1-with-a-base: {profiles: [jdk8+], flags: -XX:+UseG1GC -XX:HeapBaseMinAddress=40g -XX:ObjectAlignmentInBytes=32}
  g1-compact-headers: {profiles: [jdk25], flags: -XX:+UseG1GC -XX:+UseCompactObjectHeaders}
