known_failures:
  - case: graph/shapes/long-list
    cause: >-
      The search for cycles recurses along references, and overflows the stack. Minimal case:
      graph/shapes/long-list.

  - case: graph/shapes/long-list-dropped
    cause: >-
      Dropping an object drops what it holds by recursion, and overflows the stack. Minimal case:
      graph/shapes/long-list-dropped.
