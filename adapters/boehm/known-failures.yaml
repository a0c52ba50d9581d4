known_failures:
  - case: reclaim/exhaustion/recovery
    fault: exhausted
    cause: &stuck >-
      An allocation that fails uses up `GC_fail_count`, which only a small allocation that succeeds
      resets. Until then a large one gets no last collection, and fails whatever the program has
      dropped. Minimal case: reclaim/exhaustion/recovery.
  - {case: reclaim/exhaustion/recovery-again-and-again, fault: expectation, cause: *stuck}
  - {case: reclaim/exhaustion/recovery-with-survivors, fault: exhausted, cause: *stuck}
  - {case: reclaim/large-objects/exhausted-again-and-again, fault: exhausted, cause: *stuck}
