known_failures:
  - case: graph/shapes/long-list
    fault: crash
    cause: >-
      The search for cycles recurses along references, and overflows the stack. Minimal case:
      graph/shapes/long-list.

  - case: graph/shapes/long-list-dropped
    fault: crash
    cause: >-
      By design, as with `Rc`, dropping an object drops what it holds by recursion. That overflows
      the stack.
