known_failures:
  - case: generational/survivors/weak-to-dead-young/large
    cause: >-
      A dead large object counts as reachable in a young collection: it is born with the current
      mark, and `is_reachable` ignores its nursery bit. Its pages are freed all the same, so the
      weak reference dangles. Minimal case: generational/survivors/weak-to-dead-young/large.

  - case: reclaim/exhaustion/filled/small
    cause: &overrun >-
      A young collection copies every survivor with no reserve for the copies. In a heap full of
      live young objects they overrun the space's address range, and a collector thread panics in
      its free list. Minimal case: reclaim/exhaustion/filled/small.
  - {case: reclaim/exhaustion/recovery, cause: *overrun}
  - {case: moving/fragmentation/large-after-small, cause: *overrun}
  - {case: moving/fragmentation/medium-after-small, cause: *overrun}
