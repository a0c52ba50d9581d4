name: threads
about: Past 8 processors only five in eight get a collecting thread, and CMS sizes young by them.
profiles: [jdk7-jdk11]
flags: -XX:+UseConcMarkSweepGC -Xmx8g -XX:CMSYoungGenPerWorker=10m
rows:
  sixteen: {rules: [collector.threads], host: {cpus: 16}, expect: {young: {max: 169m}}}
  no-parnew:
    rules: [collector.threads]
    profiles: [jdk7-jdk8]
    host: {cpus: 16}
    flags: -XX:-UseParNewGC
    expect: {young: {max: 13m}}
  given:
    just_misses: [collector.threads]
    host: {cpus: 16}
    flags: -XX:ParallelGCThreads=2
    expect: {young: {max: 26m}}
---
name: threads-bound-concurrent-ones
about: 16 processors give 13 threads, which G1's concurrent threads could not exceed until jdk21.
rules: [collector.threads]
host: {cpus: 16}
flags: -XX:+UseG1GC -Xmx64m
expect: {collector: g1}
rows:
  thirteen: {flags: -XX:ConcGCThreads=13}
  fourteen: {flags: -XX:ConcGCThreads=14, refused: {jdk7-jdk17: true}}
---
name: parnew-alone
about: On jdk7, ParNew needs more than one processor, or an explicit number of threads.
profiles: [jdk7]
flags: -Xmx64m -XX:+UseParNewGC
rows:
  one-processor: {rules: [collector.parnew], expect: {collector: serial}}
  one-thread: {just_misses: [collector.parnew], flags: -XX:ParallelGCThreads=1, expect: {collector: parnew}}
---
name: cms-tenuring
about: CMS tenures early, and shrinks survivor spaces that it will not use.
profiles: [jdk7-jdk11]
host: {cpus: 2}
flags: -XX:+UseConcMarkSweepGC -Xmx256m -Xmn80m
rows:
  usual: {rules: [collector.cms-tenuring], expect: {tenuring_threshold: 6, from: {capacity: 8m}}}
  at-once:
    rules: [collector.cms-tenuring]
    flags: -XX:+AlwaysTenure
    expect: {tenuring_threshold: 0, from: {capacity: 64k}}
  ratio-given:
    just_misses: [collector.cms-tenuring]
    flags: -XX:SurvivorRatio=8
    expect: {tenuring_threshold: 15}
