name: switched-off
about: The flag turns compressed oops off in a heap of any size.
just_misses: [oops.compressed]
flags: -Xms32m -Xmx32m -XX:-UseCompressedOops
expect: {oops: {mode: "off"}}
---
name: largest
about: The largest heap with compressed oops leaves room for the coarsest prefix that its collector could need.
just_misses: [oops.largest-heap]
flags: -Xms32m -Xmx$max
expect: {oops: {mode: {jdk7-jdk8: heap-based, else: disjoint}}}
rows:
  serial: {flags: -XX:+UseSerialGC, with: {max: {jdk7: 34270399696, else: 32766m}}}
  g1: {flags: -XX:+UseG1GC, with: {max: {jdk7: 34238942416, jdk21: 32256m, else: 32736m}}}
  coarser-objects: {flags: -XX:ObjectAlignmentInBytes=16, with: {max: {jdk7: 68630138064, else: 65534m}}}
---
name: one-byte-more
about: One byte more turns compressed oops off, even if they are asked for.
rules: [oops.largest-heap]
flags: -Xms32m -Xmx$max -XX:+UseCompressedOops
expect: {oops: {mode: "off"}}
rows:
  serial: {flags: -XX:+UseSerialGC, with: {max: {jdk7: 34270399697, else: 34357641217}}}
  g1: {flags: -XX:+UseG1GC, with: {max: {jdk7: 34238942417, jdk21: 33822867457, else: 34326183937}}}
  g1-with-given-regions: {profiles: [jdk25], flags: -XX:+UseG1GC -XX:G1HeapRegionSize=4m, with: {max: 33822867457}}
  coarser-objects: {flags: -XX:ObjectAlignmentInBytes=16, with: {max: {jdk7: 68630138065, else: 68717379585}}}
