name: follows-old
about: The young generation grows and shrinks to half of old, and one thread's 5,320 bytes, rounded up.
rules: [resizing.young]
flags: -Xms24m -Xmx96m -XX:-UseTLAB
resident: 1m
steps:
  - expect: {old: {capacity: 16m}, eden: {capacity: 6720k}, from: {capacity: 768k}}
  - {new: "byte[20m-16]", as: large}
  - {gc: full}
  - expect: {old: {capacity: 36m}, eden: {capacity: 14912k}, from: {capacity: 1792k}}
  - {drop: large}
  - {repeat: 4, steps: [{gc: full}]}
  - expect: {old: {capacity: 16m+4k}, eden: {capacity: 6720k}, from: {capacity: 768k}}
---
name: shrinks-by-little
about: The young generation follows old down, even by less than one survivor space.
rules: [resizing.young]
flags: -Xms24m -Xmx96m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[20m-16]", as: large}
  - {gc: full}
  - {drop: large}
  - {repeat: 2, steps: [{gc: full}]}
  - expect: {old: {capacity: 34820k}, eden: {capacity: 14016k}, from: {capacity: 1728k}}
---
name: needs-empty-survivor-spaces
about: A young collection resizes the young generation too, but only if nothing survives in it.
flags: -Xms24m -Xmx96m -XX:-UseTLAB
resident: 1m
steps:
  - {new: "byte[20m-16]", as: large}
  - {repeat: $survivors, steps: [{new: "byte[0]", as: survivor}]}
  - {repeat: 2, steps: [{new: "byte[5m-16]"}]}
expect: {old: {capacity: 36m}, eden: {capacity: $eden}}
rows:
  nothing-survives: {rules: [resizing.young], with: {survivors: 0, eden: 14912k}}
  one-survivor: {just_misses: [resizing.young], with: {survivors: 1, eden: 6720k}}
---
name: no-thread-increase
about: From jdk11, NewSizeThreadIncrease=0 keeps the young generation as it started.
rules: [resizing.young]
flags: -Xms24m -Xmx96m -XX:-UseTLAB -XX:NewSizeThreadIncrease=0
resident: 1m
steps:
  - {new: "byte[20m-16]", as: large}
  - {gc: full}
  - expect: {old: {capacity: 36m}, eden: {capacity: {jdk11+: 6656k, else: 14848k}}}
