name: young-targets
about: A young collection deals with weak, final and phantom references to young targets.
rules: [references.young]
flags: -Xms64m -Xmx64m -Xmn16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {gc: full}
  - {new: Node, as: target}
  - {refer: target, kind: weak, as: weak}
  - {refer: target, kind: phantom, as: phantom}
  - {new: Node, as: target}
  - {finalize: target}
  - {drop: target}
  - {gc: young}
  - {run: finalizers}
  - {expect: {weak: {weak: cleared}, queue: {weak: enqueued, phantom: enqueued}, finalized: 1}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC, profiles: jdk8+}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk7-jdk11}
---
name: young-soft-target
about: Young collections move the clock, and clear a soft reference that has expired.
rules: [references.young, references.soft-expiry]
flags: -Xms64m -Xmx64m -Xmn16m -XX:SoftRefLRUPolicyMSPerMB=0
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {gc: full}
  - {new: Node, as: target}
  - {refer: target, kind: soft, as: soft}
  - {drop: target}
  - {wait: 5}
  - {gc: young}
  - {expect: {weak: {soft: kept}}}
  - {gc: young}
  - {expect: {weak: {soft: cleared}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC, profiles: jdk8+}
---
name: old-target
about: A young collection keeps a dead old target, and a young one that only it refers to.
just_misses: [references.young]
flags: -Xms64m -Xmx64m -Xmn16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: old}
  - {gc: full}
  - {new: Node, as: young}
  - {set: old.next, to: young}
  - {refer: old, kind: weak}
  - {refer: young, kind: weak}
  - {drop: [old, young]}
  - {gc: young}
  - {expect: {cleared_weaks: 0, enqueued: 0}}
  - {gc: full}
  - {expect: {cleared_weaks: 2, enqueued: 2}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC, profiles: jdk8+}
---
name: cycle
about: A cycle deals with each kind of reference to old targets, in the usual order.
rules: [references.cycle]
flags: -Xms64m -Xmx64m -Xmn16m -XX:SoftRefLRUPolicyMSPerMB=0
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: plain}
  - {new: Node, as: finalized}
  - {finalize: finalized}
  - {refer: plain, kind: soft, as: soft}
  - {refer: plain, kind: phantom, as: phantom}
  - {refer: finalized, kind: weak, as: weak}
  - {refer: finalized, kind: phantom, as: waiting}
  - {wait: 5}
  - {gc: full}
  - {drop: [plain, finalized]}
  - {gc: cycle}
  - {run: finalizers}
  - expect:
      finalized: 1
      weak: {soft: cleared, weak: cleared}
      queue: {soft: enqueued, weak: enqueued, phantom: enqueued, waiting: absent}
rows:
  g1: {flags: -XX:+UseG1GC, profiles: jdk8+}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk7-jdk11}
---
name: dies-during-a-cycle
about: A target that was reachable when G1's cycle began is kept until the next.
just_misses: [references.cycle]
profiles: jdk11+
flags: -Xms64m -Xmx64m -Xmn16m -XX:+UseG1GC
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: target}
  - {refer: target, kind: weak, as: weak}
  - {gc: full}
  - {cycle: begin}
  - {drop: target}
  - {cycle: finish}
  - {expect: {weak: {weak: kept}}}
  - {gc: cycle}
  - {expect: {weak: {weak: cleared}}}
