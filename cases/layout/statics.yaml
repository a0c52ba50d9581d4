name: statics
about: Static fields take no room in an instance. In the mirror, references come first and no gap is filled.
rules: [layout.statics]
flags: -Xms32m -Xmx32m
classes:
  Base: {fields: {own: int}, statics: {b: byte, l: long, r: ref, i: int}}
  Sub: {extends: Base, statics: {s: short}}
expect:
  layout:
    Base: {size: $instance, statics: {r: 0, l: 8, i: 16, b: 20}, statics_size: $base}
    Sub: {statics: {s: 0}, statics_size: $sub}
rows:
  default: {with: {instance: 16, base: 24, sub: 8}}
  wide: {flags: -XX:-UseCompressedOops, with: {instance: {jdk7-jdk11: 24, else: 16}, base: 24, sub: 8}}
  aligned: {flags: -XX:ObjectAlignmentInBytes=16, with: {instance: 16, base: 32, sub: 16}}
