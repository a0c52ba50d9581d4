known_failures:
  - case: generational/survivors/weak-to-dead-young/large
    fault: integrity
    cause: >-
      A dead large object counts as reachable in a young collection: it is born with the current
      mark, and `is_reachable` ignores its nursery bit. Its pages are freed all the same, so the
      weak reference dangles. Minimal case: generational/survivors/weak-to-dead-young/large.

  - case: reclaim/exhaustion/filled/small
    fault: crash
    cause: &overrun >-
      A young collection copies every survivor with no reserve for the copies. In a heap full of
      live young objects they overrun the space's address range, and a collector thread panics in
      its free list (mmtk-core issue 1590). Minimal case: reclaim/exhaustion/filled/small.
  - {case: reclaim/exhaustion/recovery, fault: crash, cause: *overrun}
  - {case: reclaim/large-objects/exhausted-again-and-again, fault: crash, cause: *overrun}
  - {case: moving/fragmentation/large-after-small, fault: crash, cause: *overrun}
  - {case: moving/fragmentation/medium-after-small, fault: crash, cause: *overrun}

  - case: finalize/due/stays-due/young
    fault: expectation
    cause: >-
      By design, each collection puts the finalizers that are due back among the candidates, and
      judges them anew. A young one takes their old objects for live, so they wait for the next full one.
