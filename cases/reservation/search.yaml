name: free-address-space
about: A heap goes to the top of the cheapest range that holds it above 2g.
flags: -Xms32m -Xmx$max
expect: {reservation: {start: $start}}
rows:
  small:
    rules: [reservation.unscaled]
    just_misses: [reservation.base-min]
    with: {max: {jdk7: 942m, else: 1g}, start: 3g}
  too-large-for-4g:
    rules: [reservation.zero-based]
    just_misses: [reservation.unscaled]
    with: {max: {jdk7: 1968m, else: 2050m}, start: {jdk8-jdk21: 29694m, else: 30718m}}
  fills-32g:
    rules: [reservation.zero-based]
    just_misses: [reservation.anywhere, reservation.disjoint]
    with: {max: {jdk7: 30638m, else: 30g}, start: 2g}
  too-large-for-32g:
    profiles: [jdk11+]
    rules: [reservation.disjoint]
    just_misses: [reservation.zero-based]
    with: {max: 30722m, start: 65538m}
---
name: anywhere
about: A heap with no address to try lies wherever the system puts it, above 32g.
rules: [reservation.anywhere]
flags: -Xms32m
expect: {reservation: {start: 32g..}}
rows:
  wide-oops: {flags: -Xmx64m -XX:-UseCompressedOops}
  too-large-for-32g: {profiles: [jdk7-jdk8], flags: -Xmx31g, expect: {oops: {mode: heap-based}}}
---
name: class-space
about: A zero-based heap leaves room above it for the classes, if it can and they would be in reach.
profiles: [jdk8-jdk21]
flags: -Xms32m
expect: {reservation: {start: $start}}
rows:
  just-fits: {rules: [reservation.class-space], flags: -Xmx29g, with: {start: 2g}}
  does-not-fit: {just_misses: [reservation.class-space], flags: -Xmx29698m, with: {start: 3070m}}
  smaller:
    rules: [reservation.class-space]
    flags: -Xmx8g -XX:CompressedClassSpaceSize=101m
    with: {start: {jdk8-jdk11: 24474m, else: 24464m}}
  bounded-by-metaspace:
    rules: [reservation.class-space]
    flags: -Xmx8g -XX:MaxMetaspaceSize=250m
    with: {start: {jdk8-jdk11: 24334m, else: 24368m}}
  wide-class-pointers:
    just_misses: [reservation.class-space]
    flags: -Xmx8g -XX:-UseCompressedClassPointers
    with: {start: 24g}
  out-of-reach:
    just_misses: [reservation.class-space]
    flags: -Xmx8g -XX:ObjectAlignmentInBytes=16
    with: {start: 56g}
---
name: given-address
about: HeapBaseMinAddress, once given, is where the heap is tried first.
rules: [reservation.base-min]
flags: -Xms32m -Xmx$max -XX:HeapBaseMinAddress=$floor
with: {max: {jdk7: 942m, else: 1g}}
rows:
  default-value: {with: {floor: 2g}, expect: {reservation: {start: 2g}}}
  rounded-up: {with: {floor: 8589934593}, expect: {reservation: {start: 8194m}}}
  with-a-prefix: {with: {floor: 40g}, expect: {reservation: {start: {jdk7-jdk8: 40g, else: 40962m}}}}
  zero: {with: {floor: 0}, expect: {oops: {mode: {jdk7-jdk8: heap-based, else: unscaled}}}}
---
name: one-try
about: A page in the way costs the heap its mode, though there is room lower down.
profiles: [jdk7-jdk8]
flags: -Xms32m -Xmx$max
with: {max: {jdk7: 942m, else: 1g}}
rows:
  unscaled-is-taken:
    rules: [reservation.one-try]
    host: {occupied: [{start: 4194300k, size: 4k}]}
    expect: {reservation: {start: {jdk7: 31g, else: 30g}}}
  neighbours-are-taken:
    just_misses: [reservation.one-try]
    host: {occupied: [{start: 3145724k, size: 4k}, {start: 4g, size: 4k}]}
    expect: {reservation: {start: 3g}}
  given-address-is-taken:
    rules: [reservation.one-try]
    flags: -XX:HeapBaseMinAddress=2g
    host: {occupied: [{start: 2g, size: 4k}]}
    expect: {reservation: {start: {jdk7: 31g, else: 30g}}}
  only-try-is-taken:
    rules: [reservation.one-try, reservation.anywhere]
    flags: -XX:HeapBaseMinAddress=8g
    host: {occupied: [{start: 8g, size: 4k}]}
    expect: {oops: {mode: heap-based}}
---
name: steps
about: A heap whose first place is taken steps down the range before it gives up its mode.
profiles: [jdk11+]
flags: -Xms32m -Xmx1g
expect: {reservation: {start: $start}}
rows:
  neighbours-are-taken:
    just_misses: [reservation.search-steps]
    host: {occupied: [{start: 3145724k, size: 4k}, {start: 4g, size: 4k}]}
    with: {start: 3g}
  second:
    rules: [reservation.search-steps]
    host: {occupied: [{start: 4194300k, size: 4k}]}
    with: {start: {jdk25: 2560m, else: 2730m}}
  third:
    rules: [reservation.search-steps]
    host: {occupied: [{start: 3412m, size: 4k}]}
    with: {start: {jdk25: 2g, else: 2388m}}
  no-fourth:
    profiles: [jdk11-jdk21]
    rules: [reservation.search-steps]
    host: {occupied: [{start: 3410m, size: 4k}]}
    with: {start: 30g}
  more-steps:
    rules: [reservation.search-steps]
    flags: -XX:HeapSearchSteps=4
    host: {occupied: [{start: 3080m, size: 4k}]}
    with: {start: {jdk25: 2052m, else: 2g}}
  one-step:
    rules: [reservation.search-steps]
    flags: -XX:HeapSearchSteps=1
    host: {occupied: [{start: 3g, size: 4k}]}
    with: {start: {jdk25: 31g, else: 2g}}
  zero-based-second:
    rules: [reservation.search-steps]
    host: {occupied: [{start: 2g, size: 2g}, {start: 30g, size: 2g}]}
    with: {start: {jdk25: 17g, else: 21g}}
  given-address-is-taken:
    rules: [reservation.search-steps]
    flags: -XX:HeapBaseMinAddress=2g
    host: {occupied: [{start: 2g, size: 4k}]}
    with: {start: 3g}
  request-fails:
    rules: [reservation.search-steps]
    host: {failed_requests: [1]}
    with: {start: {jdk25: 2560m, else: 2730m}}
---
name: disjoint-bases
about: The disjoint bases are tried in order, as far as the number of steps allows.
profiles: [jdk11+]
flags: -Xms32m -Xmx31g
host: {occupied: [{start: 64g, size: 4k}]}
rules: [reservation.disjoint]
rows:
  second: {expect: {oops: {mode: disjoint, base: 96g}}}
  passed-over:
    flags: -Xmx63g -XX:ObjectAlignmentInBytes=16
    expect: {oops: {mode: disjoint, base: 128g}}
  last-serves-anyway:
    flags: -Xmx63g -XX:ObjectAlignmentInBytes=16 -XX:HeapSearchSteps=2
    expect: {oops: {mode: heap-based, base: 96g}}
  out-of-steps:
    rules: [reservation.anywhere]
    flags: -XX:HeapSearchSteps=1
    expect: {oops: {mode: heap-based, base: 1t..}}
