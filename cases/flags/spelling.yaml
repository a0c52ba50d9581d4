name: shorthand
about: The -X options set flags, which later words can set again.
rows:
  sizes:
    rules: [flags.shorthand]
    flags: -Xms48m -Xmx96m -Xmn8m -XX:MaxNewSize=16m
    expect: {heap: {initial: 48m, max: 96m}, young: {max: 16m}, old: {capacity: 40m}}
  zero-initial:
    rules: [flags.shorthand]
    just_misses: [sizing.given-heap]
    flags: -Xms0
    expect: {heap: {initial: 256m}}
  zero-young: {just_misses: [flags.shorthand], flags: -Xmn0, refused: true}
---
name: launcher
about: The launcher takes old spellings, and options with operands.
rules: [flags.launcher]
flags: -server -noverify -ms16m -mx64m -cp lib -Xmn8m
expect: {heap: {initial: 16m, max: 64m}, young: {max: 8m}}
---
name: form
about: A switch takes a sign, and any other flag a value.
rows:
  right:
    just_misses: [flags.form]
    flags: -Xmx64m -XX:-UseTLAB -XX:NewRatio=3 -XX:HeapDumpPath=
    expect: {young: {max: 16m}}
  switch-with-value: {rules: [flags.form], flags: -XX:UseTLAB=false, refused: true}
  number-with-sign: {rules: [flags.form], flags: -XX:+NewRatio, refused: true}
---
name: size
about: A size is a whole number with at most one unit.
expect: {heap: {initial: 16m, max: 64m}}
rows:
  units: {rules: [flags.size], flags: -Xmx65536K -Xms16777216 -XX:MaxRAM=1T}
  hexadecimal: {rules: [flags.size], flags: -Xmx0x40m -Xms16M, refused: {jdk7-jdk8: true}}
  fraction: {just_misses: [flags.size], flags: -Xmx1.5g, refused: true}
  two-letters: {just_misses: [flags.size], flags: -Xmx64mb, refused: true}
---
name: real
about: Each release reads more spellings of a real number than the last.
profiles: [jdk8+]
host: {memory: 1g}
expect: {heap: {max: 512m}}
rows:
  plain: {rules: [flags.real], flags: -XX:MaxRAMPercentage=50.0}
  whole: {rules: [flags.real], flags: -XX:MaxRAMPercentage=50, refused: {jdk8: true}}
  bare-point: {rules: [flags.real], flags: -XX:MaxRAMPercentage=50., refused: {jdk8-jdk17: true}}
  percent-sign: {just_misses: [flags.real], flags: -XX:MaxRAMPercentage=50.0%, refused: true}
