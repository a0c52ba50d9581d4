name: contended-is-for-the-jdk
about: By default only the boot and platform loaders' classes are padded, and two flags change that.
flags: -Xms32m -Xmx32m
classes:
  Boot: {loader: boot, fields: {l: long}, contended_fields: [l]}
  Platform: {loader: platform, fields: {l: long}, contended_fields: [l]}
  Application: {fields: {l: long}, contended_fields: [l]}
expect:
  layout: {Boot: {size: $jdk}, Platform: {size: $jdk}, Application: {size: $application}}
rows:
  default: {rules: [layout.contended-enabled], with: {jdk: {jdk7: 24, else: 280}, application: 24}}
  unrestricted:
    rules: [layout.contended-enabled]
    profiles: [jdk8+]
    flags: -XX:-RestrictContended
    with: {jdk: 280, application: 280}
  disabled:
    just_misses: [layout.contended-enabled]
    profiles: [jdk8+]
    flags: -XX:-RestrictContended -XX:-EnableContended
    with: {jdk: 24, application: 24}
---
name: contended-fields
about: Contended fields follow the others, with a pad before each group and one after the last.
rules: [layout.contended-fields]
profiles: [jdk8+]
flags: -Xms32m -Xmx32m -XX:-RestrictContended
classes:
  Apart: {fields: {a: long, b: long}, contended_fields: [a, b]}
  Together: {fields: {a: long, b: long}, contended_groups: {pair: [a, b]}}
  Mixed: {fields: {hot: int, cold: int, wide: long}, contended_fields: [hot]}
expect:
  layout:
    Apart: {size: 416, fields: {a: 144, b: 280}}
    Together: {size: 288, fields: {a: 144, b: 152}}
    Mixed: {size: 288, fields: {cold: 12, wide: 16, hot: 152}}
---
name: contended-static
about: A static field is not padded, though from jdk17 on its annotation pads the subclasses.
rules: [layout.contended-subclass]
just_misses: [layout.contended-fields]
profiles: [jdk8+]
flags: -Xms32m -Xmx32m -XX:-RestrictContended
classes:
  Base: {fields: {i: int}, statics: {s: long}, contended_fields: [s]}
  Sub: {extends: Base, fields: {j: int}}
expect:
  layout:
    Base: {size: 16, statics: {s: 0}, statics_size: 8}
    Sub: {fields: {j: {jdk8-jdk11: 16, else: 144}}}
---
name: contended-width
about: The flag sets the width of each pad. Without pads, contended fields still come last.
rules: [layout.contended-width]
profiles: [jdk8+]
flags: -Xms32m -Xmx32m -XX:-RestrictContended
classes:
  Apart: {fields: {a: long, b: long}, contended_fields: [a, b]}
  Mixed: {fields: {hot: int, cold: byte}, contended_fields: [hot]}
expect:
  layout:
    Apart: {size: $size, fields: {a: $a, b: $b}}
    Mixed: {fields: {cold: 12, hot: $hot}}
rows:
  one-line: {flags: -XX:ContendedPaddingWidth=64, with: {size: 224, a: 80, b: 152, hot: 80}}
  none: {flags: -XX:ContendedPaddingWidth=0, with: {size: 32, a: 16, b: 24, hot: 16}}
---
name: contended-order
about: The two algorithms order the groups differently, and the fields within one.
rules: [layout.contended-order]
profiles: [jdk8+]
flags: -Xms32m -Xmx32m -XX:-RestrictContended
classes:
  Named: {fields: {a: int, z: int}, contended_groups: {first: [z], second: [a]}}
  Unnamed: {fields: {named: int, alone: int}, contended_fields: [alone], contended_groups: {g: [named]}}
  Within: {fields: {b: byte, r: ref, l: long}, contended_groups: {g: [b, r, l]}}
expect:
  layout:
    Named: {fields: {jdk8-jdk11: {z: 140, a: 272}, else: {a: 140, z: 272}}}
    Unnamed: {fields: {jdk8-jdk11: {alone: 140, named: 272}, else: {named: 140, alone: 272}}}
    Within: {size: 288, fields: {jdk8-jdk11: {b: 140, r: 144, l: 152}, else: {l: 144, b: 152, r: 156}}}
---
name: contended-class
about: A contended class has a pad before its fields and one after them.
rules: [layout.contended-class]
profiles: [jdk8+]
flags: -Xms32m -Xmx32m -XX:-RestrictContended
classes:
  Cell: {contended: true, fields: {value: long}}
  Empty: {contended: true}
  Gap: {contended: true, fields: {l: long, i: int}}
  Both: {contended: true, fields: {i: int}, contended_fields: [i]}
expect:
  layout:
    Cell: {size: 280, fields: {value: 144}}
    Empty: {size: 272}
    Gap: {fields: {l: 144, i: {jdk8-jdk11: 140, else: 152}}}
    Both: {size: {jdk8-jdk11: 528, else: 400}, fields: {i: 268}}
---
name: contended-class-is-not-inherited
about: The subclass of a contended class has no pad at its own end.
just_misses: [layout.contended-class]
profiles: [jdk8+]
flags: -Xms32m -Xmx32m -XX:-RestrictContended
classes:
  Cell: {contended: true, fields: {value: long}}
  Sub: {extends: Cell, fields: {i: int}}
expect:
  layout: {Sub: {size: 288, fields: {i: 280}}}
---
name: contended-superclass
about: From jdk17 on, every generation below a heeded annotation starts with a pad.
profiles: [jdk8+]
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {l: long, hot: int}, contended_fields: [hot]}
  Child: {extends: Base, fields: {i: int}}
  Grandchild: {extends: Child, fields: {j: int}}
expect:
  layout: {Grandchild: {fields: {hot: $hot, i: $i, j: $j}}}
rows:
  heeded:
    rules: [layout.contended-subclass]
    flags: -XX:-RestrictContended
    with: {hot: 152, i: 284, j: {jdk8-jdk11: 288, else: 416}}
  ignored: {just_misses: [layout.contended-subclass], with: {hot: 12, i: 24, j: 28}}
