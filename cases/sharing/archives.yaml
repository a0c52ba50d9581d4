name: required
about: -Xshare:on needs an archive, which JDKs have from jdk17 on, and which must suit the flags.
flags: -Xmx64m -Xshare:on
expect: {heap: {max: 64m}}
rows:
  usual: {rules: [sharing.required], refused: {jdk7-jdk11: true}}
  wide-oops: {rules: [sharing.required], flags: -XX:-UseCompressedOops, refused: {jdk7-jdk11: true}}
  wide-classes: {rules: [sharing.required], profiles: [jdk8+], flags: -XX:-UseCompressedClassPointers, refused: true}
  alignment: {rules: [sharing.required], flags: -XX:ObjectAlignmentInBytes=16, refused: true}
  wide-strings: {rules: [sharing.required], profiles: [jdk11+], flags: -XX:-CompactStrings, refused: true}
  compact-headers: {just_misses: [sharing.required], profiles: [jdk25], flags: -XX:+UseCompactObjectHeaders}
---
name: at-exit
about: An archive that is written at exit builds on the one in use.
profiles: [jdk17+]
flags: -Xmx64m -XX:ArchiveClassesAtExit=/dev/null/app.jsa
expect: {heap: {max: 64m}}
rows:
  sharing: {just_misses: [sharing.archive-at-exit], flags: -Xshare:auto}
  not-sharing: {rules: [sharing.archive-at-exit], refused: {jdk17: true}}
  fewer-modules: {rules: [sharing.archive-at-exit], flags: -Xshare:auto --limit-modules=java.base, refused: true}
---
name: aot
about: The flags of the ahead-of-time cache do not mix with those of sharing.
profiles: [jdk25]
flags: -Xmx64m -XX:AOTMode=auto
rows:
  alone: {just_misses: [sharing.aot], expect: {heap: {max: 64m}}}
  with-xshare: {rules: [sharing.aot], flags: -Xshare:auto, refused: true}
