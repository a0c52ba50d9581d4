name: range
about: Each release has its own idea of a flag's range.
flags: -Xmx64m
expect: {heap: {max: 64m}}
rows:
  at-the-ends:
    just_misses: [flags.range]
    flags: -XX:MaxTenuringThreshold=15 -XX:TargetSurvivorRatio=100 -XX:SurvivorRatio=1 -Xss232k
  threshold-16: {rules: [flags.range], flags: -XX:MaxTenuringThreshold=16, refused: {jdk8: true}}
  threshold-17: {rules: [flags.range], flags: -XX:MaxTenuringThreshold=17, refused: {jdk8+: true}}
  replaced:
    rules: [flags.range]
    flags: -XX:TargetSurvivorRatio=101 -XX:TargetSurvivorRatio=50
    refused: {jdk11+: true}
  small-stack: {rules: [flags.range], flags: -Xss228k, refused: {jdk8: true}}
  odd-alignment: {rules: [flags.range], flags: -XX:ObjectAlignmentInBytes=24, refused: true}
---
name: constraint
about: Flags that are each in range can still contradict each other.
flags: -Xmx64m
expect: {heap: {max: 64m}}
rows:
  equal-free-ratios: {just_misses: [flags.constraint], flags: -XX:MaxHeapFreeRatio=40}
  crossed-free-ratios: {rules: [flags.constraint], flags: -XX:MaxHeapFreeRatio=39, refused: true}
  parallel-free-ratios:
    rules: [flags.constraint]
    flags: -XX:+UseParallelGC -XX:MaxHeapFreeRatio=39
    refused: {jdk7-jdk8: true}
  more-concurrent-threads:
    rules: [flags.constraint]
    flags: -XX:+UseG1GC -XX:ParallelGCThreads=2 -XX:ConcGCThreads=3
    refused: {jdk7-jdk17: true}
---
name: tenuring
about: The tenuring switches and the threshold are one setting, from jdk11 on.
flags: -Xmx64m
rows:
  never:
    rules: [flags.tenuring]
    profiles: [jdk11+]
    flags: -XX:MaxTenuringThreshold=5 -XX:+NeverTenure
    expect: {tenuring_threshold: 16}
  contradicted:
    rules: [flags.tenuring]
    profiles: [jdk11+]
    flags: -XX:MaxTenuringThreshold=0 -XX:-AlwaysTenure
    refused: true
  threshold-last:
    just_misses: [flags.tenuring]
    flags: -XX:+AlwaysTenure -XX:MaxTenuringThreshold=5
    expect: {tenuring_threshold: 5}
---
name: log
about: A slip in a logging option is fatal.
flags: -Xmx64m
rows:
  well-formed:
    just_misses: [flags.log]
    profiles: [jdk11+]
    flags: -Xlog:gc*=off,safepoint=error:stderr:time,tags
    expect: {heap: {max: 64m}}
  rotating-the-console:
    rules: [flags.log]
    profiles: [jdk11+]
    flags: -Xlog:gc=off:stderr::filecount=2
    refused: {jdk21+: true}
    expect: {heap: {max: 64m}}
  unknown-tag: {rules: [flags.log], profiles: [jdk11+], flags: -Xlog:gcc, refused: true}
  colon-in-name: {rules: [flags.log], profiles: [jdk7-jdk8], flags: "-Xloggc:gc-12:00.log", refused: true}
