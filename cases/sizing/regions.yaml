name: by-heap
about: G1 aims at 2048 regions, of the minimum heap on jdk7, then of the mean, then of the maximum.
rules: [sizing.region-size]
just_misses: [sizing.given-region-size]
flags: -XX:+UseG1GC -Xms256m
rows:
  2g: {flags: -Xmx2g, expect: {region_size: 1m}}
  past-2g: {flags: -Xmx2097154k, expect: {region_size: {jdk7-jdk11: 1m, jdk17+: 2m}}}
  mean-of-4g: {flags: -Xmx7936m, expect: {region_size: {jdk7: 1m, jdk8-jdk11: 2m, jdk17+: 4m}}}
  minimum-of-4g: {profiles: [jdk7], flags: -Xms4g -Xmx4g, expect: {region_size: 2m}}
---
name: given
about: A given region size is rounded to a power of two, down up to jdk11 and up after.
rules: [sizing.given-region-size]
just_misses: [sizing.region-size]
flags: -XX:+UseG1GC -Xmx256m
rows:
  3m: {flags: -XX:G1HeapRegionSize=3m, expect: {region_size: {jdk7-jdk11: 2m, jdk17+: 4m}}}
  zero: {flags: -XX:G1HeapRegionSize=0, expect: {region_size: {jdk11: 32m, else: 1m}}}
  64m:
    flags: -XX:G1HeapRegionSize=64m
    refused: {jdk11-jdk17: true}
    expect: {region_size: {jdk7-jdk8: 32m, jdk21+: 64m}}
---
name: young
about: G1's young generation can take 60% of the regions, unless a flag bounds it.
profiles: [jdk8+]
flags: -Xmx100m
expect: {young: {max: $young}}
rows:
  usual: {rules: [sizing.g1-young], flags: -XX:+UseG1GC, with: {young: 60m}}
  given: {rules: [sizing.g1-young], flags: -XX:+UseG1GC -Xmn21503k -XX:NewRatio=1, with: {young: 20m}}
  ratio: {rules: [sizing.g1-young], flags: -XX:+UseG1GC -XX:NewRatio=2, with: {young: 33m}}
  serial: {just_misses: [sizing.g1-young], flags: -XX:NewRatio=2, with: {young: 34112k}}
