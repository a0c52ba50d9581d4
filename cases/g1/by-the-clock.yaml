name: young-length
about: Young stays from 5% to 60% of the heap, whatever the goal.
rules: [g1.pause-goal]
profiles: [jdk8+]
flags: -XX:+UseG1GC -Xms100m -Xmx100m -XX:-UseTLAB -XX:MaxGCPauseMillis=$goal
steps:
  - {repeat: 600, steps: [{new: "byte[512k-16]"}]}
  - {expect: {collections: {young: 4..61, full: 0}}}
rows:
  short: {with: {goal: 1}}
  long: {with: {goal: 100000}}
---
name: growth
about: A heap that collects without pause stays within its bounds.
rules: [g1.growth]
profiles: [jdk8+]
flags: -XX:+UseG1GC -Xms8m -Xmx64m -XX:GCTimeRatio=1000
steps:
  - {repeat: 600, steps: [{new: "byte[512k-16]"}]}
  - {gc: young}
  - {expect: {regions: {eden: 0, free: 4..64}}}
---
name: no-choice-of-length
about: With the least and the greatest young length both 10 regions, 100m of garbage takes nine collections.
rules: [g1.pause-goal]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms100m -Xmx100m -XX:G1HeapRegionSize=1m -XX:ParallelGCThreads=1 -XX:-UseTLAB
resident: 1m
steps:
  - {repeat: 200, steps: [{new: "byte[512k-16]"}]}
  - {expect: {collections: {young: 9, full: 0}}}
rows:
  percentages: {profiles: [jdk21+], flags: -XX:+UnlockExperimentalVMOptions -XX:G1NewSizePercent=10 -XX:G1MaxNewSizePercent=10}
  ratio: {flags: -XX:NewRatio=9}
