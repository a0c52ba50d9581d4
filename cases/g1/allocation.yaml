name: next-region
about: An object that does not fit opens a region, and the last is filled if it can be.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[512k-16]"}
  - {new: "byte[$second-16]"}
  - {new: "byte[$third-16]"}
rows:
  filled: {rules: [g1.eden], with: {second: 511k, third: 2k}, expect: {regions: {eden: 2}, eden: {used: 1m+2k}}}
  one-word-left: {rules: [g1.eden], with: {second: 512k-8, third: 2k}, expect: {regions: {eden: 2}, eden: {used: 1m-8+2k}}}
  fits: {just_misses: [g1.eden], with: {second: 511k, third: 1k}, expect: {regions: {eden: 1}, eden: {used: 1m}}}
---
name: second-region
about: A region with 2k or more to spare stays open, from jdk11 on.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[512k-16]"}
  - {new: "byte[$second-16]"}
  - {new: "byte[500k-16]"}
  - {new: "byte[1k-16]"}
rows:
  kept: {rules: [g1.second-region], profiles: [jdk11+], with: {second: 510k}, expect: {eden: {used: 1523k}}}
  one-word-less: {just_misses: [g1.second-region], with: {second: 510k+8}, expect: {eden: {used: 1525k}}}
  not-on-jdk8: {just_misses: [g1.second-region], profiles: [jdk8], with: {second: 400k}, expect: {eden: {used: 1525k}}}
---
name: better-second-region
about: Of two regions with room, the one with more stays open.
rules: [g1.second-region]
profiles: [jdk11+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[512k-16]"}
  - {new: "byte[400k-16]"}
  - {new: "byte[500k-16]"}
  - {new: "byte[$fourth-16]"}
  - {new: "byte[500k-16]"}
rows:
  newer: {with: {fourth: 300k}, expect: {eden: {used: 1m+1300k}}}
  older: {with: {fourth: 500k}, expect: {eden: {used: 1m+1412k}}}
---
name: young-length
about: A collection comes when young has its length and is full.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {repeat: $count, steps: [{new: "byte[512k-16]"}]}
rows:
  one-more: {rules: [g1.young-length], with: {count: 9}, expect: {collections: {young: 1}, regions: {eden: 1, free: 62}}}
  full: {just_misses: [g1.young-length], with: {count: 8}, expect: {collections: {young: 0}, regions: {eden: 4, free: 59}}}
---
name: survivors-shorten-eden
about: A survivor region counts in the young length.
rules: [g1.young-length]
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms64m -Xmx64m -Xmn4m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
resident: 1m
steps:
  - {new: "byte[16]", as: survivor}
  - {gc: young}
  - {repeat: 7, steps: [{new: "byte[512k-16]"}]}
  - {expect: {collections: {young: 2}, regions: {eden: 1, survivor: 1}}}
---
name: reserve
about: With six regions free, eden gets four from jdk21 on.
profiles: [jdk8+]
flags:
  - -XX:+UseG1GC -Xms40m -Xmx40m -Xmn10m -XX:G1HeapRegionSize=1m -XX:InitiatingHeapOccupancyPercent=100
  - -XX:ParallelGCThreads=1 -XX:ParallelGCBufferWastePct=0 -XX:-UseTLAB -XX:MarkSweepDeadRatio=0
  - {jdk17: -XX:+UnlockDiagnosticVMOptions -XX:-G1UsePreventiveGC, else: ''}
resident: 1m
steps:
  - {new: "byte[33m-16]", as: large}
  - {gc: young}
  - {repeat: $count, steps: [{new: "byte[512k-16]"}]}
rows:
  spared: {rules: [g1.reserve], profiles: [jdk21+], with: {count: 9}, expect: {collections: {young: 2}}}
  four-regions: {just_misses: [g1.reserve], with: {count: 8}, expect: {collections: {young: 1}}}
  all-six: {just_misses: [g1.reserve], profiles: [jdk8-jdk17], with: {count: 12}, expect: {collections: {young: 1}, regions: {eden: 6}}}
