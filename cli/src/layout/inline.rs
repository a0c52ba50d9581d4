//! Types as they are typed on the command line: Java, `Sub extends Base {next: ref}` and `int[3]`.

use std::{collections::HashSet, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, bail, ensure};
use heapspec_classes::{Declaration, Field, Library, source};
use heapspec_spec::{Bytes, Kind};

use crate::output;

/// Primitives in Kotlin or Scala that are classes in Java.
const BOXES: [&str; 6] = ["Boolean", "Byte", "Short", "Float", "Long", "Double"];

/// Reads the classes of a `.java` file.
pub(super) fn file(path: &Path, library: &Library) -> Result<Vec<Declaration>> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(source::MAX_LENGTH.0 + 1).read_to_end(&mut bytes)?;
        let classes = source::read(&bytes, library)?;
        ensure!(!classes.is_empty(), "it declares no class");
        Ok(classes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads Java, or else one class in the short form.
pub(super) fn classes(text: &str, library: &Library) -> Result<Vec<Declaration>> {
    let Some(short) = Short::split(text) else {
        let classes = source::read(text.as_bytes(), library)?;
        ensure!(!classes.is_empty(), "it declares no class");
        return Ok(classes);
    };
    match short.as_java(library) {
        Err(_) if short.is_list() => Ok(vec![short.as_list(library)?]),
        java => Ok(java?),
    }
}

/// Reads `type[length]`.
pub(super) fn array(text: &str) -> Result<(Kind, u32)> {
    let parts = text.strip_suffix(']').and_then(|text| text.rsplit_once('['));
    let parts = parts.filter(|(_, length)| !length.is_empty());
    let (element, length) = parts.context("an array is written with its length, as `int[3]`")?;
    let length = length.parse::<Bytes>()?.0.try_into().context("no array is that long")?;
    Ok((kind(element.trim(), &Library::default())?, length))
}

/// `[class] Name [extends Base] {body}`
struct Short<'a> {
    text: &'a str,
    has_keyword: bool,
    name: &'a str,
    superclass: Option<&'a str>,
    body: &'a str,
}

impl<'a> Short<'a> {
    fn split(text: &'a str) -> Option<Self> {
        let (heading, body) = text.trim_end().strip_suffix('}')?.split_once('{')?;
        let words: Vec<_> = heading.split_whitespace().collect();
        let (name, superclass) = match words[..] {
            [name] | ["class", name] => (name, None),
            [name, "extends", base] | ["class", name, "extends", base] => (name, Some(base)),
            _ => return None,
        };
        Some(Self { text, has_keyword: words.len() % 2 == 0, name, superclass, body })
    }

    /// Reads it as Java that may lack the keyword and the last semicolon.
    fn as_java(&self, library: &Library) -> Result<Vec<Declaration>, source::Error> {
        let keyword = if self.has_keyword { "" } else { "class " };
        let java =
            format!("{keyword}{};}}", &self.text[..self.offset(self.body) + self.body.len()]);
        source::read(java.as_bytes(), library).map_err(|mut error| {
            if error.line == 1 {
                error.column = error.column.saturating_sub(keyword.len()).max(1);
            }
            error
        })
    }

    /// Whether the body is meant as a list of `name: type` or `type name`.
    fn is_list(&self) -> bool {
        !self.body.contains(['(', '{', '}', '=', '@', '/'])
            && (self.body.contains(':') || self.items().all(|item| words(item).len() == 2))
    }

    fn as_list(&self, library: &Library) -> Result<Declaration, source::Error> {
        let mut class = Declaration::new(self.name);
        let mut names = HashSet::new();
        for item in self.items() {
            let here = |cause: String| source::Error::at(self.text, self.offset(item), cause);
            let field = field(item, library).map_err(|error| here(error.to_string()))?;
            if !names.insert(field.name.clone()) {
                return Err(here(format!("the field `{}` is declared twice", field.name)));
            }
            class.fields.push(field);
        }
        class.superclass = self.superclass.and_then(|name| superclass(name, library));
        Ok(class)
    }

    /// What lies between commas and semicolons, but for the commas of `Map<K, V>`.
    fn items(&self) -> impl Iterator<Item = &'a str> {
        let mut depth = 0;
        let items = self.body.split(move |character| {
            depth += i32::from(character == '<') - i32::from(character == '>');
            character == ';' || character == ',' && depth <= 0
        });
        items.map(str::trim).filter(|item| !item.is_empty())
    }

    /// Where a part of the text starts in it.
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// Reads `name: type` or `type name`.
fn field(text: &str, library: &Library) -> Result<Field> {
    let (name, written) = match (text.split_once(':'), &words(text)[..]) {
        (Some((name, written)), _) if words(name).len() == 1 => (name.trim(), written.trim()),
        (None, &[written, name]) => (name, written),
        _ => bail!("`{text}` is not a field: write `name: type` or `type name`"),
    };
    let kind = kind(written, library)?;
    if BOXES.contains(&written) && text.contains(':') {
        let primitive = written.to_lowercase();
        output::warn(format_args!("`{text}` is a reference: the primitive is `{primitive}`"));
    }
    let bare = name.trim_end_matches("[]");
    ensure!(!bare.is_empty() && !bare.contains(['[', ']']), "`{name}` is not a field's name");
    Ok(Field::new(bare, if bare == name { kind } else { Kind::Ref }))
}

/// A primitive, `ref`, or a type as Java writes it. `Int` is another language's primitive, and is
/// not taken for a class unless there is one.
fn kind(written: &str, library: &Library) -> Result<Kind> {
    if let Ok(kind) = written.parse() {
        return Ok(kind);
    }
    if library.knows(written) || BOXES.contains(&written) {
        return Ok(Kind::Ref);
    }
    let lowercase = written.strip_prefix('U').unwrap_or(written).to_lowercase();
    if lowercase.parse().is_ok_and(|kind: Kind| kind != Kind::Ref) {
        bail!("`{written}` is not a type: write `{lowercase}` for the primitive, or `ref`");
    }
    let java = source::read(format!("class A {{ {written} f; }}").as_bytes(), library);
    match java.as_deref() {
        Ok([class]) if class.fields == [Field::new("f", Kind::Ref)] => Ok(Kind::Ref),
        _ => {
            let kinds: Vec<_> = Kind::ALL.iter().map(Kind::to_string).collect();
            bail!("`{written}` is not a type: write a class's name, or one of {}", kinds.join(", "))
        }
    }
}

/// The class that was declared under that very name, or else the one that Java would take.
fn superclass(name: &str, library: &Library) -> Option<String> {
    let java = source::read(format!("class $ extends {name} {{}}").as_bytes(), library);
    match java.as_deref() {
        Ok([class]) if !library.knows(name) => class.superclass.clone(),
        _ => Some(name.to_owned()),
    }
}
