name: all-kinds
about: A weak reference goes before the finalizer runs, and a phantom one and a weak root only after.
rules: [references.order, references.before-finalizers, references.phantom]
flags: -Xms64m -Xmx64m -Xmn16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: target}
  - {finalize: target, as: finalizer}
  - {refer: target, kind: weak, as: weak}
  - {refer: target, kind: phantom, as: phantom}
  - {weak: target, as: root}
  - {drop: target}
  - {gc: full}
  - expect:
      weak: {weak: cleared, phantom: kept, root: kept}
      queue: {weak: enqueued, phantom: absent}
  - {run: finalizers}
  - {gc: full}
  - expect:
      finalizers: {finalizer: run}
      weak: {root: {jdk7: kept, else: cleared}}
      queue: {phantom: enqueued}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk7-jdk11}
---
name: reachable
about: References of every kind follow a reachable target, even a soft one that has expired.
rules: [references.reachable]
just_misses: [references.weak, references.phantom]
flags: -Xms64m -Xmx64m -Xmn16m -XX:SoftRefLRUPolicyMSPerMB=0
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: list}
  - {get: list.next, as: target}
  - {refer: target, kind: soft, as: soft}
  - {refer: target, kind: weak, as: weak}
  - {refer: target, kind: phantom, as: phantom}
  - {drop: target}
  - {wait: 5}
  - {gc: young}
  - {gc: full}
  - {gc: full}
  - {upgrade: soft, as: first}
  - {upgrade: weak, as: second}
  - {expect: {cleared_weaks: 0, enqueued: 0}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC, profiles: jdk8+}
---
name: dead-ring
about: One collection clears the weak references to all of a dead ring.
rules: [references.weak]
just_misses: [references.reachable]
flags: -Xms64m -Xmx64m -Xmn16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 3, ring: true, as: ring}
  - {get: ring.next, as: second}
  - {refer: ring, kind: weak}
  - {refer: second, kind: weak}
  - {refer: second, kind: weak}
  - {drop: [ring, second]}
  - {gc: full}
  - {expect: {cleared_weaks: 3, enqueued: 3}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  g1: {flags: -XX:+UseG1GC}
---
name: soft-keeps-the-weaker
about: What a soft reference keeps is not cleared, finalized or queued.
rules: [references.order]
just_misses: [references.weak, references.phantom]
flags: -Xms64m -Xmx64m -Xmn16m -XX:SoftRefLRUPolicyMSPerMB=100000
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {list: Node, length: 2, as: list}
  - {get: list.next, as: second}
  - {refer: second, kind: weak}
  - {refer: second, kind: phantom}
  - {finalize: second}
  - {refer: list, kind: soft}
  - {drop: [list, second]}
  - {gc: full}
  - {run: finalizers}
  - {expect: {cleared_weaks: 0, enqueued: 0, finalized: 0}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC}
---
name: reached-by-a-finalizer
about: Soft and weak references to what a finalizer reaches are cleared, and resurrection does not restore them.
rules: [references.before-finalizers]
just_misses: [references.phantom]
flags: -Xms64m -Xmx64m -Xmn16m -XX:SoftRefLRUPolicyMSPerMB=0
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[1]", as: saved}
  - {list: Node, length: 2, as: list}
  - {get: list.next, as: second}
  - {finalize: list}
  - {refer: second, kind: soft, as: soft}
  - {refer: second, kind: weak, as: weak}
  - {refer: second, kind: phantom, as: phantom}
  - {wait: 5}
  - {gc: full}
  - {drop: [list, second]}
  - {gc: full}
  - {run: finalizers, into: saved}
  - {gc: full}
  - expect:
      finalized: 1
      weak: {soft: cleared, weak: cleared, phantom: kept}
      queue: {soft: enqueued, weak: enqueued, phantom: absent}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC}
---
name: many-are-queued-once
about: Just the references with dead targets are queued, and later collections add none.
rules: [references.queue]
flags: -Xms64m -Xmx64m -Xmn16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "ref[500]", as: alive}
  - repeat: 500
    index: i
    steps:
      - {new: Node, as: node}
      - {refer: node, kind: weak}
      - {set: "alive[$i]", to: node}
      - {new: Node, as: node}
      - {refer: node, kind: weak}
  - {drop: node}
  - {gc: full}
  - {expect: {enqueued: 500, cleared_weaks: 500}}
  - {gc: full}
  - {expect: {enqueued: 500}}
  - {drop: alive}
  - {gc: full}
  - {expect: {enqueued: 1000}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC}
