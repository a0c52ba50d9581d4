known_failures:
  - case: graph/survival/nothing-allocated
    fault: exhausted
    cause: &empty >-
      When no object in the compacted space survives, its cursor is reset to address zero, which
      corrupts the count of used pages, and the next allocation fails. Large objects lie elsewhere,
      so they do not prevent it. Minimal case: graph/survival/nothing-allocated.
  - {case: graph/new-instances/wide-instances-in-used-memory, fault: exhausted, cause: *empty}
  - {case: graph/survival/no-survivors, fault: exhausted, cause: *empty}
  - {case: reclaim/exhaustion/repeated-failure, fault: exhausted, cause: *empty}
  - {case: reclaim/exhaustion/recovery, fault: exhausted, cause: *empty}
  - {case: reclaim/reuse/medium-arrays, fault: exhausted, cause: *empty}
  - {case: reclaim/reuse/survivors-that-die, fault: exhausted, cause: *empty}
  - {case: reclaim/reuse/growing-array, fault: exhausted, cause: *empty}
  - {case: reclaim/reuse/after-no-survivors, fault: exhausted, cause: *empty}
  - {case: weak/garbage/hold-no-space, fault: exhausted, cause: *empty}
  - {case: finalize/due/once/full, fault: exhausted, cause: *empty}
  - {case: finalize/due/space, fault: exhausted, cause: *empty}
  - {case: reclaim/large-objects/shrinking-sizes, fault: exhausted, cause: *empty}
  - {case: threads/hard-times/exhausted-on-every-thread, fault: crash, cause: *empty}
