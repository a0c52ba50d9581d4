name: ratio
about: NewRatio divides the initial heap and the maximum alike.
flags: -Xms48m -Xmx96m
rows:
  usual:
    rules: [sizing.new-ratio, sizing.max-young, sizing.initial-young, sizing.old]
    just_misses: [sizing.fixed-heap, sizing.old-size, sizing.generation-alignment]
    expect: {young: {max: 32m}, old: {capacity: 32m, max: 64m}}
  rounded:
    rules: [sizing.new-ratio, sizing.generation-alignment]
    flags: -XX:NewRatio=4
    expect: {young: {max: 19648k}, old: {capacity: 39360k}}
  zero: {rules: [sizing.new-ratio], flags: -XX:NewRatio=0, refused: true}
---
name: sizes-beat-the-ratio
about: NewSize and MaxNewSize override NewRatio, and NewSize overrides MaxNewSize.
flags: -Xms48m -Xmx96m
rows:
  new-size:
    rules: [sizing.max-young, sizing.initial-young]
    just_misses: [sizing.new-ratio]
    flags: -XX:NewSize=40m
    expect: {young: {max: 40m}, old: {capacity: 8m}}
  crossed:
    rules: [sizing.new-size-raises-max]
    flags: -XX:NewSize=16m -XX:MaxNewSize=8m
    expect: {young: {max: 16m}}
  a-grain-apart:
    just_misses: [sizing.new-size-raises-max]
    flags: -XX:NewSize=16m -XX:MaxNewSize=16448k
    expect: {young: {max: 16448k}}
---
name: floor
about: Young needs three grains. The JVM is given room to grow it, so that it can boot.
flags: -Xms96m -Xmx192m
rows:
  below:
    rules: [sizing.young-floor]
    environment: {JAVA_TOOL_OPTIONS: -XX:NewSize=191k}
    refused: {jdk7: true}
    expect: {young: {max: 64m}}
  enough:
    just_misses: [sizing.young-floor]
    profiles: [jdk7]
    flags: -Xmx96m -XX:NewSize=192k
    expect: {young: {max: 32m}}
---
name: young-fills-the-heap
about: Old is never empty.
flags: -Xms32m -Xmx64m
rows:
  initial:
    rules: [sizing.young-fills-initial]
    flags: -Xmn32m
    refused: {jdk7: true}
    expect: {old: {capacity: 64k}}
  nearly-initial:
    just_misses: [sizing.young-fills-initial]
    flags: -Xmn32640k
    expect: {old: {capacity: 128k}}
  max: {rules: [sizing.young-fills-max], flags: -XX:MaxNewSize=64m, expect: {young: {max: 65472k}}}
  nearly-max:
    just_misses: [sizing.young-fills-max]
    flags: -XX:MaxNewSize=65408k
    expect: {young: {max: 65408k}}
---
name: crowding
about: The default OldSize, 5312k, pushes back a young generation that nearly fills the heap.
flags: -Xms20m -Xmx20m
rows:
  whole-heap:
    rules: [sizing.crowding]
    profiles: [jdk7-jdk21]
    flags: -Xmn20m
    expect: {old: {capacity: {jdk7-jdk8: 64k, jdk11-jdk21: 4288k}}}
  just-fits: {just_misses: [sizing.crowding], flags: -Xmn15168k, expect: {old: {capacity: 5312k}}}
  a-grain-more:
    rules: [sizing.crowding]
    flags: -Xmn15232k
    expect: {old: {capacity: {jdk11-jdk21: 5312k, else: 5248k}}}
---
name: fixed-heap
about: In a heap that cannot grow, jdk8 ignores NewSize and jdk11 ignores NewRatio.
rules: [sizing.fixed-heap]
just_misses: [sizing.initial-young]
flags: -Xms96m -Xmx96m -XX:NewSize=8m
rows:
  up-to-jdk8: {profiles: [jdk7-jdk8], expect: {young: {max: 32m}, old: {capacity: 64m}}}
  from-jdk11:
    just_misses: [sizing.max-young]
    profiles: [jdk11+]
    expect: {young: {max: 8m}, old: {capacity: 88m}}
---
name: adding-up
about: If old cannot take the rest of the initial heap, young does, from jdk11 on.
flags: -Xmx96m -XX:NewSize=8m -XX:SurvivorRatio=2
rows:
  old-is-full:
    rules: [sizing.generations-add-up]
    profiles: [jdk11+]
    flags: -Xms90m
    expect: {eden: {capacity: 13m}, old: {capacity: 64m}}
  heap-falls-short:
    just_misses: [sizing.old]
    profiles: [jdk7-jdk8]
    flags: -Xms90m
    expect: {eden: {capacity: 4m}, old: {capacity: 64m}}
  old-just-fits:
    just_misses: [sizing.generations-add-up]
    flags: -Xms72m
    expect: {eden: {capacity: 4m}, old: {capacity: 64m}}
---
name: young-falls-to-its-minimum
about: A NewSize from the environment that overfills the initial heap leaves young its minimum.
rules: [sizing.generations-add-up, sizing.initial-young]
profiles: [jdk25]
flags: -Xms48m -Xmx192m
environment: {JAVA_TOOL_OPTIONS: -XX:NewSize=64m}
expect: {old: {capacity: 32m}}
---
name: old-size
about: OldSize takes room from young, except on jdk8.
rules: [sizing.old-size]
profiles: [jdk7-jdk21]
flags: -Xms48m -Xmx96m -XX:SurvivorRatio=2
rows:
  large:
    flags: -XX:OldSize=40m
    expect: {eden: {capacity: {jdk8: 8m, else: 4m}}, old: {capacity: {jdk8: 32m, else: 40m}}}
  over-the-initial-heap: {flags: -XX:OldSize=49m, profiles: [jdk7], refused: true}
  small:
    flags: -XX:OldSize=24m
    expect: {eden: {capacity: {jdk7-jdk8: 8m, else: 12m}}, old: {capacity: 24m}}
---
name: cms
about: CMS keeps young to 64m x 1.3 for each thread, unless the user sizes it.
profiles: [jdk7-jdk11]
host: {cpus: 2}
flags: -XX:+UseConcMarkSweepGC -Xms1g -Xmx3g
rows:
  usual: {rules: [sizing.cms-young], expect: {young: {max: 170368k}, old: {capacity: 878208k}}}
  ratio-given: {just_misses: [sizing.cms-young], flags: -XX:NewRatio=2, expect: {young: {max: 1g}}}
---
name: parallel
about: Parallel's generations are multiples of 512k, or of a large page.
flags: -XX:+UseParallelGC
rows:
  rounded-down:
    rules: [sizing.generation-alignment]
    just_misses: [sizing.parallel-rounding]
    profiles: [jdk8+]
    flags: -Xms64m -Xmx64m
    expect: {young: {max: 21m}, old: {max: 43m}}
  rounded-up:
    rules: [sizing.parallel-rounding]
    profiles: [jdk7]
    flags: -Xms64m -Xmx64m
    expect: {young: {max: 22016k}, old: {max: 43m}}
  four-pages:
    rules: [sizing.parallel-pages]
    profiles: [jdk8+]
    flags: -XX:+UseTransparentHugePages -Xms8m -Xmx64m
    expect: {young: {max: 20m}}
  three-pages:
    just_misses: [sizing.parallel-pages]
    profiles: [jdk8+]
    flags: -XX:+UseTransparentHugePages -Xms6m -Xmx64m
    expect: {young: {max: 21m}}
