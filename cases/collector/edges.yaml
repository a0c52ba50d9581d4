name: tenuring
about: AlwaysTenure sets the threshold only where ParNew collects young.
profiles: [jdk7-jdk8]
host: {cpus: 2}
flags: -Xmx64m -XX:+AlwaysTenure
rows:
  parnew: {rules: [collector.cms-tenuring], flags: -XX:+UseParNewGC, expect: {tenuring_threshold: 0}}
  cms-without-parnew:
    just_misses: [collector.cms-tenuring]
    flags: -XX:+UseConcMarkSweepGC -XX:-UseParNewGC
    expect: {tenuring_threshold: 6}
