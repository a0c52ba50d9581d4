name: log-parts
about: Each part of a logging option is checked.
profiles: [jdk11+]
flags: -Xmx64m
rows:
  all-tags: {just_misses: [flags.log], flags: -Xlog:all=off:stderr:none, expect: {heap: {max: 64m}}}
  file-options:
    just_misses: [flags.log]
    flags: -Xlog:gc+heap=off:file=/dev/null::filecount=0,filesize=1m
    expect: {heap: {max: 64m}}
  tag-twice: {rules: [flags.log], flags: -Xlog:gc+gc, refused: true}
  level: {rules: [flags.log], flags: -Xlog:gc=loud, refused: true}
  output: {rules: [flags.log], flags: -Xlog:gc:pipe=x, refused: true}
  decorator: {rules: [flags.log], flags: -Xlog:gc:stderr:colour, refused: true}
  after-quotes: {rules: [flags.log], flags: "'-Xlog:gc:file=\"/dev/null\":colour'", refused: true}
  file-count:
    rules: [flags.log]
    flags: -Xlog:gc:file=/dev/null::filecount=1001
    refused: true
  folding-neither-way:
    rules: [flags.log]
    flags: -Xlog:gc=off:file=/dev/null::foldmultilines=maybe
    refused: true
  folding:
    rules: [flags.log]
    profiles: [jdk21+]
    flags: -Xlog:gc=off:stderr::foldmultilines=true
    expect: {heap: {max: 64m}}
---
name: log-file
about: A plain name will do for the older option.
profiles: [jdk7-jdk8]
flags: -Xmx64m
rows:
  plain: {just_misses: [flags.log], flags: -Xloggc:/dev/null, expect: {heap: {max: 64m}}}
---
name: numbers
about: Only a signed flag takes a sign, and a real number gains spellings.
host: {memory: 1g}
rows:
  signed:
    rules: [flags.size]
    profiles: [jdk8+]
    flags: -XX:ActiveProcessorCount=-2
    expect: {collector: serial}
  unsigned: {just_misses: [flags.size], flags: -XX:MaxRAM=-1, refused: true}
  exponent:
    rules: [flags.real]
    profiles: [jdk8+]
    flags: -XX:MaxRAMPercentage=5.0e1
    refused: {jdk8: true}
    expect: {heap: {max: 512m}}
  leading-point:
    rules: [flags.real]
    profiles: [jdk11+]
    flags: -XX:MaxRAMPercentage=.5e2
    refused: {jdk11-jdk17: true}
    expect: {heap: {max: 512m}}
  over-100: {rules: [flags.range], profiles: [jdk11+], flags: -XX:MaxRAMPercentage=100.5, refused: true}
---
name: forms
about: A sign goes with a switch alone, and a value with any other flag.
flags: -Xmx64m
rows:
  bare-switch: {rules: [flags.form], flags: -XX:UseTLAB, refused: true}
  sign-and-value: {rules: [flags.form], flags: -XX:+UseTLAB=1, refused: true}
  bare-text: {rules: [flags.form], flags: -XX:HeapDumpPath, refused: true}
  text-with-sign: {rules: [flags.form], flags: -XX:+HeapDumpPath, refused: true}
---
name: words
about: An operand and a variable have rules of their own.
flags: -Xmx64m
rows:
  option-as-operand:
    rules: [flags.launcher]
    flags: -cp -Xmx32m
    refused: {jdk11+: true}
    expect: {heap: {max: 64m}}
  withdrawn-property:
    rules: [flags.unknown]
    flags: -Djava.ext.dirs=lib
    refused: {jdk11+: true}
    expect: {heap: {max: 64m}}
  flag-of-another-collector:
    just_misses: [flags.unknown]
    profiles: [jdk7-jdk11]
    flags: -XX:+UseAdaptiveGCBoundary
    expect: {heap: {max: 64m}}
  open-quote:
    rules: [flags.environment]
    environment: {JAVA_TOOL_OPTIONS: "-Dname='two words"}
    refused: true
  class-in-a-variable: {rules: [flags.environment], environment: {JAVA_TOOL_OPTIONS: Main}, refused: true}
---
name: constraints
about: Each constraint, from both sides.
flags: -Xmx64m
rows:
  equal-shares:
    rules: [flags.shorthand]
    flags: -Xminf0.5 -XX:MaxHeapFreeRatio=50
    expect: {heap: {max: 64m}}
  crossed-shares:
    rules: [flags.shorthand, flags.constraint]
    flags: -Xminf0.5 -XX:MaxHeapFreeRatio=49
    refused: true
  minimum-over-the-default: {rules: [flags.constraint], flags: -XX:MinHeapFreeRatio=71, refused: true}
  interval-of-a-pause:
    rules: [flags.constraint]
    flags: -XX:+UseG1GC -XX:MaxGCPauseMillis=100 -XX:GCPauseIntervalMillis=100
    refused: true
  longer-interval:
    just_misses: [flags.constraint]
    flags: -XX:+UseG1GC -XX:MaxGCPauseMillis=100 -XX:GCPauseIntervalMillis=101
    expect: {heap: {max: 64m}}
  incremental-serial:
    rules: [flags.constraint]
    profiles: [jdk7-jdk8]
    flags: -XX:+CMSIncrementalMode
    refused: true
  incremental-cms:
    just_misses: [flags.constraint]
    profiles: [jdk7-jdk8]
    flags: -Xincgc
    expect: {collector: cms}
  initial-threshold:
    rules: [flags.constraint]
    flags: -XX:+UseParallelGC -XX:InitialTenuringThreshold=6 -XX:MaxTenuringThreshold=5
    refused: {jdk8+: true}
    expect: {heap: {max: 64m}}
