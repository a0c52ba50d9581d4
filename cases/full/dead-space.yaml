# Old is 10m, so 512k of it may stay dead. Arrays of 128k or more are made in old.
name: allowance
about: Runs of garbage stay in place until one exceeds what is left of the allowance. No later one stays.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=128k
resident: 1m
steps:
  - {new: "byte[256k-16]"}
  - {new: "byte[1m-16]", as: low}
  - {new: "byte[128k-16]"}
  - {new: "byte[$rest-16]"}
  - {new: "byte[1m-16]", as: high}
  - {new: "byte[128k-16]"}
  - {gc: full}
expect: {old: {used: 3m+$dead}}
rows:
  used-up: {rules: [full.dead-space], with: {rest: 128k, dead: 512k}}
  one-word-over: {just_misses: [full.dead-space], with: {rest: 128k+8, dead: 256k}}
  even-at-the-top:
    rules: [full.dead-space]
    flags: -XX:MarkSweepDeadRatio=10
    with: {rest: 128k, dead: 640k}
  none:
    just_misses: [full.dead-space]
    flags: -XX:MarkSweepDeadRatio=0
    with: {rest: 128k, dead: 0}
---
name: cycle
about: Every fourth full collection leaves no dead space.
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:PretenureSizeThreshold=128k
resident: 1m
steps:
  - {repeat: $collections, steps: [{new: "byte[128k-16]"}, {gc: full}]}
expect: {old: {used: 1m+$dead}}
rows:
  third: {just_misses: [full.dead-space-cycle], with: {collections: 3, dead: 384k}}
  fourth: {rules: [full.dead-space-cycle], with: {collections: 4, dead: 0}}
  fifth: {just_misses: [full.dead-space-cycle], with: {collections: 5, dead: 128k}}
  every-second:
    rules: [full.dead-space-cycle]
    flags: -XX:MarkSweepAlwaysCompactCount=2
    with: {collections: 2, dead: 0}
---
name: order-of-promotion
about: A small dead array stays only if it was promoted before the live one, and the large dead one after.
rules: [full.dead-space-order]
flags: -Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB -XX:MaxTenuringThreshold=0
resident: 1m
steps:
  - {new: "byte[128k-16]", as: small}
  - {new: "byte[1m-16]", as: live}
  - {new: "byte[1m-16]", as: large}
  - {new: "byte[8m-16]"}
  - {drop: [small, large]}
  - {gc: full}
  - expect: {old: {used: 2m..2176k}}
