# Eden is 8m and a TLAB 64k. A `byte[]` has a header of 16 bytes.
name: refill
about: A TLAB is as large as TLABSize and its first object together, and eden counts all of it as used.
rules: [tlab.refill]
flags: -Xms20m -Xmx20m -Xmn10m -XX:TLABSize=64k -XX:-ResizeTLAB
resident: 1m
steps:
  - {new: "byte[1k-16]", as: first}
  - expect: {eden: {used: 65k}}
  - {new: "byte[1k-16]", as: second}
  - expect: {eden: {used: 65k}, objects: {second: {offset: 1k}}}
---
name: reserve
about: Objects fill a TLAB up to its reserve. The next, however small, starts a new one.
rules: [tlab.reserve]
just_misses: [tlab.refill]
flags: -Xms20m -Xmx20m -Xmn10m -XX:TLABSize=64k -XX:-ResizeTLAB
resident: 1m
with: {header: 16}
steps:
  - {new: "byte[1k-$header]"}
  - {new: "byte[64k-$reserve-$header]", as: last}
  - expect: {eden: {used: 65k}, objects: {last: {offset: 1k}}}
  - {new: "byte[0]", as: next}
  - expect: {objects: {next: {offset: 65k}}}
rows:
  usual:
    with: {reserve: {jdk11: 576, else: 16}}
  aligned-to-16:
    flags: -XX:ObjectAlignmentInBytes=16
    with: {reserve: {jdk7-jdk8: 16, jdk11: 576, else: 0}}
  wide-class-pointers:
    profiles: [jdk7, jdk8]
    flags: -XX:-UseCompressedOops
    with: {reserve: 24, header: 24}
  shorter-prefetch:
    profiles: [jdk11]
    flags: -XX:AllocatePrefetchDistance=192
    with: {reserve: 512}
  compact-headers:
    profiles: [jdk25]
    flags: -XX:+UseCompactObjectHeaders
    with: {reserve: 0, header: 12}
---
name: reserve-is-not-for-objects
about: An object that reaches one word into the reserve is allocated outside the TLAB.
just_misses: [tlab.reserve]
flags: -Xms20m -Xmx20m -Xmn10m -XX:TLABSize=64k -XX:-ResizeTLAB
resident: 1m
with: {reserve: {jdk11: 576, else: 16}}
steps:
  - {new: "byte[1k-16]"}
  - {new: "byte[64k-$reserve-8]", as: object}
  - expect: {eden: {used: 129k-$reserve+8}, objects: {object: {offset: 65k}}}
---
name: waste-limit
about: A TLAB with more than 1k free is kept, and each object that goes past it raises that limit by 32.
flags: -Xms20m -Xmx20m -Xmn10m -XX:TLABSize=64k -XX:-ResizeTLAB
resident: 1m
with: {reserve: {jdk11: 576, else: 16}}
steps:
  - {new: "byte[1k-16]"}
  - {new: "byte[64k-$reserve-$free-16]"}
  - {new: "byte[2k-16]"}
  - expect: {eden: {used: $after_one}}
  - {new: "byte[2k-16]"}
  - expect: {eden: {used: $after_two}}
rows:
  at-the-limit:
    just_misses: [tlab.waste-limit]
    with: {free: 1024, after_one: 131k, after_two: 131k}
  one-word-over:
    rules: [tlab.waste-limit]
    with: {free: 1032, after_one: 67k, after_two: 133k}
  at-the-raised-limit:
    rules: [tlab.waste-limit]
    with: {free: 1056, after_one: 67k, after_two: 133k}
  over-the-raised-limit:
    rules: [tlab.waste-limit]
    with: {free: 1064, after_one: 67k, after_two: 69k}
---
name: last
about: The last TLAB takes what is left of eden, if that holds the object and the reserve.
flags: -Xms20m -Xmx20m -Xmn10m -XX:TLABSize=64k -XX:-ResizeTLAB
resident: 1m
with: {reserve: {jdk11: 576, else: 16}}
steps:
  - {new: "byte[8m-64k-$left-16]"}
  - {new: "byte[64k-$reserve-16]"}
  - expect: {eden: {used: 8m-$left}}
  - {new: "byte[$size-16]"}
expect: {collections: {young: 0, full: 0}, eden: {used: $used}}
rows:
  holds-the-reserve:
    rules: [tlab.last]
    with: {left: 4096, size: {jdk11: 4k-576, else: 4k-16}, used: 8m}
  one-word-short:
    just_misses: [tlab.last]
    with: {left: 4096, size: {jdk11: 4k-568, else: 4k-8}, used: {jdk11: 8m-568, else: 8m-8}}
  at-the-minimum:
    rules: [tlab.last]
    with: {left: 2048, size: 1k, used: 8m}
  under-the-minimum:
    rules: [tlab.last]
    with: {left: 2040, size: 1k, used: {jdk7-jdk8: 8m, else: 8m-2040+1k}}
---
name: bypasses-pretenuring
about: An object that gets a new TLAB is in eden, whatever PretenureSizeThreshold says.
flags: -Xms20m -Xmx20m -Xmn10m -XX:TLABSize=64k -XX:-ResizeTLAB -XX:PretenureSizeThreshold=1m
resident: 1m
steps:
  - {repeat: $small_objects, steps: [{new: "byte[0]"}]}
  - {new: "byte[2m-16]", as: large}
expect: {objects: {large: {space: $space}}}
rows:
  with-no-tlab-to-keep:
    rules: [tlab.bypasses-pretenuring]
    with: {small_objects: 0, space: eden}
  with-a-tlab-to-keep:
    just_misses: [tlab.bypasses-pretenuring]
    with: {small_objects: 1, space: old}
---
name: retire
about: A collection ends every TLAB and keeps none of its free space. The object that caused it gets no TLAB.
rules: [tlab.retire]
flags: -Xms20m -Xmx20m -Xmn10m -XX:TLABSize=64k -XX:-ResizeTLAB
resident: 1m
steps:
  - {new: "byte[1k-16]", as: survivor}
  - {new: "byte[5m-16]"}
  - {new: "byte[5m-16]"}
  - expect: {collections: {young: 1, full: 0}, eden: {used: 5m}, from: {used: 1k}}
  - {new: "byte[1k-16]", as: next}
  - expect: {eden: {used: 5m+65k}, objects: {next: {offset: 5m}}}
