name: used
about: Old holds the sum of its objects, whatever their sizes.
rules: [cms.used]
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:MaxTenuringThreshold=0
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "byte[100k-16]", as: a}
  - {list: Node, length: 1000, as: list}
  - {new: "byte[1000]", as: b}
  - {gc: $kind}
rows:
  promoted: {with: {kind: young}, expect: {old: {used: 1m+100k+24000+1016+2096}}}
  compacted: {with: {kind: full}, expect: {old: {used: 1m+100k+24000+1016}}}
---
name: no-dead-space
about: A full collection leaves no garbage at the bottom of old.
rules: [cms.used]
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:MarkSweepDeadRatio=50
resident: 1m
steps:
  - {new: "byte[10k-16]", as: dies}
  - {new: "byte[2m-16]", as: lives}
  - {gc: full}
  - {drop: dies}
  - {gc: full}
  - {expect: {old: {used: 3m}}}
---
name: least-block
about: A small object takes more of old than of eden.
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:MaxTenuringThreshold=0
resident: 1m
steps:
  - {new: "ref[100]", as: all}
  - {repeat: 100, index: i, steps: [{new: "byte[$length]", as: x}, {set: "all[$i]", to: x}]}
  - {gc: $kind}
rows:
  promoted: {rules: [cms.least-block], with: {length: 0, kind: young}, expect: {old: {used: 1m+416+2400+2096}}}
  compacted: {rules: [cms.least-block], with: {length: 0, kind: full}, expect: {old: {used: 1m+416+2400}}}
  larger: {just_misses: [cms.least-block], with: {length: 16, kind: full}, expect: {old: {used: 1m+416+3200}}}
---
name: workers-block
about: The first promotion takes a block, which a full collection gives back.
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:MaxTenuringThreshold=0
resident: 1m
steps:
  - {new: "byte[16]", as: first}
  - {gc: young}
  - {new: "byte[16]", as: second}
  - {gc: $kind}
rows:
  once: {rules: [cms.promotion], with: {kind: young}, expect: {old: {used: 1m+64+2096}}}
  through-a-cycle: {rules: [cms.promotion], with: {kind: cycle}, expect: {old: {used: 1m+64+2096}}}
  given-back: {just_misses: [cms.promotion], with: {kind: full}, expect: {old: {used: 1m+64}}}
---
name: age
about: A promoted object loses its age, unless it has a hash.
rules: [cms.promotion]
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:MaxTenuringThreshold=2
resident: 1m
steps:
  - {new: "byte[16]", as: object}
  - {repeat: $hashes, steps: [{hash: object}]}
  - {repeat: 3, steps: [{gc: young}]}
  - {expect: {objects: {object: {space: old, age: $age}}}}
rows:
  lost: {with: {hashes: 0, age: 0}}
  kept: {with: {hashes: 1, age: 2}}
---
name: holes
about: Free blocks serve an object only if they lie side by side.
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:PretenureSizeThreshold=1m
resident: 1m
steps:
  - {new: "ref[14]", as: all}
  - {repeat: 14, index: i, steps: [{new: "byte[2m-16]", as: x}, {set: "all[$i]", to: x}]}
  - {drop: x}
  - {repeat: 6, index: i, by: $by, steps: [{set: "all[$i]", to: null}]}
  - {gc: cycle}
  - {new: "byte[9m]", as: large}
  - {expect: {objects: {large: {space: old}}}}
rows:
  apart: {rules: [cms.fragmentation], with: {by: 2}, expect: {collections: {full: {jdk11: 1, else: 3}}}}
  joined: {just_misses: [cms.fragmentation], with: {by: 1}, expect: {collections: {full: {jdk11: 0, else: 2}}}}
---
name: after-young
about: A full collection follows a young one only for an object that fits nowhere.
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms14m -Xmx60m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {new: "byte[5m-16]", as: promoted}
  - {new: "byte[$size-16]"}
rows:
  old-grew: {rules: [cms.full], with: {size: 4m}, expect: {collections: {young: 1, full: 0}}}
  larger-than-eden: {just_misses: [cms.full], with: {size: 9m}, expect: {collections: {young: 1, full: 1}}}
---
name: resizing
about: Old grows to leave 40% free.
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms20m -Xmx60m -Xmn10m -XX:SurvivorRatio=8 -XX:PretenureSizeThreshold=1m
resident: 1m
steps:
  - {new: "byte[$size-16]", as: lives}
  - {gc: $kind}
rows:
  after-a-cycle: {rules: [cms.resizing], with: {size: 8m, kind: cycle}, expect: {old: {capacity: 15m}}}
  after-a-full-collection: {rules: [cms.resizing], with: {size: 8m, kind: full}, expect: {old: {capacity: 15m}}}
  by-a-little: {rules: [cms.resizing], with: {size: 5m+8k, kind: full}, expect: {old: {capacity: {jdk7: 10m+192k, else: 10m}}}}
  enough-is-free: {just_misses: [cms.resizing], with: {size: 5m, kind: cycle}, expect: {old: {capacity: 10m}}}
---
name: failed-promotion
about: A promotion that fails brings a full collection, which makes room.
rules: [guarantee.failure]
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {new: "byte[28m-16]"}
  - {new: "byte[2m-16]", as: survivor}
  - {hash: survivor}
  - {new: "byte[7m-16]"}
  - {expect: {collections: {young: 1}, old: {used: 3m}, objects: {survivor: {space: old}}}}
---
name: survivor-buffers
about: The survivor space has ParNew's buffers, and CMS's threshold.
rules: [tenuring.age]
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {new: "byte[16]", as: small}
  - {gc: young}
  - {expect: {from: {used: 8k}, tenuring_threshold: 15, objects: {small: {space: from, age: 1}}}}
---
name: small-object-block
about: An object that is allocated in old must leave 128k free.
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:PretenureSizeThreshold=512
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "byte[4k-16]"}
  - {new: "byte[$size-16]", as: large}
rows:
  fits: {just_misses: [cms.small-object-block], with: {size: 29m-132k}, expect: {collections: {full: 0}}}
  too-large: {rules: [cms.small-object-block], with: {size: 29m-132k+8}, expect: {collections: {full: 1}}}
