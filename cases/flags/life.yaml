name: unknown
about: A flag that the release lacks is refused, though it would not touch the heap.
flags: -Xmx64m
expect: {heap: {max: 64m}}
rows:
  removed: {rules: [flags.unknown], flags: -XX:+PrintGCDateStamps, refused: {jdk11+: true}}
  never-known: {rules: [flags.unknown], flags: -Xgcpolicy:gencon, refused: true}
  production:
    just_misses: [flags.unknown, flags.obsolete]
    flags: >-
      -Xss256k -ea -Dfile.encoding=UTF-8 -XX:+HeapDumpOnOutOfMemoryError
      -XX:MaxDirectMemorySize=1g -XX:ReservedCodeCacheSize=240m -XX:-OmitStackTraceInFastThrow
---
name: locked
about: An experimental flag needs its key, and needs it first.
flags: -Xmx64m
rows:
  key-after:
    rules: [flags.locked]
    flags: -XX:G1NewSizePercent=10 -XX:+UnlockExperimentalVMOptions
    refused: true
  wrong-key:
    rules: [flags.locked]
    flags: -XX:+UnlockExperimentalVMOptions -XX:+DebugNonSafepoints
    refused: true
  key-before:
    just_misses: [flags.locked]
    flags: -XX:+UnlockExperimentalVMOptions -XX:G1NewSizePercent=10
    expect: {heap: {max: 64m}}
---
name: deprecated
about: A deprecated flag still has its effect.
rules: [flags.deprecated]
profiles: [jdk11-jdk21]
flags: -XX:MaxRAMFraction=8
expect: {heap: {max: 2g}}
---
name: obsolete
about: An obsolete flag is ignored, until a release forgets it.
flags: -Xmx64m
expect: {reservation: {size: 64m}}
rows:
  permanent-generation:
    rules: [flags.obsolete]
    profiles: [jdk8+]
    flags: -XX:MaxPermSize=256m
    refused: {jdk17+: true}
  no-equals-sign:
    rules: [flags.obsolete]
    flags: -XX:MaxPermSize256m
    refused: {jdk8: false, else: true}
  promotion-failure:
    rules: [flags.obsolete]
    flags: -XX:-HandlePromotionFailure
    refused: {jdk8+: true}
    expect: {reservation: {size: 146m}}
---
name: ignore-unrecognized
about: Unknown words are skipped on request. Known ones that are wrong are skipped only up to jdk8.
flags: -Xmx96m
expect: {young: {max: 32m}}
rows:
  unknown:
    rules: [flags.ignore-unrecognized]
    flags: -XX:+UseFastCars -XX:+IgnoreUnrecognizedVMOptions -Xgcpolicy:gencon
  malformed:
    rules: [flags.ignore-unrecognized]
    flags: -XX:+IgnoreUnrecognizedVMOptions -XX:NewRatio=three
    refused: {jdk11+: true}
  from-the-environment:
    rules: [flags.ignore-unrecognized]
    environment: {JAVA_TOOL_OPTIONS: -XX:+IgnoreUnrecognizedVMOptions}
    flags: -XX:+UseFastCars
    refused: {jdk7-jdk8: true}
  turned-off-again:
    just_misses: [flags.ignore-unrecognized]
    flags: -XX:+IgnoreUnrecognizedVMOptions -XX:+UseFastCars -XX:-IgnoreUnrecognizedVMOptions
    refused: true
