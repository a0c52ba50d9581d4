name: kinds
about: Each way to ask for large pages that the host lacks.
profiles: [jdk8-jdk21]
flags: -Xms32m -Xmx200m -XX:+UseParallelGC
rows:
  shared-memory:
    rules: [reservation.no-pool]
    flags: -XX:+UseSHM
    expect: {young: {max: {jdk8-jdk11: 66m, jdk17-jdk21: 68096k}}}
  another-kind-ruled-out:
    just_misses: [reservation.no-pool]
    flags: -XX:+UseLargePages -XX:-UseSHM
    expect: {young: {max: 68096k}}
---
name: jdk7
about: On jdk7 too, Parallel rounds its generations to large pages that the host has no pool of.
profiles: [jdk7]
flags: -XX:+UseParallelGC -Xms200m -Xmx200m
rows:
  presumed: {rules: [reservation.no-pool], flags: -XX:+UseLargePages, expect: {young: {max: 68m}}}
  not-asked-for: {just_misses: [reservation.no-pool], expect: {young: {max: 68608k}}}
