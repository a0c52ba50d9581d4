name: by-memory
about: The default heap is a quarter of memory, but half of a small host and never in between.
expect: {heap: {initial: $initial, max: $max}}
rows:
  16g:
    rules: [sizing.default-max, sizing.default-initial]
    just_misses: [sizing.aggressive-heap, sizing.ram-share, sizing.compressed-cap]
    with: {initial: 256m, max: 4g}
  512m: {just_misses: [sizing.small-host], host: {memory: 512m}, with: {initial: 8m, max: 128m}}
  256m:
    rules: [sizing.small-host, sizing.default-initial]
    host: {memory: 256m}
    with: {initial: {jdk7: 6815736, else: 8m}, max: 126m}
  128m:
    rules: [sizing.small-host]
    host: {memory: 128m}
    with: {initial: {jdk7: 6815736, else: 8m}, max: 64m}
---
name: given
about: -Xms and -Xmx leave the RAM flags nothing to say.
rules: [sizing.given-heap]
just_misses: [sizing.default-max, sizing.default-initial]
flags: -Xms32m -Xmx64m -XX:MaxRAM=8g -XX:ErgoHeapSizeLimit=16m
expect: {heap: {initial: 32m, max: 64m}}
---
name: memory
about: Shares are taken of MaxRAM, or of at most 128g.
flags: -Xms32m -XX:-UseCompressedOops
rows:
  max-ram: {rules: [sizing.memory], flags: -XX:MaxRAM=2g, expect: {heap: {max: 512m}}}
  huge-host: {rules: [sizing.memory], host: {memory: 256g}, expect: {heap: {max: 32g}}}
  large-host: {just_misses: [sizing.memory], host: {memory: 127g}, expect: {heap: {max: 32512m}}}
---
name: shares
about: Each share has a fraction and a percentage, and the percentage wins.
rules: [sizing.ram-share]
host: {memory: 4g}
rows:
  fractions:
    profiles: [jdk7-jdk21]
    flags: -XX:MaxRAMFraction=2 -XX:InitialRAMFraction=32
    expect: {heap: {initial: 128m, max: 2g}}
  both:
    profiles: [jdk8-jdk21]
    flags: -XX:MaxRAMPercentage=75.0 -XX:MaxRAMFraction=2
    expect: {heap: {max: 3g}}
  min-is-a-maximum:
    profiles: [jdk8+]
    flags: -XX:MinRAMPercentage=2.5 -XX:InitialRAMPercentage=0.5
    expect: {heap: {initial: 22m, max: 104m}}
---
name: limit
about: ErgoHeapSizeLimit caps the default, and -Xms raises it again.
rows:
  capped:
    rules: [sizing.heap-limit]
    just_misses: [sizing.initial-raises-max]
    flags: -XX:ErgoHeapSizeLimit=1g -Xms1022m
    expect: {heap: {max: 1g}}
  raised:
    rules: [sizing.initial-raises-max]
    flags: -XX:ErgoHeapSizeLimit=1g -Xms1026m
    expect: {heap: {max: 1026m}}
  above-the-default:
    just_misses: [sizing.heap-limit]
    flags: -XX:ErgoHeapSizeLimit=4098m
    expect: {heap: {max: 4g}}
---
name: compressed-cap
about: A default heap stays zero-based, unless a RAM flag asks for more on jdk17 or later.
host: {memory: 128g}
flags: -Xms32m
rows:
  no-ram-flag:
    rules: [sizing.compressed-cap]
    just_misses: [sizing.ram-flags-lift-caps]
    expect: {heap: {max: {jdk7: 30636m, else: 30718m}}, oops: {mode: zero-based}}
  ram-flag:
    rules: [sizing.ram-flags-lift-caps]
    profiles: [jdk17+]
    host: {memory: 256g}
    flags: -XX:MaxRAMPercentage=25.0
    expect: {heap: {max: 64g}, oops: {mode: "off"}}
  ram-flag-and-oops:
    just_misses: [sizing.ram-flags-lift-caps]
    profiles: [jdk8+]
    flags: -XX:MaxRAMPercentage=25.0 -XX:+UseCompressedOops
    expect: {heap: {max: 30718m}}
---
name: aggressive-heap
about: AggressiveHeap takes half of memory, and gives young three eighths.
rules: [sizing.aggressive-heap]
flags: -XX:+AggressiveHeap
rows:
  alone:
    host: {memory: 1g}
    expect: {collector: parallel, heap: {max: {jdk7: 430m, else: 512m}}}
  before-a-maximum:
    host: {memory: 1g}
    flags: -Xmx256m
    refused: {jdk7: true}
    expect: {young: {max: 96m}}
  small-host: {host: {memory: 255m}, refused: true}
---
name: 32-bit
about: A 32-bit JVM takes shares of at most 4g, and has no flags for narrow oops.
host: {bits: 32}
rows:
  defaults: {rules: [sizing.32-bit], expect: {heap: {initial: 64m, max: 1g}}}
  small-host: {rules: [sizing.32-bit], host: {memory: 256m}, expect: {heap: {max: 96m}}}
  narrow-oops: {rules: [sizing.32-bit], flags: -XX:+UseCompressedOops, refused: true}
  64-bit:
    just_misses: [sizing.32-bit]
    host: {bits: 64}
    flags: -XX:+UseCompressedOops
    expect: {heap: {max: 4g}}
