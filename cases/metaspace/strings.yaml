name: one-object
about: Equal texts give one string, wherever collections have moved it.
rules: [metaspace.intern]
just_misses: [metaspace.intern-is-weak]
flags: -Xms64m -Xmx64m -Xmn16m
steps:
  - {intern: heapspec-text, as: first}
  - {intern: heapspec-text, as: second}
  - {gc: young}
  - {intern: heapspec-text, as: third}
  - {gc: full}
  - {intern: heapspec-text, as: fourth}
  - {expect: {}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC, profiles: jdk8+}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk7-jdk11}
---
name: other-texts
about: Texts that differ give different strings, even with equal hash codes.
just_misses: [metaspace.intern]
flags: -Xms64m -Xmx64m -Xmn16m -XX:+UseSerialGC
steps:
  - {intern: heapspec-Aa, as: a}
  - {intern: heapspec-BB, as: b}
  - {intern: heapspec-é, as: c}
  - {intern: heapspec-語, as: d}
  - {gc: full}
---
name: dropped
about: A full collection frees a dropped string, and its text can be interned anew.
rules: [metaspace.intern-is-weak]
flags: -Xms64m -Xmx64m -Xmn16m
steps:
  - {intern: heapspec-text, as: string}
  - {weak: string, as: weak}
  - {drop: string}
  - {gc: full}
  - {intern: heapspec-text, as: string}
  - {gc: full}
  - {intern: heapspec-text, as: again}
  - {expect: {weak: {weak: cleared}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk7-jdk11}
---
name: some-of-many
about: The table still finds the strings that live among those that it has lost.
rules: [metaspace.intern, metaspace.intern-is-weak]
flags: -Xms64m -Xmx64m -Xmn16m -XX:+UseSerialGC
steps:
  - {new: "ref[400]", as: kept}
  - repeat: 400
    index: i
    steps:
      - {intern: heapspec-kept-, number: $i, as: string}
      - {set: "kept[$i]", to: string}
      - {intern: heapspec-lost-, number: $i, as: string}
      - {weak: string, as: string-root}
  - {drop: string}
  - {gc: full}
  - {new: "ref[400]", as: again}
  - repeat: 400
    index: i
    steps: [{intern: heapspec-kept-, number: $i, as: string}, {set: "again[$i]", to: string}]
  - {expect: {cleared_weaks: 400}}
