name: order
about: The initial heap cannot exceed the maximum, even by what rounding would hide.
rows:
  equal:
    just_misses: [sizing.heap-order, sizing.heap-alignment]
    flags: -Xms64m -Xmx64m
    expect: {heap: {initial: 64m, max: 64m}}
  a-byte-over: {rules: [sizing.heap-order], flags: -Xms64m -Xmx67108863, refused: true}
  minimum-over-initial:
    rules: [sizing.heap-order]
    flags: -Xms64m -XX:InitialHeapSize=63m
    refused: {jdk7: true, jdk21+: true}
    expect: {heap: {initial: 64m}}
  minimum-over-rounded-initial:
    rules: [sizing.heap-order]
    flags: -Xms64m -XX:InitialHeapSize=33m
    refused: {jdk8: false, else: true}
    expect: {heap: {initial: 34m}}
---
name: smallest
about: An initial heap has at least 1m.
profiles: [jdk8+]
flags: -Xmx64m
rows:
  a-byte-short: {rules: [sizing.smallest-heap], flags: -Xms1048575, refused: true}
  no-unit: {rules: [sizing.smallest-heap], profiles: [jdk7+], flags: -Xms512, refused: true}
  enough: {just_misses: [sizing.smallest-heap], flags: -Xms1m, expect: {heap: {initial: 2m}}}
---
name: alignment
about: The heap is rounded up to what one page of the card table covers.
rules: [sizing.heap-alignment]
rows:
  a-byte-over:
    flags: -Xms33554433 -Xmx67108865
    expect: {heap: {initial: {jdk7: 33554433, else: 34m}, max: 66m}}
  small-cards:
    profiles: [jdk21+]
    flags: -Xmx67108865 -XX:GCCardSizeInBytes=128
    expect: {heap: {max: 66048k}}
  regions:
    profiles: [jdk8+]
    flags: -XX:+UseG1GC -XX:G1HeapRegionSize=16m -Xms33m -Xmx65m
    expect: {heap: {initial: 48m, max: 80m}}
---
name: permanent
about: jdk7 reserves its permanent generation with the heap.
profiles: [jdk7]
flags: -Xmx64m
rows:
  usual: {rules: [sizing.permanent], expect: {reservation: {size: 146m}}}
  raised: {rules: [sizing.permanent], flags: -XX:PermSize=129m, expect: {reservation: {size: 192m}}}
  too-small: {rules: [sizing.permanent], flags: -XX:PermSize=1023k, refused: true}
  gone: {just_misses: [sizing.permanent], profiles: [jdk8], expect: {reservation: {size: 64m}}}
---
name: cms-needs-old
about: On jdk11, CMS refuses an old generation that cannot grow to 1m.
profiles: [jdk11]
flags: -XX:+UseConcMarkSweepGC -Xms32m -Xmx64m -XX:NewSize=31m
rows:
  short: {rules: [sizing.late-limits], flags: -XX:MaxNewSize=64576k, refused: true}
  enough: {just_misses: [sizing.late-limits], flags: -XX:MaxNewSize=63m, expect: {old: {max: 1m}}}
---
name: late-limits
about: From jdk11 on, a survivor space's share must be at least one grain of the heap.
profiles: [jdk11+]
flags: -XX:+UseG1GC -Xmx64m
rows:
  ratio: {rules: [sizing.late-limits], flags: -XX:SurvivorRatio=65, refused: true}
  tlab: {rules: [sizing.late-limits], flags: -XX:TLABSize=513k, refused: true}
  at-the-limits:
    just_misses: [sizing.late-limits]
    flags: -XX:SurvivorRatio=64 -XX:TLABSize=512k
    expect: {heap: {max: 64m}}
