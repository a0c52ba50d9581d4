name: z
about: ZGC never compresses oops, but its default heap is capped as if it did.
profiles: [jdk11+]
host: {memory: 256g}
flags: -XX:+UnlockExperimentalVMOptions -Xms64m
rows:
  default: {rules: [oops.z], flags: -XX:+UseZGC, expect: {oops: {mode: "off"}, heap: {max: 30718m}}}
  asked-for: {rules: [oops.z], flags: -XX:+UseZGC -XX:+UseCompressedOops -Xmx1g, expect: {oops: {mode: "off"}}}
  turned-off: {rules: [oops.z], flags: -XX:+UseZGC -XX:-UseCompressedOops, expect: {heap: {max: 32g}}}
  epsilon: {just_misses: [oops.z], flags: -XX:+UseEpsilonGC, expect: {oops: {mode: zero-based}, heap: {max: 30718m}}}
---
name: shenandoah
about: Under Shenandoah, narrow oops leave room for its largest region.
profiles: [jdk17+]
flags: -XX:+UnlockExperimentalVMOptions -XX:+UseShenandoahGC -Xms64m
rows:
  largest:
    just_misses: [oops.largest-heap]
    flags: -Xmx32736m
    expect: {oops: {mode: disjoint}, reservation: {start: 64g+8m, prefix: 8m}}
  one-byte-more: {rules: [oops.largest-heap], flags: -Xmx34326183937, expect: {oops: {mode: "off"}}}
  smaller-regions:
    just_misses: [oops.largest-heap]
    flags: -Xmx32764m -XX:ShenandoahMaxRegionSize=4m
    expect: {oops: {mode: disjoint}}
---
name: layouts
about: Objects grow under ZGC, whose references are wide, and not under Shenandoah or Epsilon.
flags: -XX:+UnlockExperimentalVMOptions -Xmx256m
classes:
  Line: {fields: {mask: int, from: ref, to: ref}}
rows:
  z:
    rules: [oops.z]
    profiles: [jdk11+]
    flags: -XX:+UseZGC
    expect: {layout: {Line: {size: {jdk11: 40, else: 32}}, "ref[3]": {size: {jdk11: 48, else: 40}}}}
  z-generational:
    rules: [oops.z]
    profiles: [jdk21]
    flags: -XX:+UseZGC -XX:+ZGenerational
    expect: {layout: {Line: {size: 32}, "ref[3]": {size: 40}}}
  shenandoah:
    rules: [oops.compressed]
    profiles: [jdk17+]
    flags: -XX:+UseShenandoahGC
    expect: {layout: {Line: {size: 24}, "ref[3]": {size: 32}}}
  epsilon:
    rules: [oops.compressed]
    profiles: [jdk11+]
    flags: -XX:+UseEpsilonGC
    expect: {layout: {Line: {size: 24}, "ref[3]": {size: 32}}}
