known_failures:
  - case: reclaim/exhaustion/recovery
    cause: &stuck >-
      At its limit the collector collects only if something was allocated since the last collection.
      After one failure nothing has been, so later allocations fail too, whatever the program has
      dropped, until it calls `GC_gcollect`. Minimal case: reclaim/exhaustion/recovery.
  - {case: reclaim/exhaustion/recovery-again-and-again, cause: *stuck}
  - {case: reclaim/exhaustion/recovery-with-survivors, cause: *stuck}
