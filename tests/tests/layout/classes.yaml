# Each class is here for a rule that it makes visible.
classes:
  Empty: {fields: {}}
  EveryType: {fields: {r: ref, z: boolean, b: byte, c: char, s: short, i: int, f: float, l: long, d: double}}
  Id: {fields: {id: long}}
  Tagged: {extends: Id, fields: {tag: byte}}
  Link: {fields: {next: ref}}
  Entry: {extends: Link, fields: {hash: int, key: ref, stamp: long}}
