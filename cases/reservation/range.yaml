name: size
about: The range is the maximum heap, rounded up. jdk7 adds its permanent generation.
flags: -Xms32m
rows:
  aligned:
    just_misses: [reservation.alignment]
    flags: -Xmx64m
    expect: {reservation: {size: {jdk7: 146m, else: 64m}}}
  one-byte-more:
    rules: [reservation.alignment]
    flags: -Xmx67108865
    expect: {reservation: {size: {jdk7: 148m, else: 66m}}}
---
name: larger-pages
about: A page of the card table covers 512 pages of heap, so 64k pages align the heap and its prefix to 32m.
rules: [reservation.alignment, reservation.prefix]
profiles: [jdk11+]
host: {page_size: 64k}
flags: -Xms32m -Xmx65m -XX:HeapBaseMinAddress=40961m
expect: {reservation: {start: 41024m, size: 96m, prefix: 32m}}
---
name: large-pages
about: A large page that is in use raises the alignment, and with it the size.
flags: -Xms256m -Xmx1500m
host: {large_page_size: 16m}
rows:
  in-use:
    rules: [reservation.large-pages]
    flags: -XX:+UseLargePages
    expect: {heap: {max: 1504m}}
  placed:
    profiles: [jdk8+]
    rules: [reservation.large-pages]
    flags: -XX:+UseLargePages -XX:HeapBaseMinAddress=40961m
    expect: {reservation: {size: 1504m, prefix: 16m, start: {jdk8: 40976m, else: 40992m}}}
  transparent:
    rules: [reservation.large-pages]
    flags: -XX:+UseTransparentHugePages
    expect: {heap: {max: {jdk7-jdk11: 1504m, jdk17+: 1500m}}}
  larger-on-request:
    rules: [reservation.large-pages]
    flags: -XX:+UseLargePages -XX:LargePageSizeInBytes=1g
    expect: {heap: {max: {jdk7-jdk11: 1504m, jdk17+: 2g}}}
  smaller-on-request:
    rules: [reservation.large-pages]
    flags: -XX:+UseLargePages -XX:LargePageSizeInBytes=2m
    expect: {heap: {max: {jdk7-jdk11: 1504m, jdk17+: 1500m}}}
  not-asked-for:
    just_misses: [reservation.large-pages]
    expect: {heap: {max: 1500m}}
  forbidden:
    just_misses: [reservation.large-pages]
    flags: -XX:+UseTransparentHugePages -XX:-UseLargePages
    expect: {heap: {max: 1500m}}
---
name: large-pages-on-a-host-with-none
about: Parallel rounds its young generation to a large page if it expects one, and otherwise to 512k.
profiles: [jdk8+]
flags: -XX:+UseParallelGC -Xms200m -Xmx200m
expect: {young: {max: $young}}
rows:
  transparent: {rules: [reservation.no-pool], flags: -XX:+UseTransparentHugePages, with: {young: 66m}}
  presumed: {profiles: [jdk8-jdk11], rules: [reservation.no-pool], flags: -XX:+UseLargePages, with: {young: 66m}}
  found-wanting: {profiles: [jdk17+], just_misses: [reservation.no-pool], flags: -XX:+UseLargePages, with: {young: 68096k}}
  tested-first: {profiles: [jdk8-jdk21], just_misses: [reservation.no-pool], flags: -XX:+UseHugeTLBFS, with: {young: 68096k}}
---
name: commit
about: Only the initial size is committed, so the maximum may exceed the host's memory.
flags: -Xms32m -Xmn8m
expect: {old: {capacity: 24m, max: $old}}
rows:
  in-part: {rules: [reservation.commit], flags: -Xmx100g, with: {old: 102392m}}
  in-full: {just_misses: [reservation.commit], flags: -Xmx32m, with: {old: 24m}}
---
name: prefix
about: A heap has a prefix only if it has narrow oops and ends beyond their reach.
flags: -Xms32m -Xmx$max -XX:HeapBaseMinAddress=31g
with: {max: {jdk7: 944m, else: 1026m}}
rows:
  ends-at-32g:
    just_misses: [reservation.prefix]
    with: {max: {jdk7: 942m, else: 1g}}
    expect: {reservation: {start: 31g, prefix: 0}}
  ends-above:
    rules: [reservation.prefix]
    expect: {reservation: {start: {jdk7-jdk8: 31g, else: 31746m}, prefix: 2m}}
  wide-oops:
    just_misses: [reservation.prefix]
    flags: -XX:-UseCompressedOops
    expect: {reservation: {prefix: 0}}
---
name: no-room
about: A heap that fits nowhere is refused.
rules: [reservation.no-room]
refused: true
flags: -Xms32m
rows:
  beyond-the-address-space: {flags: -Xmx204800g}
  beyond-32-bits: {host: {bits: 32, memory: 2g}, flags: -Xmx3g}
  only-request-fails: {host: {failed_requests: [1]}, flags: -Xmx64m -XX:-UseCompressedOops}
  every-request-fails:
    host: {failed_requests: {jdk7-jdk8: [1], else: [1, 2, 3, 4]}}
    flags: -Xmx31g
---
name: last-request-is-granted
about: A heap starts if any request is granted, even the last.
just_misses: [reservation.no-room]
rules: [reservation.anywhere]
profiles: [jdk11+]
host: {failed_requests: [1, 2, 3]}
flags: -Xms32m -Xmx31g
expect: {oops: {mode: heap-based}, reservation: {size: 31g, prefix: 2m}}
