name: frees-the-dead
about: A cycle frees just the old objects that are dead.
rules: [cms.cycle]
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:PretenureSizeThreshold=1m
resident: 1m
steps:
  - {new: "byte[2m-16]", as: first}
  - {new: "byte[3m-16]", as: second}
  - {new: "byte[4m-16]", as: third}
  - {drop: $dead}
  - {gc: cycle}
  - {expect: {old: {used: $used}}}
rows:
  lowest: {with: {dead: first, used: 8m}}
  middle: {with: {dead: second, used: 7m}}
  all: {with: {dead: [first, second, third], used: 1m}}
---
name: small-objects
about: A cycle frees a ring of small objects, and the next promotion fits where they were.
rules: [cms.cycle]
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:MaxTenuringThreshold=0
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 5000, ring: true, as: ring}
  - {new: "byte[16]", as: lives}
  - {gc: full}
  - {drop: ring}
  - {gc: cycle}
  - {expect: {old: {used: 1m+32}}}
  - {list: Node, length: 3000, as: list}
  - {gc: young}
  - {expect: {old: {used: 1m+32+72000+2096}}}
---
name: young-is-root
about: A young object that only garbage keeps still keeps an old one through a cycle.
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {new: "ref[1]", as: holder}
  - {new: "byte[2m-16]", as: target}
  - {gc: full}
  - {new: "ref[1]", as: young}
  - {set: "young[0]", to: target}
  - {set: "holder[0]", to: $held}
  - {drop: [holder, young, target]}
  - {gc: cycle}
rows:
  kept: {rules: [cms.young-is-root], with: {held: young}, expect: {old: {used: 3m}}}
  died-young: {just_misses: [cms.young-is-root], with: {held: null}, expect: {old: {used: 1m}}}
---
name: floating-garbage
about: What dies in mid-cycle is gone after the next.
rules: [cms.floating-garbage]
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:PretenureSizeThreshold=1m
resident: 1m
steps:
  - {new: "byte[2m-16]", as: dies}
  - {cycle: begin}
  - {drop: dies}
  - {new: "byte[3m-16]"}
  - {cycle: finish}
  - {expect: {old: {used: 4m..6m}}}
  - {gc: cycle}
  - {expect: {old: {used: 1m}}}
---
name: request
about: With the flag, a request is a young collection and a cycle.
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {new: "byte[1k]", as: young}
  - {gc: full}
rows:
  concurrent: {rules: [cms.explicit], flags: -XX:+ExplicitGCInvokesConcurrent, expect: {collections: {young: 1}, objects: {young: {space: from}}}}
  compacting: {just_misses: [cms.explicit], expect: {collections: {young: 0, full: 1}, objects: {young: {space: old}}}}
  disabled: {just_misses: [cms.explicit], flags: -XX:+ExplicitGCInvokesConcurrent -XX:+DisableExplicitGC, expect: {collections: {young: 0}}}
---
name: counts
about: The pauses of a cycle count as full collections before jdk11.
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {repeat: 2, steps: [{gc: cycle}]}
rows:
  counted: {rules: [cms.counts], profiles: [jdk7-jdk8], expect: {collections: {young: 2, full: 4}}}
  uncounted: {just_misses: [cms.counts], profiles: [jdk11], expect: {collections: {young: 2, full: 0}}}
---
name: markers
about: Several markers free what one does.
rules: [cms.threads]
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {tree: "ref[2]", depth: 14, as: lives}
  - {tree: "ref[2]", depth: 14, as: dies}
  - {gc: full}
  - {drop: dies}
  - {gc: cycle}
  - {expect: {old: {used: 1m+393192}}}
rows:
  four: {flags: -XX:ParallelGCThreads=4 -XX:ConcGCThreads=4}
  one: {flags: -XX:ParallelGCThreads=4 -XX:-CMSConcurrentMTEnabled}
---
name: trigger
about: Garbage in old goes with no request only if it is over the threshold.
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8
resident: 1m
steps:
  - {new: "byte[9m-16]"}
  - {repeat: 1000, steps: [{gc: young}]}
rows:
  over: {rules: [cms.trigger], flags: -XX:CMSInitiatingOccupancyFraction=33, expect: {old: {used: 1m}}}
  under: {just_misses: [cms.trigger], flags: -XX:CMSInitiatingOccupancyFraction=34, expect: {old: {used: 10m}}}
---
name: race
about: Garbage is promoted as fast as can be. Whichever wins, only what is alive is left.
rules: [cms.concurrent-mode-failure]
profiles: [jdk7-jdk11]
flags:
  - -XX:+UseConcMarkSweepGC -XX:ParallelGCThreads=1 -XX:-ResizePLAB -XX:-UseTLAB -XX:-UseBiasedLocking
  - -XX:+UseCMSInitiatingOccupancyOnly -XX:CMSInitiatingOccupancyFraction=100
  - -Xms40m -Xmx40m -Xmn10m -XX:SurvivorRatio=8 -XX:CMSInitiatingOccupancyFraction=50
resident: 1m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {graph: [Node, "ref[3]"], size: 2000, seed: 1, as: graph}
  - {repeat: 60, index: i, steps: [{new: "byte[3m]", as: brief}, {churn: graph, times: 50, seed: $i}]}
  - {gc: full}
  - {drop: [graph, brief]}
  - {gc: full}
  - {expect: {old: {used: 1m}}}
