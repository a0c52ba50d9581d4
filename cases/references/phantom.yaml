name: waits-for-the-finalizer
about: A phantom reference waits while a finalizer is due, and while what that has resurrected lives.
rules: [references.phantom]
flags: -Xms64m -Xmx64m -Xmn16m -XX:+UseSerialGC
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[1]", as: saved}
  - {new: Node, as: target}
  - {finalize: target}
  - {refer: target, kind: phantom}
  - {drop: target}
  - {gc: full}
  - {gc: full}
  - {expect: {enqueued: 0}}
  - {run: finalizers, into: saved}
  - {gc: full}
  - {expect: {enqueued: 0, finalized: 1}}
  - {drop: saved}
  - {gc: full}
  - {expect: {enqueued: 1}}
---
name: chain
about: The phantom references to a dead list are all queued at once, and only jdk7 leaves them uncleared.
rules: [references.order, references.phantom, references.queue]
flags: -Xms64m -Xmx64m -Xmn16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: list}
  - {get: list.next, as: second}
  - {refer: list, kind: phantom}
  - {refer: second, kind: phantom}
  - {refer: list, kind: phantom}
  - {drop: [list, second]}
  - {gc: full}
  - {expect: {enqueued: 3, cleared_weaks: {jdk7: 0, else: 3}}}
  - {gc: full}
  - {expect: {enqueued: 3}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  g1: {flags: -XX:+UseG1GC}
---
name: holds-memory
about: On jdk7 the target of a queued phantom reference still takes its room.
flags: -Xms20m -Xmx20m -Xmn2m -XX:+UseSerialGC
steps:
  - {new: "byte[10m]", as: target}
  - {refer: target, kind: phantom, as: phantom}
  - {drop: target}
  - {gc: full}
  - {expect: {queue: {phantom: enqueued}}}
  - {new: "byte[15m]", exhausted: $exhausted}
rows:
  kept: {profiles: jdk7, rules: [references.phantom-keeps], with: {exhausted: true}}
  freed: {profiles: jdk8+, just_misses: [references.phantom-keeps], with: {exhausted: false}}
