name: placement
about: A JVM that sets out to share ends a zero-based heap at 32g, whether or not it has an archive.
profiles: [jdk8-jdk21]
flags: -Xms32m -Xmx4g
expect: {reservation: {start: $start}, oops: {mode: zero-based}}
rows:
  auto: {rules: [sharing.placement, sharing.mode], flags: -Xshare:auto, with: {start: 28g}}
  unsuited-archive: {rules: [sharing.placement], flags: -Xshare:auto -Xverify:all, with: {start: 28g}}
  from-the-environment:
    rules: [sharing.placement, sharing.mode]
    environment: {JAVA_TOOL_OPTIONS: "-Xshare:auto"}
    with: {start: 28g}
  not-asked-for: {just_misses: [sharing.placement, sharing.mode], with: {start: 27g}}
  off-at-last: {rules: [sharing.mode], just_misses: [sharing.placement], flags: -Xshare:on -Xshare:off, with: {start: 27g}}
  switched-on: {rules: [sharing.mode], flags: -XX:+UseSharedSpaces, with: {start: {jdk21: 27g, else: 28g}}}
  switched-off: {rules: [sharing.mode], flags: -Xshare:on -XX:-UseSharedSpaces, with: {start: {jdk21: 28g, else: 27g}}}
  fewer-modules:
    rules: [sharing.modules]
    profiles: [jdk11-jdk21]
    flags: -Xshare:auto --limit-modules java.base
    with: {start: 27g}
---
name: last-wins
about: The last -Xshare decides whether a JVM with no suitable archive starts.
rules: [sharing.mode]
flags: -Xmx64m -Xverify:all
rows:
  auto: {just_misses: [sharing.required], flags: -Xshare:on -Xshare:auto, expect: {heap: {max: 64m}}}
  required: {rules: [sharing.required], flags: -Xshare:auto -Xshare:on, refused: true}
---
name: modules
about: An option that replaces or hides the JDK's modules turns sharing off, so that no archive is missed.
profiles: [jdk11+]
flags: -Xmx64m -Xshare:on -XX:-CompactStrings
expect: {heap: {max: 64m}}
rows:
  limited: {rules: [sharing.modules], flags: --limit-modules=java.base}
  patched: {rules: [sharing.modules], flags: --patch-module java.sql=patches}
  upgraded: {rules: [sharing.modules], flags: --upgrade-module-path=upgrades}
  added: {just_misses: [sharing.modules], flags: --add-modules=java.sql, refused: true}
