name: named
about: A switch that is on at the end names the collector.
rules: [collector.named]
just_misses: [collector.default]
host: {cpus: 2}
flags: -Xmx64m
expect: {collector: $collector}
rows:
  serial:
    just_misses: [collector.conflict]
    flags: -XX:+UseG1GC -XX:-UseG1GC -XX:+UseSerialGC
    with: {collector: serial}
  parallel: {flags: -XX:+UseParallelGC, with: {collector: parallel}}
  g1: {flags: -XX:+UseG1GC, with: {collector: g1}}
  parallel-old: {profiles: [jdk7-jdk11], flags: -XX:+UseParallelOldGC, with: {collector: parallel}}
  parnew: {profiles: [jdk7-jdk8], flags: -XX:+UseParNewGC, with: {collector: parnew}}
  cms: {profiles: [jdk7-jdk8], flags: -XX:+UseParNewGC -XX:+UseConcMarkSweepGC, with: {collector: cms}}
---
name: conflict
about: Of two collectors the last does not win.
rules: [collector.conflict]
flags: -XX:+UseG1GC -XX:+UseSerialGC
refused: true
---
name: server
about: Two processors and 1792m make a server, which gets a parallel collector.
rules: [collector.default, collector.server-class]
just_misses: [collector.named]
flags: -Xmx64m
expect: {collector: {jdk7-jdk8: parallel, jdk11+: g1}}
rows:
  smallest: {host: {memory: 1792m, cpus: 2}, flags: -XX:MaxRAM=256m}
  by-decree: {host: {memory: 512m}, flags: -XX:+AlwaysActAsServerClassMachine}
  claimed-processors: {rules: [collector.processors], profiles: [jdk8+], flags: -XX:ActiveProcessorCount=2}
---
name: not-a-server
about: Any other host gets Serial.
rules: [collector.default]
just_misses: [collector.server-class]
flags: -Xmx64m
expect: {collector: serial}
rows:
  a-page-short: {host: {memory: 1835004k, cpus: 4}}
  one-processor: {just_misses: [collector.default-off], flags: -XX:-UseG1GC}
  by-decree: {host: {cpus: 4}, flags: -XX:+NeverActAsServerClassMachine -XX:+AlwaysActAsServerClassMachine}
  no-claim: {just_misses: [collector.processors], profiles: [jdk8+], flags: -XX:ActiveProcessorCount=0}
---
name: default-off
about: Turning the default collector off means something else in each era.
rules: [collector.default-off]
host: {cpus: 2}
flags: -Xmx64m -XX:-UseParallelGC -XX:-UseG1GC
refused: {jdk11+: true}
expect: {collector: {jdk7: serial, jdk8: parallel}}
---
name: pause-goal
about: A short pause goal can choose CMS.
profiles: [jdk7-jdk8]
host: {cpus: 2}
flags: -Xmx64m -XX:+UseAutoGCSelectPolicy
rows:
  short: {rules: [collector.pause-goal], flags: -XX:MaxGCPauseMillis=5000, expect: {collector: cms}}
  parallel-old:
    rules: [collector.pause-goal]
    flags: -XX:MaxGCPauseMillis=200 -XX:+UseParallelOldGC
    refused: {jdk7: true}
    expect: {collector: parallel}
  long: {just_misses: [collector.pause-goal], flags: -XX:MaxGCPauseMillis=5001, expect: {collector: parallel}}
