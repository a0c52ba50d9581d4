name: aggressive-heap
about: AggressiveHeap leaves the system 160m, and a given NewSize alone.
flags: -XX:+AggressiveHeap
profiles: [jdk8+]
rows:
  smallest-host:
    rules: [sizing.aggressive-heap]
    host: {memory: 256m}
    expect: {heap: {max: 96m}, young: {max: 36m}}
  young-given:
    rules: [sizing.aggressive-heap]
    host: {memory: 512m}
    flags: -Xmn64m
    expect: {young: {max: 64m}}
---
name: minimum-heap
about: From jdk17 on the minimum has a flag, and so has a soft maximum.
profiles: [jdk17+]
rows:
  over-the-maximum: {rules: [sizing.heap-order], flags: -Xmx64m -XX:MinHeapSize=65m, refused: true}
  raises-the-defaults:
    rules: [sizing.initial-raises-max, sizing.default-initial]
    host: {memory: 1g}
    flags: -XX:MinHeapSize=300m
    expect: {heap: {initial: 300m, max: 300m}}
  soft-maximum: {rules: [sizing.late-limits], flags: -Xmx64m -XX:SoftMaxHeapSize=65m, refused: true}
---
name: defaults
about: The defaults at their bounds.
rows:
  room-for-young:
    rules: [sizing.default-initial]
    flags: -Xmn300m
    expect: {heap: {initial: {jdk7: 320025392, jdk8+: 306m}}}
  high-base:
    rules: [sizing.compressed-cap]
    flags: -Xms32m -XX:HeapBaseMinAddress=30g
    expect: {heap: {max: {jdk7: 1964m, jdk8+: 2046m}}}
  base-beyond-reach:
    rules: [sizing.compressed-cap]
    flags: -Xms32m -XX:HeapBaseMinAddress=32700m
    expect: {heap: {max: 4g}}
  max-ram-lifts-the-cap:
    rules: [sizing.ram-flags-lift-caps]
    profiles: [jdk17+]
    flags: -Xms32m -XX:MaxRAM=128g
    expect: {heap: {max: 32g}}
  older-fraction:
    rules: [sizing.ram-share]
    profiles: [jdk7-jdk21]
    flags: -XX:DefaultMaxRAMFraction=8
    expect: {heap: {max: 2g}}
---
name: overfull
about: Sizes that do not fit together.
rows:
  default-maximum-grows:
    rules: [sizing.crowding]
    profiles: [jdk7-jdk21]
    host: {memory: 256m}
    flags: -XX:NewSize=60m -XX:OldSize=70m
    expect: {heap: {max: 130m}}
  both-are-scaled:
    rules: [sizing.crowding]
    profiles: [jdk7-jdk21]
    flags: -Xms64m -Xmx64m -XX:NewSize=48m -XX:OldSize=48m
    expect: {young: {max: 32m}}
  young-over-the-maximum:
    rules: [sizing.young-fills-max]
    profiles: [jdk8+]
    flags: -Xms32m -Xmx64m -Xmn80m
    expect: {young: {max: 65472k}, old: {capacity: 64k}}
  old-over-its-maximum:
    rules: [sizing.old-size]
    profiles: [jdk7-jdk21]
    flags: -Xms80m -Xmx96m -XX:OldSize=72m
    expect:
      eden: {capacity: {jdk7: 6656k, jdk8: 21888k, jdk11-jdk21: 13184k}}
      old: {capacity: {jdk7: 64m, jdk8: 54656k, jdk11-jdk21: 64m}}
  old-and-young-given:
    rules: [sizing.old-size]
    profiles: [jdk7-jdk21]
    flags: -Xms48m -Xmx96m -XX:NewSize=24m -XX:OldSize=32m
    expect:
      eden: {capacity: {jdk7: 13184k, jdk8-jdk21: 19712k}}
      old: {capacity: {jdk7: 32m, jdk8-jdk21: 24m}}
  old-of-the-whole-heap:
    rules: [sizing.old-size]
    profiles: [jdk7-jdk8]
    flags: -Xms48m -Xmx96m -XX:OldSize=48m
    expect: {eden: {capacity: 13184k}, old: {capacity: 32m}}
  old-above-the-minimum:
    rules: [sizing.old-size]
    profiles: [jdk7-jdk21]
    flags: -Xms24m -XX:InitialHeapSize=48m -Xmx96m -XX:OldSize=40m
    expect:
      eden: {capacity: {jdk7: 6656k, jdk8: 13184k, jdk11-jdk21: 6656k}}
      old: {capacity: {jdk7: 40m, jdk8: 32m, jdk11-jdk21: 40m}}
---
name: environment
about: Sizes from the environment are given, but not typed.
flags: -Xms48m -Xmx96m
rows:
  old-size:
    rules: [sizing.old-size]
    profiles: [jdk7-jdk21]
    environment: {JAVA_TOOL_OPTIONS: -XX:OldSize=40m}
    expect: {old: {capacity: {jdk7: 40m, jdk8-jdk21: 32m}}}
  max-new-size:
    rules: [sizing.max-young]
    environment: {JAVA_TOOL_OPTIONS: -XX:MaxNewSize=48m}
    expect: {young: {max: {jdk7: 32m, jdk8+: 48m}}}
---
name: cms
about: CMS's preference sets young's first size too, if the minimum heap has room.
profiles: [jdk7-jdk11]
host: {cpus: 2}
flags: -XX:+UseConcMarkSweepGC -Xmx300m
rows:
  roomy:
    rules: [sizing.cms-young]
    flags: -Xms120m
    expect: {young: {max: 100m}, eden: {capacity: 80m}, old: {capacity: 20m}}
  no-room:
    rules: [sizing.cms-young]
    flags: -Xms100m
    expect: {young: {max: 100m}, eden: {capacity: 27328k}, old: {capacity: 68288k}}
  new-size:
    rules: [sizing.cms-young]
    flags: -Xms200m -XX:NewSize=120m
    expect: {young: {max: 120m}, eden: {capacity: 96m}, old: {capacity: 80m}}
---
name: parallel
about: Parallel with large pages, and with survivor ratios of its own.
flags: -XX:+UseParallelGC
rows:
  seven-pages:
    rules: [sizing.parallel-pages]
    profiles: [jdk8+]
    flags: -XX:+UseTransparentHugePages -Xms14m -Xmx14m
    expect: {young: {max: {jdk8-jdk11: 4608k, jdk17+: 6m}}}
  eight-pages:
    rules: [sizing.parallel-pages]
    profiles: [jdk8+]
    flags: -XX:+UseTransparentHugePages -Xms16m -Xmx16m
    expect: {young: {max: 6m}}
  rounded-to-pages:
    rules: [sizing.parallel-rounding]
    profiles: [jdk7]
    flags: -XX:+UseTransparentHugePages -Xms33m -Xmx64m
    expect: {young: {max: 22m}, old: {capacity: 22m, max: 42m}}
  least-young:
    rules: [sizing.parallel-rounding]
    profiles: [jdk7]
    flags: -Xms8m -Xmx64m
    expect: {eden: {capacity: 3m}}
  crossed-ratios:
    rules: [sizing.parallel-survivors]
    flags: -Xmx128m -Xmn40m -XX:MinSurvivorRatio=10
    expect: {from: {capacity: {jdk7-jdk21: 5m, jdk25: 4m}, max: 4m}}
---
name: g1-young
about: A NewSize raises young's maximum, and never lowers it.
profiles: [jdk8+]
flags: -XX:+UseG1GC -Xms100m -Xmx100m
rows:
  under-the-share: {rules: [sizing.g1-young], flags: -XX:NewSize=20m, expect: {young: {max: 60m}}}
  over-the-share: {rules: [sizing.g1-young], flags: -XX:NewSize=70m, expect: {young: {max: 70m}}}
  over-max-new-size:
    rules: [sizing.g1-young]
    flags: -XX:NewSize=30m -XX:MaxNewSize=20m
    expect: {young: {max: 30m}}
