name: cache
about: A soft array survives a request, and gives way to one that would not fit beside it.
rules: [references.soft-last-resort]
flags: -Xms20m -Xmx20m -Xmn2m
steps:
  - {new: "byte[10m]", as: cached}
  - {refer: cached, kind: soft, as: soft}
  - {drop: cached}
  - {gc: full}
  - {expect: {weak: {soft: kept}}}
  - {new: "byte[15m]", as: large}
  - {expect: {weak: {soft: cleared}, queue: {soft: enqueued}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk7-jdk11}
---
name: garbage-goes-first
about: A soft array stays if an ordinary full collection makes room, unless jdk25's Serial skips that.
just_misses: [references.soft-last-resort]
flags: -Xms32m -Xmx32m -Xmn2m -XX:SoftRefLRUPolicyMSPerMB=100000 -XX:-UseGCOverheadLimit
steps:
  - {new: "byte[4m]", as: cached}
  - {refer: cached, kind: soft, as: soft}
  - {drop: cached}
  - {repeat: 3, steps: [{new: "ref[4m]"}]}
  - {expect: {weak: {soft: $state}}}
rows:
  serial: {flags: -XX:+UseSerialGC, with: {state: {jdk25: cleared, else: kept}}}
  parallel: {flags: -XX:+UseParallelGC, with: {state: kept}}
  g1: {flags: -XX:+UseG1GC, with: {state: kept}}
---
name: all-go-at-once
about: The last resort clears every soft reference with an unreachable target, even if the allocation then fails.
rules: [references.soft-last-resort, references.reachable]
flags: -Xms20m -Xmx20m -Xmn2m -XX:SoftRefLRUPolicyMSPerMB=100000
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "byte[10m]", as: held}
  - {refer: held, kind: soft, as: reachable}
  - {repeat: 10, steps: [{new: Node, as: node}, {refer: node, kind: soft}]}
  - {drop: node}
  - {new: "byte[15m]", exhausted: true}
  - {expect: {cleared_weaks: 10, enqueued: 10, weak: {reachable: kept}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  parallel: {flags: -XX:+UseParallelGC}
  g1: {flags: -XX:+UseG1GC}
---
name: clock
about: However long a reference is unused, only the second collection finds that it has expired.
rules: [references.soft-expiry]
flags: -Xms64m -Xmx64m -Xmn16m -XX:SoftRefLRUPolicyMSPerMB=1
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: target}
  - {refer: target, kind: soft, as: soft}
  - {drop: target}
  - {wait: 100}
  - {gc: full}
  - {expect: {weak: {soft: kept}}}
  - {gc: full}
  - {expect: {weak: {soft: cleared}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  g1: {flags: -XX:+UseG1GC}
  cms: {flags: -XX:+UseConcMarkSweepGC, profiles: jdk7-jdk11}
---
name: lifetime
about: An unused reference lasts for the flag's milliseconds times the megabytes by which the heap could still grow.
flags: -XX:+UseSerialGC -Xmixed -Xms16m
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: target}
  - {refer: target, kind: soft, as: soft}
  - {drop: target}
  - {wait: 200}
  - {gc: full}
  - {gc: full}
  - {expect: {weak: {soft: $state}}}
rows:
  short: {flags: -Xmx16m -XX:SoftRefLRUPolicyMSPerMB=10, rules: [references.soft-expiry], with: {state: cleared}}
  large-heap: {flags: -Xmx4g -XX:SoftRefLRUPolicyMSPerMB=10, just_misses: [references.soft-expiry], with: {state: kept}}
  default: {flags: -Xmx64m, just_misses: [references.soft-expiry], with: {state: kept}}
---
name: full-heap
about: A reference that would last for 13 seconds in an empty heap expires within half a second in a full one.
rules: [references.soft-expiry]
flags: -XX:+UseSerialGC -Xms130m -Xmx130m -Xmn2m -XX:SoftRefLRUPolicyMSPerMB=100
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: "byte[126m]", as: ballast}
  - {new: Node, as: target}
  - {refer: target, kind: soft, as: soft}
  - {drop: target}
  - {wait: 450}
  - {gc: full}
  - {gc: full}
  - {expect: {weak: {soft: cleared}}}
---
name: use
about: Of two references to reachable targets, only the one that is used outlasts their death.
rules: [references.soft-use]
flags: -Xms64m -Xmx64m -Xmn16m -XX:SoftRefLRUPolicyMSPerMB=0
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: first}
  - {new: Node, as: second}
  - {refer: first, kind: soft, as: used}
  - {refer: second, kind: soft, as: unused}
  - {wait: 5}
  - {gc: full}
  - {upgrade: used, as: first}
  - {drop: [first, second]}
  - {wait: 5}
  - {gc: full}
  - {expect: {weak: {used: kept, unused: cleared}}}
  - {gc: full}
  - {expect: {weak: {used: cleared}}}
rows:
  serial: {flags: -XX:+UseSerialGC}
  g1: {flags: -XX:+UseG1GC}
---
name: shared-target
about: An expired reference is not cleared while a newer one keeps its target.
rules: [references.order]
just_misses: [references.soft-use]
flags: -Xms64m -Xmx64m -Xmn16m -XX:+UseSerialGC -XX:SoftRefLRUPolicyMSPerMB=0
classes:
  Node: {fields: {next: ref, value: long}}
steps:
  - {new: Node, as: target}
  - {refer: target, kind: soft}
  - {wait: 5}
  - {gc: full}
  - {refer: target, kind: soft}
  - {drop: target}
  - {wait: 5}
  - {gc: full}
  - {expect: {cleared_weaks: 0}}
  - {gc: full}
  - {expect: {cleared_weaks: 2}}
