name: z
about: ZGC rounds its heap to 2m, and sets nothing aside for young.
profiles: [jdk11+]
flags: -XX:+UnlockExperimentalVMOptions
rows:
  rounded: {rules: [sizing.z], flags: -XX:+UseZGC -Xms33m -Xmx65m, expect: {heap: {initial: 34m, max: 66m}}}
  large-cards:
    rules: [sizing.z]
    profiles: [jdk21+]
    flags: -XX:+UseZGC -XX:GCCardSizeInBytes=1024 -Xmx65m
    expect: {heap: {max: 66m}}
  young-raises-initial:
    rules: [sizing.z, sizing.default-initial]
    flags: -XX:+UseZGC -Xmn300m -XX:NewRatio=0
    expect: {heap: {initial: 306m, max: 4g}}
  too-large: {rules: [sizing.z], profiles: [jdk17+], flags: -XX:+UseZGC -Xmx16385g, refused: true}
  serial: {just_misses: [sizing.z], profiles: [jdk21+], flags: -XX:GCCardSizeInBytes=1024 -Xmx65m, expect: {heap: {max: 68m}}}
---
name: shenandoah
about: Shenandoah aims at 2048 regions of 256k to 32m, and rounds its heap to them.
rules: [sizing.shenandoah]
profiles: [jdk17+]
flags: -XX:+UnlockExperimentalVMOptions -XX:+UseShenandoahGC
rows:
  small: {flags: -Xms33555000 -Xmx67108865, expect: {region_size: 256k, heap: {initial: 33024k, max: 65792k}}}
  4g: {flags: -Xmx4g, expect: {region_size: 2m}}
  a-page-short: {flags: -Xmx4194300k, expect: {region_size: 2m, heap: {max: 4g}}}
  8m-short: {flags: -Xmx4088m, expect: {region_size: 1m, heap: {max: 4088m}}}
  largest: {flags: -Xmx200g, expect: {region_size: 32m}}
  ten-regions: {flags: -Xmx2560k, expect: {region_size: 256k}}
  too-few: {flags: -Xmx2559k, refused: true}
  given: {flags: -Xmx1025m -XX:ShenandoahRegionSize=3m, expect: {region_size: 2m, heap: {max: 1026m}}}
  given-too-large: {flags: -Xmx1g -XX:ShenandoahRegionSize=64m, refused: true}
  least-too-small: {flags: -Xmx1g -XX:ShenandoahMinRegionSize=128k, refused: true}
  fewer: {flags: -Xmx1g -XX:ShenandoahTargetNumRegions=100, expect: {region_size: 8m}}
  large-pages: {flags: -Xmx20m -XX:+UseTransparentHugePages, expect: {region_size: 2m}}
  too-few-large-pages: {flags: -Xmx17m -XX:+UseTransparentHugePages, expect: {region_size: 256k, heap: {max: 18m}}}
  generational:
    profiles: [jdk25]
    flags: -Xms33m -Xmx65m -XX:ShenandoahGCMode=generational
    expect: {heap: {initial: 33m, max: 66m}}
---
name: epsilon
about: Epsilon rounds its heap only to a page.
profiles: [jdk11+]
flags: -XX:+UnlockExperimentalVMOptions -Xmx67108865
rows:
  page: {rules: [sizing.epsilon], flags: -XX:+UseEpsilonGC, expect: {heap: {max: 65540k}, reservation: {start: 4g-65540k}}}
  large-page: {rules: [sizing.epsilon], flags: -XX:+UseEpsilonGC -XX:+UseTransparentHugePages, expect: {heap: {max: 66m}}}
  prefix:
    rules: [sizing.epsilon, reservation.prefix]
    flags: -XX:+UseEpsilonGC -Xmx31g
    expect: {reservation: {start: 64g+4k, prefix: 4k}, oops: {mode: disjoint}}
  serial: {just_misses: [sizing.epsilon, sizing.shenandoah], expect: {heap: {max: 66m}}}
---
name: largest-tlab
about: Each of these collectors has a largest TLAB, which a typed TLABSize must not exceed.
profiles: [jdk17+]
flags: -XX:+UnlockExperimentalVMOptions -Xmx64m
expect: {heap: {max: 64m}}
rows:
  z: {just_misses: [sizing.late-limits], flags: -XX:+UseZGC -XX:TLABSize=256k}
  z-2m: {rules: [sizing.late-limits], flags: -XX:+UseZGC -XX:TLABSize=2m, refused: {jdk25: true}}
  z-more: {rules: [sizing.late-limits], flags: -XX:+UseZGC -XX:TLABSize=2049k, refused: true}
  shenandoah: {just_misses: [sizing.late-limits], flags: -XX:+UseShenandoahGC -XX:TLABSize=256k}
  shenandoah-more: {rules: [sizing.late-limits], flags: -XX:+UseShenandoahGC -XX:TLABSize=257k, refused: true}
  epsilon: {just_misses: [sizing.late-limits], flags: -XX:+UseEpsilonGC -XX:TLABSize=4m}
  epsilon-more: {rules: [sizing.late-limits], flags: -XX:+UseEpsilonGC -XX:TLABSize=4097k, refused: true}
