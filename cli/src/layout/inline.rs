//! Types as they are typed on the command line: `Sub extends Base {next: ref}` and `int[3]`.

use anyhow::{Context, Result, bail, ensure};
use heapspec_spec::{Bytes, Class, ClassId, Field, Kind};

/// Reads `Name [extends Base] {fields}`. The superclass is among the `known` classes.
pub(super) fn class(text: &str, known: &[Class]) -> Result<Class> {
    let parts = text.trim_end().strip_suffix('}').and_then(|text| text.split_once('{'));
    let (heading, body) = parts.context("a class is written `Name {field: type, ...}`")?;
    let find = |name: &str| known.iter().rfind(|class| class.name == name);
    let (name, superclass) = match heading.split_whitespace().collect::<Vec<_>>()[..] {
        [name] | ["class", name] => (name, None),
        [name, "extends", base] | ["class", name, "extends", base] => {
            let unknown = || format!("no class `{base}` comes before it");
            (name, Some(find(base).with_context(unknown)?))
        }
        _ => bail!("a class starts with `Name` or `Name extends Base`"),
    };
    let mut fields: Vec<Field> = Vec::new();
    for text in body.split([',', ';']).map(str::trim).filter(|text| !text.is_empty()) {
        let field = field(text)?;
        let is_new = fields.iter().all(|earlier| earlier.name != field.name);
        ensure!(is_new, "the field `{}` is declared twice", field.name);
        fields.push(field);
    }
    Ok(Class::instance(ClassId(known.len() as u32), name, superclass, fields))
}

/// Reads `name: type`, or Java's `type name`.
fn field(text: &str) -> Result<Field> {
    let words: Vec<_> = text.split([':', ' ', '\t', '\n']).filter(|it| !it.is_empty()).collect();
    match words[..] {
        [name, kind_name] if text.contains(':') => Ok(Field::new(name, kind(kind_name)?)),
        [kind_name, name] => Ok(Field::new(name, kind(kind_name)?)),
        _ => bail!("`{text}` is not a field: write `name: type` or `type name`"),
    }
}

/// Reads `type[length]`.
pub(super) fn array(text: &str) -> Result<(Kind, u32)> {
    let parts = text.strip_suffix(']').and_then(|text| text.rsplit_once('['));
    let parts = parts.filter(|(_, length)| !length.is_empty());
    let (element, length) = parts.context("an array is written with its length, as `int[3]`")?;
    let length = length.parse::<Bytes>()?.0.try_into().context("no array is that long")?;
    Ok((kind(element)?, length))
}

/// A primitive or `ref`. A class's name, which has a capital, or an array type is a reference too.
fn kind(name: &str) -> Result<Kind> {
    if name.contains(char::is_uppercase) || name.ends_with("[]") {
        return Ok(Kind::Ref);
    }
    name.parse().ok().with_context(|| {
        let kinds: Vec<_> = Kind::ALL.iter().map(Kind::to_string).collect();
        format!("`{name}` is not a type: write a class's name, or one of {}", kinds.join(", "))
    })
}
