known_failures:
  - case: moving/fragmentation/large-after-small
    fault: exhausted
    cause: &headroom >-
      By design, Immix moves only as much as a headroom of 2% of the heap allows. It reports
      exhaustion while most blocks are nearly empty, even after a full collection.
  - {case: moving/fragmentation/medium-after-small, fault: exhausted, cause: *headroom}
