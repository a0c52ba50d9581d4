name: goals
about: Eden grows for a throughput that cannot be met, and keeps to its initial size for one that always is.
rules: [parallel.adaptive-goals]
flags: -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseTLAB -Xms24m -Xmx96m -XX:NewSize=8m -XX:MaxNewSize=32m
resident: 1m
steps:
  - {repeat: 120, steps: [{new: "byte[1m]"}]}
rows:
  throughput: {flags: -XX:GCTimeRatio=1000000, expect: {eden: {capacity: 10m..31m}}}
  footprint: {flags: -XX:GCTimeRatio=0, expect: {eden: {capacity: 512k..7m}}}
---
name: survivors
about: From the fifth young collection on, the threshold falls while no full collection runs, and idle survivor spaces shrink.
flags: -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {repeat: $times, steps: [{new: "byte[7m]"}, {new: "byte[1m-32]"}, {new: "byte[1m]"}, {gc: young}]}
rows:
  at-first: {just_misses: [parallel.adaptive-survivors], with: {times: 2}, expect: {tenuring_threshold: 7, to: {capacity: 1m}}}
  later: {rules: [parallel.adaptive-survivors], with: {times: 12}, expect: {tenuring_threshold: 1..6, to: {capacity: 512k}}}
---
name: limits
about: Whatever the goals ask for, a heap of fixed size keeps its bounds.
rules: [parallel.adaptive-limits]
flags: -XX:+UseParallelGC -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m -XX:GCTimeRatio=1000000
resident: 1m
steps:
  - {repeat: 200, steps: [{new: "byte[700k]", as: latest}]}
  - expect: {eden: {capacity: 512k..9m}, from: {capacity: 512k..3m}, to: {capacity: 512k..3m}, old: {capacity: 10m}}
---
name: overhead-limit
about: With limits that every full collection passes, the fifth in a row fails its allocation, though it has made room.
flags:
  - -XX:+UseParallelGC -XX:ParallelGCThreads=1 -XX:-UseTLAB -Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8
  - -XX:GCTimeLimit=0 -XX:GCHeapFreeLimit=100
resident: 1m
steps:
  - {new: "byte[6m-16]", as: in_old}
  - {gc: young}
  - {new: "byte[4m-16]", as: in_eden}
  - {repeat: 5, steps: [{new: "byte[3m]"}]}
  - {new: "byte[3m]", exhausted: $fails}
  - {drop: in_eden}
  - {new: "byte[3m]"}
rows:
  exceeded: {rules: [parallel.overhead-limit], with: {fails: true}}
  no-limit: {just_misses: [parallel.overhead-limit], flags: -XX:-UseGCOverheadLimit, with: {fails: false}}
