known_failures:
  - case: moving/fragmentation/large-after-small
    cause: &headroom >-
      Immix moves only as much as a headroom of 2% of the heap allows, and reports exhaustion while
      most blocks are still nearly empty. Minimal case: moving/fragmentation/large-after-small.
  - {case: moving/fragmentation/medium-after-small, cause: *headroom}
