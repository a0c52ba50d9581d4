known_failures:
  - case: generational/survivors/weak-to-dead-young/large
    fault: integrity
    cause: >-
      A dead large object counts as reachable in a young collection: it is born with the current
      mark, and `is_reachable` ignores its nursery bit. Its pages are freed all the same, so the
      weak reference dangles. Minimal case: generational/survivors/weak-to-dead-young/large.

  - case: moving/fragmentation/large-after-small
    fault: exhausted
    cause: &headroom >-
      By design, Immix moves only as much as a headroom of 2% of the heap allows. It reports
      exhaustion while most blocks are nearly empty, even after a full collection.
  - {case: moving/fragmentation/medium-after-small, fault: exhausted, cause: *headroom}

  - case: finalize/due/stays-due/young
    fault: expectation
    cause: >-
      By design, each collection puts the finalizers that are due back among the candidates, and
      judges them anew. A young one takes their old objects for live, so they wait for the next full one.
