name: kinds
about: Each way to ask for large pages that the host lacks.
profiles: [jdk8-jdk21]
flags: -Xms32m -Xmx200m -XX:+UseParallelGC
rows:
  shared-memory:
    rules: [reservation.large-pages]
    flags: -XX:+UseSHM
    expect: {young: {max: {jdk8-jdk11: 66m, jdk17-jdk21: 68096k}}}
  another-kind-ruled-out:
    just_misses: [reservation.large-pages]
    flags: -XX:+UseLargePages -XX:-UseSHM
    expect: {young: {max: 68096k}}
