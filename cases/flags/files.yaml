name: argfile
about: Only the launcher reads `@` as a file, and a second `@` escapes it.
profiles: [jdk11+]
rows:
  escaped: {rules: [flags.argfile], flags: -cp @@lib -Xmx64m, expect: {heap: {max: 64m}}}
  after-the-main-class:
    just_misses: [flags.argfile]
    flags: -Xmx64m Main @nowhere
    expect: {heap: {max: 64m}}
  in-the-jvms-variable:
    just_misses: [flags.argfile]
    environment: {JAVA_TOOL_OPTIONS: "@nowhere"}
    refused: true
---
name: options-file
about: One place may name one options file.
profiles: [jdk11+]
rows:
  two:
    rules: [flags.options-file]
    flags: -XX:VMOptionsFile=/dev/null -XX:VMOptionsFile=/dev/null
    refused: true
  after-the-main-class:
    just_misses: [flags.options-file]
    flags: -Xmx64m Main -XX:VMOptionsFile=nowhere -XX:VMOptionsFile=nowhere
    expect: {heap: {max: 64m}}
---
name: settings-file
about: A settings file must be there. Up to jdk8, a variable cannot name one.
flags: -Xmx64m
expect: {heap: {max: 64m}}
rows:
  no-name: {rules: [flags.settings-file], flags: -XX:Flags=, refused: true}
  in-a-variable:
    rules: [flags.settings-file]
    environment: {JAVA_TOOL_OPTIONS: "-XX:Flags="}
    refused: {jdk11+: true}
  after-the-main-class: {just_misses: [flags.settings-file], flags: Main -XX:Flags=nowhere}
---
name: what-to-run
about: The launcher's variable may hold its options, but may not say what to run.
profiles: [jdk11+]
flags: -Xmx64m
rows:
  main-class: {rules: [flags.launcher-variable], environment: {JDK_JAVA_OPTIONS: Main}, refused: true}
  jar: {rules: [flags.launcher-variable], environment: {JDK_JAVA_OPTIONS: -jar}, refused: true}
  version: {rules: [flags.launcher-variable], environment: {JDK_JAVA_OPTIONS: -version}, refused: true}
  class-path:
    rules: [flags.launcher-variable]
    environment: {JDK_JAVA_OPTIONS: -cp lib}
    expect: {heap: {max: 64m}}
