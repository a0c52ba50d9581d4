known_failures:
  - case: graph/survival/nothing-allocated
    cause: &empty >-
      When no object in the compacted space survives, its cursor is reset to address zero, which
      corrupts the count of used pages, and the next allocation fails. Large objects lie elsewhere,
      so they do not prevent it. Minimal case: graph/survival/nothing-allocated.
  - {case: graph/new-instances/wide-instances-in-used-memory, cause: *empty}
  - {case: graph/survival/no-survivors, cause: *empty}
  - {case: reclaim/exhaustion/repeated-failure, cause: *empty}
  - {case: reclaim/exhaustion/recovery, cause: *empty}
  - {case: reclaim/reuse/medium-arrays, cause: *empty}
  - {case: reclaim/reuse/survivors-that-die, cause: *empty}
  - {case: reclaim/reuse/growing-array, cause: *empty}
  - {case: reclaim/reuse/after-no-survivors, cause: *empty}
  - {case: weak/garbage/hold-no-space, cause: *empty}
