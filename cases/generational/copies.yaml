name: into-an-old-array
about: A copy gives an old array the only references to young objects, on many cards.
rules: [generational.old-keeps-young, graph.copy]
steps:
  - {new: "ref[5000]", as: old}
  - {gc: full}
  - {new: "ref[600]", as: young}
  - {repeat: 600, index: i, steps: [{new: "long[1]", as: x}, {set: "young[$i]", to: x}]}
  - {copy: "young[0]", to: "old[$at]", count: 600}
  - {drop: [young, x]}
  - {repeat: 2, steps: [{gc: young}, {list: "ref[1]", length: 1000, as: reuse}]}
rows:
  at-the-start: {with: {at: 0}}
  in-the-middle: {with: {at: 2111}}
  at-the-end: {with: {at: 4400}}
---
name: within-an-old-array
about: A copy moves a reference to a young object onto a card that was clean.
rules: [generational.old-keeps-young, graph.copy]
steps:
  - {new: "ref[5000]", as: old}
  - {gc: full}
  - {new: "long[1]", as: x}
  - {set: "old[10]", to: x}
  - {drop: x}
  - {copy: "old[0]", to: "old[3000]", count: 2000}
  - {set: "old[10]", to: null}
  - {gc: young}
  - {list: "ref[1]", length: 1000, as: reuse}
  - {gc: young}
