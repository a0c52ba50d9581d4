name: named
about: ZGC, Shenandoah and Epsilon are named as the others are, in the releases that have them.
rules: [collector.named]
flags: -Xmx64m
rows:
  z: {flags: -XX:+UseZGC, refused: {jdk7-jdk11: true}, expect: {collector: z}}
  z-unlocked: {flags: -XX:+UnlockExperimentalVMOptions -XX:+UseZGC, refused: {jdk7-jdk8: true}, expect: {collector: z}}
  z-generational: {profiles: [jdk21+], flags: -XX:+UseZGC -XX:+ZGenerational, expect: {collector: z}}
  shenandoah: {flags: -XX:+UseShenandoahGC, refused: {jdk7-jdk11: true}, expect: {collector: shenandoah}}
  epsilon: {flags: -XX:+UseEpsilonGC, refused: true}
  epsilon-unlocked:
    flags: -XX:+UnlockExperimentalVMOptions -XX:+UseEpsilonGC
    refused: {jdk7-jdk8: true}
    expect: {collector: epsilon}
  two: {rules: [collector.conflict], profiles: [jdk17+], flags: -XX:+UseZGC -XX:+UseShenandoahGC, refused: true}
---
name: no-threads
about: ZGC and Shenandoah need a thread of each kind.
rules: [flags.constraint]
profiles: [jdk17+]
flags: -Xmx64m
refused: true
rows:
  z-parallel: {flags: -XX:+UseZGC -XX:ParallelGCThreads=0}
  z-concurrent: {flags: -XX:+UseZGC -XX:ConcGCThreads=0}
  shenandoah-parallel: {flags: -XX:+UseShenandoahGC -XX:ParallelGCThreads=0}
  shenandoah-concurrent: {flags: -XX:+UseShenandoahGC -XX:ConcGCThreads=0}
---
name: shenandoah
about: Shenandoah checks its mode, its heuristics and its threads.
profiles: [jdk17+]
flags: -Xmx64m -XX:+UseShenandoahGC
expect: {collector: shenandoah}
rows:
  generational: {rules: [collector.shenandoah], flags: -XX:ShenandoahGCMode=generational, refused: {jdk17-jdk21: true}}
  incremental-update:
    rules: [collector.shenandoah]
    flags: -XX:+UnlockExperimentalVMOptions -XX:ShenandoahGCMode=iu
    refused: {jdk25: true}
  locked-mode: {rules: [collector.shenandoah], flags: -XX:ShenandoahGCMode=passive, refused: true}
  locked-heuristics: {rules: [collector.shenandoah], flags: -XX:ShenandoahGCHeuristics=aggressive, refused: true}
  unknown-heuristics: {rules: [collector.shenandoah], flags: -XX:ShenandoahGCHeuristics=passive, refused: true}
  ignored-heuristics:
    just_misses: [collector.shenandoah]
    flags: -XX:ShenandoahGCMode=passive -XX:ShenandoahGCHeuristics=passive -XX:+UnlockDiagnosticVMOptions
  compact: {just_misses: [collector.shenandoah], flags: -XX:ShenandoahGCHeuristics=compact}
  threads: {rules: [collector.shenandoah], flags: -XX:ConcGCThreads=3 -XX:ParallelGCThreads=2, refused: true}
  concurrent-threads-alone: {just_misses: [collector.shenandoah], flags: -XX:ConcGCThreads=3}
---
name: container-support
about: A host is what the JVM sees, so hiding the container changes nothing about it.
rules: [collector.processors]
profiles: [jdk8+]
host: {memory: 1g, cpus: 4}
flags: -XX:-UseContainerSupport
expect: {collector: serial, heap: {max: 256m}}
