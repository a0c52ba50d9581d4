name: modules
about: A module that is nowhere to be found is fatal, and so is a malformed option.
profiles: [jdk11+]
flags: -Xmx64m
expect: {heap: {max: 64m}}
rows:
  removed: {rules: [flags.modules], flags: --add-modules java.xml.bind, refused: true}
  present: {just_misses: [flags.modules], flags: --add-modules java.sql}
  no-target: {rules: [flags.modules], flags: --add-opens=java.base/java.lang, refused: true}
  unknown-source: {just_misses: [flags.modules], flags: --add-opens=nowhere/a=ALL-UNNAMED}
---
name: compiler-threads
about: Each compiler needs a thread.
profiles: [jdk8+]
flags: -Xmx64m -Xmixed -XX:CICompilerCount=1
expect: {heap: {max: 64m}}
rows:
  two-compilers: {rules: [flags.compiler-threads], refused: true}
  two-threads: {just_misses: [flags.compiler-threads], flags: -XX:CICompilerCount=2}
  not-tiered: {just_misses: [flags.compiler-threads], flags: -XX:-TieredCompilation}
  third-tier: {just_misses: [flags.compiler-threads], flags: -XX:TieredStopAtLevel=3}
  interpreted: {rules: [flags.compiler-threads], flags: -Xint, refused: {jdk8: true}}
  client: {rules: [flags.compiler-threads], flags: -XX:+NeverActAsServerClassMachine, refused: {jdk8: true}}
  none: {rules: [flags.compiler-threads], flags: -Xint -XX:CICompilerCount=0, refused: {jdk8-jdk11: true}}
  quick-only: {just_misses: [flags.compiler-threads], profiles: [jdk17+], flags: -XX:CompilationMode=quick-only}
---
name: code-heaps
about: Three heaps must fill a segmented code cache.
profiles: [jdk11+]
flags: -Xmx64m -Xmixed -XX:NonNMethodCodeHeapSize=12m -XX:ProfiledCodeHeapSize=194m -XX:NonProfiledCodeHeapSize=194m
expect: {heap: {max: 64m}}
rows:
  exact: {just_misses: [flags.code-heaps], flags: -XX:ReservedCodeCacheSize=400m}
  too-small: {rules: [flags.code-heaps], flags: -XX:ReservedCodeCacheSize=399m, refused: true}
  too-large: {rules: [flags.code-heaps], flags: -XX:ReservedCodeCacheSize=401m, refused: true}
  default: {rules: [flags.code-heaps], refused: {jdk11-jdk21: true}}
  not-segmented: {just_misses: [flags.code-heaps], flags: -XX:ReservedCodeCacheSize=239m}
  first-tier:
    rules: [flags.code-heaps]
    flags: -XX:ReservedCodeCacheSize=256m -XX:TieredStopAtLevel=1
    refused: {jdk11: true}
---
name: room-for-classes
about: The JVM's own classes must fit.
flags: -Xmx64m
expect: {heap: {max: 64m}}
rows:
  permanent-2m: {rules: [flags.room-for-classes], profiles: [jdk7], flags: -XX:PermSize=2m -XX:MaxPermSize=2m, refused: true}
  permanent-6m: {just_misses: [flags.room-for-classes], profiles: [jdk7], flags: -XX:PermSize=6m -XX:MaxPermSize=6m}
  metaspace-2m: {rules: [flags.room-for-classes], profiles: [jdk8+], flags: -XX:MaxMetaspaceSize=2m, refused: true}
  metaspace-6m: {rules: [flags.room-for-classes], profiles: [jdk8+], flags: -XX:MaxMetaspaceSize=6m, refused: {jdk8-jdk11: true}}
  no-class-space:
    just_misses: [flags.room-for-classes]
    profiles: [jdk8+]
    flags: -XX:MaxMetaspaceSize=6m -XX:-UseCompressedOops
---
name: lesser-constraints
about: Flags that leave the heap alone can still contradict each other.
rules: [flags.constraint]
flags: -Xmx64m
refused: true
rows:
  padding: {profiles: [jdk8+], flags: -XX:ContendedPaddingWidth=65}
  no-archive: {profiles: [jdk21+], flags: -XX:+AutoCreateSharedArchive}
  node-limit: {profiles: [jdk11+], flags: -XX:MaxNodeLimit=240000}
---
name: code-heaps-from-the-environment
about: Sizes of code heaps that are not set on the command line are not checked.
profiles: [jdk11+]
just_misses: [flags.code-heaps]
flags: -Xmx64m -Xmixed
environment: {JAVA_TOOL_OPTIONS: -XX:NonNMethodCodeHeapSize=12m -XX:ProfiledCodeHeapSize=194m -XX:NonProfiledCodeHeapSize=194m}
expect: {heap: {max: 64m}}
---
name: some-code-heaps
about: Heaps that are not given share what the others leave.
profiles: [jdk11+]
flags: -Xmx64m -Xmixed -XX:ProfiledCodeHeapSize=120m
expect: {heap: {max: 64m}}
rows:
  one-fits: {just_misses: [flags.code-heaps], flags: -XX:ReservedCodeCacheSize=240m}
  two-fit: {just_misses: [flags.code-heaps], flags: -XX:ReservedCodeCacheSize=240m -XX:NonProfiledCodeHeapSize=110m}
  two-leave-nothing: {rules: [flags.code-heaps], flags: -XX:ReservedCodeCacheSize=240m -XX:NonProfiledCodeHeapSize=120m, refused: true}
  two-leave-a-little: {just_misses: [flags.code-heaps], flags: -XX:ReservedCodeCacheSize=240m -XX:NonProfiledCodeHeapSize=116m}
  one-leaves-a-little:
    rules: [flags.code-heaps]
    flags: -XX:ReservedCodeCacheSize=240m -XX:ProfiledCodeHeapSize=238m
    refused: {jdk25: true}
---
name: node-margin
about: The margin of 2,000 nodes must be from 2% to 40% of the limit.
profiles: [jdk11+]
flags: -Xmx64m
expect: {heap: {max: 64m}}
rows:
  least-limit: {just_misses: [flags.constraint], flags: -XX:MaxNodeLimit=5000}
  below-it: {rules: [flags.constraint], flags: -XX:MaxNodeLimit=4999, refused: true}
  greatest-limit: {just_misses: [flags.constraint], flags: -XX:MaxNodeLimit=100049}
  above-it: {rules: [flags.constraint], flags: -XX:MaxNodeLimit=100050, refused: true}
---
name: no-compiler-at-all
about: From jdk17 on, a JVM that stops at tier 0 needs no compiler's thread.
profiles: [jdk8+]
rules: [flags.compiler-threads]
flags: -Xmx64m -Xmixed -XX:TieredStopAtLevel=0 -XX:CICompilerCount=0
refused: {jdk8-jdk11: true}
expect: {heap: {max: 64m}}
---
name: tiered-client
about: A client that is asked for tiered compilation has two compilers.
profiles: [jdk8+]
rules: [flags.compiler-threads]
flags: -Xmx64m -Xmixed -XX:+NeverActAsServerClassMachine -XX:+TieredCompilation -XX:CICompilerCount=1
refused: true
---
name: jvmci-compiler
about: OpenJDK has no JVMCI compiler, which only jdk25 looks for as it starts.
profiles: [jdk11+]
rules: [flags.modules]
flags: -Xmx64m -Xmixed -XX:+UnlockExperimentalVMOptions -XX:+UseJVMCICompiler
refused: {jdk25: true}
expect: {heap: {max: 64m}}
