name: few-survivors
about: Each worker may leave a buffer part used.
rules: [parnew.workers]
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=4 -XX:-ResizePLAB -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {list: Node, length: 200, as: list}
  - {gc: young}
  - expect: {from: {used: 8k..32k}, old: {used: 1m}, objects: {list: {space: from, age: 1}}}
---
name: shared-graph
about: Workers race for objects that many others refer to. Each is copied once, and none is lost.
rules: [parnew.workers]
profiles: [jdk7-jdk8]
flags: -XX:+UseParNewGC -XX:ParallelGCThreads=$workers -XX:-ResizePLAB -Xms64m -Xmx64m -Xmn32m -XX:SurvivorRatio=2
resident: 1m
classes:
  Node: {fields: {left: ref, right: ref, value: long}}
steps:
  - {graph: [Node, "ref[6]"], size: 10000, seed: 1, as: graph}
  - {repeat: 40, steps: [{new: "byte[7m]"}]}
  - {churn: graph, times: 3000, seed: 2}
  - {repeat: 12, steps: [{new: "byte[7m]"}]}
  - {gc: full}
  - expect: {eden: {used: 0}, from: {used: 0}}
rows:
  two: {with: {workers: 2}}
  eight: {with: {workers: 8}}
