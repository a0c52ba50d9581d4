name: variable-against-the-rest
about: A size from a variable is given, but is not typed.
rows:
  initial-over-the-maximum:
    rules: [sizing.heap-order]
    flags: -Xmx16m
    environment: {JAVA_TOOL_OPTIONS: -XX:InitialHeapSize=32m}
    refused: {jdk7: true}
    expect: {heap: {initial: 32m, max: 32m}}
  maximum-of-one-mib:
    rules: [sizing.smallest-heap]
    profiles: [jdk8+]
    environment: {JAVA_TOOL_OPTIONS: -Xmx1m}
    refused: {jdk11+: true}
    expect: {heap: {initial: 2m, max: 2m}}
  young-under-its-share:
    rules: [sizing.max-young]
    flags: -Xmx96m
    environment: {JAVA_TOOL_OPTIONS: -XX:MaxNewSize=16m}
    expect: {young: {max: 16m}}
---
name: young-over-a-default-heap
about: Each release has its own way with a NewSize that is larger than a heap which nobody typed.
rules: [sizing.young-fills-initial]
flags: -XX:NewSize=32m -XX:ErgoHeapSizeLimit=16m
refused: {jdk7: true}
expect:
  heap: {initial: 16m, max: {jdk8: 38m, jdk11-jdk21: 22m, jdk25: 16m}}
  young: {max: {jdk8: 32m, else: 16m-64k}}
  old: {capacity: 64k}
---
name: crowded-to-the-floor
about: Young's part of a crowded heap is no less than its three spaces.
rules: [sizing.crowding]
profiles: [jdk8+]
flags: -Xmx3m -XX:+UseParallelGC
expect: {young: {max: 1536k}, old: {capacity: 2560k}}
---
name: cms-leaves-old-the-rest
about: Under CMS, OldSize becomes what a large NewSize leaves, which jdk11 finds too little.
rules: [sizing.cms-young]
profiles: [jdk7-jdk11]
flags: -Xmx256m -XX:NewSize=262080k -XX:+UseConcMarkSweepGC
refused: {jdk11: true}
expect: {young: {max: 256m-64k}, old: {capacity: 64k}}
---
name: low-base
about: A base below 2g leaves more room for a default heap, until jdk11 raises it.
rules: [sizing.compressed-cap]
host: {memory: 200g}
flags: -Xms32m -XX:HeapBaseMinAddress=1g
expect: {heap: {max: {jdk7: 31660m, jdk8: 31742m, jdk11+: 30718m}}}
---
name: region-size-of-zero
about: A region size of 0 asks for the default, but on jdk11 gives the largest.
rules: [sizing.given-region-size]
flags: -Xms64m -Xmx64m -XX:+UseG1GC -XX:G1HeapRegionSize=0
expect: {region_size: {jdk11: 32m, else: 1m}}
