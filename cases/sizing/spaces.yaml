name: survivors
about: SurvivorRatio is eden to one survivor space.
flags: -Xms64m -Xmx64m
expect: {eden: {capacity: $eden, max: $eden}, from: {capacity: $survivor}, to: {capacity: $survivor}}
rows:
  usual:
    rules: [sizing.survivors]
    just_misses: [sizing.parallel-survivors]
    flags: -Xmn10m
    with: {eden: 8m, survivor: 1m}
  rounded: {rules: [sizing.survivors], flags: -Xmn10176k, with: {eden: 8256k, survivor: 960k}}
  one-grain:
    rules: [sizing.survivors]
    flags: -Xmn10m -XX:SurvivorRatio=1000
    with: {eden: 10112k, survivor: 64k}
---
name: eden-cap
about: From jdk17 on, a smaller young generation does not get a larger eden.
flags: -Xms32m -Xmx64m -XX:MaxNewSize=10m
rows:
  over:
    rules: [sizing.eden-cap]
    profiles: [jdk17+]
    flags: -XX:NewSize=10176k
    expect:
      eden: {capacity: {jdk17: 8m, else: 8128k}, max: 8m}
      from: {capacity: {jdk17: 992k, else: 1m}}
  at-the-cap:
    just_misses: [sizing.eden-cap]
    flags: -XX:NewSize=10112k
    expect: {eden: {capacity: 8m, max: 8m}, from: {capacity: 960k}}
---
name: parallel
about: Parallel starts at 6:1:1, with adaptive sizing or without, unless SurvivorRatio is given.
rules: [sizing.parallel-survivors]
flags: -XX:+UseParallelGC -Xms128m -Xmx128m -Xmn40m
rows:
  adaptive:
    just_misses: [sizing.survivors]
    expect: {eden: {capacity: 30m, max: 39m}, from: {capacity: 5m, max: 13m}}
  not-adaptive:
    flags: -XX:-UseAdaptiveSizePolicy
    expect: {eden: {capacity: 30m, max: 30m}, from: {capacity: 5m, max: 5m}}
  ratio-given:
    flags: -XX:SurvivorRatio=8
    expect: {eden: {capacity: 32m}, from: {capacity: 4m, max: 4m}}
