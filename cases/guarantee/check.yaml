# Eden is 8m and each survivor space 1m. A `byte[]` has a header of 16 bytes.
# A declined young collection is followed by a full one, which is how these cases see it.
name: room-in-old
about: A young collection runs if old has room for the forecast, or for all that young holds.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[$promoted-16]", as: kept}
  - {new: "byte[1k-16]", as: survivor}
  - {new: "byte[$young-1k-16]"}
  - expect: {collections: {young: 1, full: 0}, old: {used: 1m+$promoted}}
  - {new: "byte[5m-16]"}
rows:
  for-the-forecast:
    rules: [guarantee.check]
    just_misses: [guarantee.declined]
    with: {promoted: 4608k, young: 6m}
    expect: {collections: {young: 2, full: 0}}
  short-of-the-forecast:
    rules: [guarantee.declined]
    just_misses: [guarantee.check]
    with: {promoted: 4608k+8, young: 6m}
    expect: {collections: {young: {jdk25: 1, else: 2}, full: 1}}
  for-all-of-young:
    rules: [guarantee.check]
    with: {promoted: 5m, young: 4m}
    expect: {collections: {young: 2, full: 0}}
  short-of-all-of-young:
    just_misses: [guarantee.check]
    with: {promoted: 5m, young: 4m+8}
    expect: {collections: {young: {jdk25: 1, else: 2}, full: 1}}
  not-yet-committed:
    rules: [guarantee.check]
    flags: -Xmx22m
    with: {promoted: 5m, young: 6m}
    expect: {collections: {young: 2, full: 0}, old: {capacity: 10m}}
---
name: forecast
about: Promotions of 2m and 4m average 3m and deviate by 0.5m, so they forecast 4.5m.
rules: [guarantee.average]
flags: -Xms22m -Xmx22m -Xmn10m -XX:-UseTLAB
resident: 6m-$room
steps:
  - {new: "byte[2m-16]", as: first}
  - {new: "byte[5m-16]"}
  - {new: "byte[4m-16]", as: second}
  - {new: "byte[8m-16]"}
  - expect: {collections: {young: 2, full: 0}, old: {used: 12m-$room}}
  - {new: "byte[8m-16]"}
expect: {collections: {full: $full}}
rows:
  room-for-it: {with: {room: 4718592, full: 0}}
  one-word-short: {with: {room: 4718584, full: 1}}
---
name: forecast-after-an-idle-collection
about: A sample of zero lowers the average of 2m and 4m, but leaves their deviation.
rules: [guarantee.average]
flags: -Xms22m -Xmx22m -Xmn10m -XX:-UseTLAB
resident: 6m-$room
steps:
  - {new: "byte[2m-16]", as: first}
  - {new: "byte[5m-16]"}
  - {new: "byte[4m-16]", as: second}
  - {new: "byte[2m-16]"}
  - {new: "byte[3m-16]"}
  - {new: "byte[8m-16]"}
  - expect: {collections: {young: 3, full: 0}, old: {used: 12m-$room}}
  - {new: "byte[8m-16]"}
expect: {collections: {full: $full}}
rows:
  room-for-it: {with: {room: 3680504, full: 0}}
  one-word-short: {with: {room: 3680496, full: 1}}
---
name: least-weight
about: The twelfth sample weighs 10 percent, not a twelfth.
rules: [guarantee.average]
flags: -Xms22m -Xmx22m -Xmn10m -XX:-UseTLAB
resident: 4m-$room
steps:
  - {repeat: 11, steps: [{new: "byte[8m-16]"}]}
  - {new: "byte[8m-16]", as: kept}
  - {new: "byte[8m-16]"}
  - expect: {collections: {young: 12, full: 0}, old: {used: 12m-$room}}
  - {new: "byte[8m-16]"}
expect: {collections: {full: $full}}
rows:
  room-for-it: {with: {room: 3103792, full: 0}}
  one-word-short: {with: {room: 3103784, full: 1}}
---
name: what-is-sampled
about: Only jdk25 counts what a requested collection moves to old as a promotion.
rules: [guarantee.samples]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[5m-16]", as: kept}
  - {gc: $kind}
  - {repeat: 2, steps: [{new: "byte[6m-16]"}]}
rows:
  full:
    with: {kind: full}
    expect: {collections: {young: {jdk25: 0, else: 1}, full: {jdk25: 2, else: 1}}}
  young:
    with: {kind: young}
    expect: {collections: {young: {jdk25: 1, else: 2}, full: {jdk25: 1, else: 0}}}
---
name: a-decline-lowers-the-forecast
about: The pause in which the guarantee fails is a sample of zero, so the next young collection runs.
rules: [guarantee.samples, guarantee.declined]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[5m-16]", as: kept}
  - {repeat: 2, steps: [{new: "byte[6m-16]"}]}
  - expect: {collections: {young: {jdk25: 1, else: 2}, full: 1}}
  - {new: "byte[6m-16]"}
  - expect: {collections: {young: {jdk25: 2, else: 3}, full: 1}}
