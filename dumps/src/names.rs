//! The names of classes, spelled as `Class.getName()` and histograms do: `java.util.HashMap$Node`,
//! `[B`, `[[Ljava.lang.String;`.

use heapspec_spec::Kind;

const LETTERS: [(Kind, &str); 8] = [
    (Kind::Boolean, "Z"),
    (Kind::Byte, "B"),
    (Kind::Char, "C"),
    (Kind::Short, "S"),
    (Kind::Int, "I"),
    (Kind::Float, "F"),
    (Kind::Long, "J"),
    (Kind::Double, "D"),
];

/// What the arrays called `name` hold, if they are arrays.
pub fn element(name: &str) -> Option<Kind> {
    Some(primitive(name.strip_prefix('[')?).unwrap_or(Kind::Ref))
}

/// The name as Java source has it: `byte[]` for `[B`.
pub fn in_source(name: &str) -> String {
    let element = name.trim_start_matches('[');
    let brackets = "[]".repeat(name.len() - element.len());
    match (primitive(element), element.strip_prefix('L').and_then(|it| it.strip_suffix(';'))) {
        _ if brackets.is_empty() => name.to_owned(),
        (Some(kind), _) => format!("{kind}{brackets}"),
        (None, class) => format!("{}{brackets}", class.unwrap_or(element)),
    }
}

/// The reverse of [`in_source`].
pub(crate) fn from_source(name: &str) -> String {
    let element = name.trim_end_matches("[]");
    let brackets = "[".repeat((name.len() - element.len()) / 2);
    match LETTERS.iter().find(|(kind, _)| element.parse() == Ok(*kind)) {
        _ if brackets.is_empty() => name.to_owned(),
        Some((_, letter)) => format!("{brackets}{letter}"),
        None => format!("{brackets}L{element};"),
    }
}

/// From the JVM's own spelling, which has `/` between packages and `+` before the address that ends
/// a hidden class's name.
pub(crate) fn from_internal(name: &str) -> String {
    from_source(&name.replace('/', ".").replace("+0x", "/0x"))
}

fn primitive(letter: &str) -> Option<Kind> {
    LETTERS.iter().find(|it| it.1 == letter).map(|it| it.0)
}
