name: last-wins
about: A later setting of a flag replaces an earlier one, however each is spelled.
rows:
  same-flag:
    rules: [flags.last-wins]
    flags: -Xmx64m -XX:MaxHeapSize=32m
    expect: {heap: {max: 32m}}
  another-flag:
    just_misses: [flags.last-wins]
    flags: -Xmx64m -Xms48m -Xms32m
    expect: {heap: {initial: 32m, max: 64m}}
---
name: environment
about: JAVA_TOOL_OPTIONS comes before the command line, and _JAVA_OPTIONS after it.
flags: -Xmx64m
rows:
  before:
    rules: [flags.environment]
    environment: {JAVA_TOOL_OPTIONS: "-Xmx32m -Dname='two words' -Xms16m"}
    expect: {heap: {initial: 16m, max: 64m}}
  after:
    rules: [flags.environment]
    environment: {_JAVA_OPTIONS: -Xmx32m}
    expect: {heap: {max: 32m}}
  launcher-option:
    rules: [flags.environment]
    just_misses: [flags.launcher]
    environment: {JAVA_TOOL_OPTIONS: -mx32m}
    refused: true
  not-a-jvm-variable:
    just_misses: [flags.environment]
    environment: {JAVA_OPTS: -Xms16m}
    expect: {heap: {initial: 64m}}
---
name: launcher-variable
about: JDK_JAVA_OPTIONS opens the command line, in the releases that read it.
environment: {JAVA_TOOL_OPTIONS: -Xmx64m, JDK_JAVA_OPTIONS: -Xmx32m -Xms8m}
flags: -Xms16m
rows:
  read:
    profiles: [jdk11+]
    rules: [flags.launcher-variable]
    expect: {heap: {initial: 16m, max: 32m}}
  ignored:
    profiles: [jdk7-jdk8]
    just_misses: [flags.launcher-variable]
    expect: {heap: {initial: 16m, max: 64m}}
---
name: typed
about: A NewSize from the environment is only a lower bound, but -Xmn counts as typed anywhere.
flags: -Xms96m -Xmx192m
rows:
  shorthand:
    rules: [flags.typed]
    environment: {JAVA_TOOL_OPTIONS: -Xmn8m -XX:MaxNewSize=64m}
    expect: {old: {capacity: 88m}}
  replaced:
    rules: [flags.typed]
    flags: -XX:NewSize=16m
    environment: {_JAVA_OPTIONS: -XX:NewSize=8m}
    expect: {old: {capacity: {jdk8: 64m, else: 88m}}}
  setting:
    just_misses: [flags.typed]
    environment: {JAVA_TOOL_OPTIONS: -XX:NewSize=8m}
    expect: {old: {capacity: {jdk7: 88m, else: 64m}}}
---
name: program
about: What follows the main class or the jar is the program's.
rules: [flags.program]
expect: {heap: {max: 32m}}
rows:
  class: {flags: -cp app.jar -Xmx32m Main -Xmx64m}
  jar: {flags: -jar -Xmx32m app.jar -Xmx64m}
  too-late-to-ignore: {flags: -XX:+UseFastCars Main -XX:+IgnoreUnrecognizedVMOptions, refused: true}
