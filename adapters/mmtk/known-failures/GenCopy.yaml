known_failures:
  - case: generational/survivors/weak-to-dead-young/large
    fault: integrity
    cause: >-
      A dead large object counts as reachable in a young collection: it is born with the current
      mark, and `is_reachable` ignores its nursery bit. Its pages are freed all the same, so the
      weak reference dangles. Minimal case: generational/survivors/weak-to-dead-young/large.
