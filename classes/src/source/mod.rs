//! Classes from Java source: the fields that `javac` would give each named class.
//!
//! Local and anonymous classes are passed over with the code that holds them.

mod contended;
mod fields;
mod outline;
mod scope;
mod syntax;

use heapspec_spec::{Bytes, Loader};

use self::{
    outline::{Form, Type},
    scope::Scope,
    syntax::Source,
};
use crate::{Category, Declaration, Library, OBJECT};

/// The longest source that is read. Its syntax tree can take 250 times as much.
pub const MAX_LENGTH: Bytes = Bytes::mib(2);

/// Something in the source that is not understood.
#[derive(Debug, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct Error {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Error {
    /// A fault at byte `offset` of `text`.
    pub fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        let lines = text.get(..offset).unwrap_or(text).split('\n');
        let column = lines.clone().next_back().map_or(0, |line| line.chars().count()) + 1;
        Self { line: lines.count(), column, cause: cause.into() }
    }
}

/// The classes and interfaces of a compilation unit, each before those that it encloses. `library`
/// tells which class a name such as `HashMap` stands for.
pub fn read(bytes: &[u8], library: &Library) -> Result<Vec<Declaration>, Error> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if bytes.len() as u64 > MAX_LENGTH.0 {
        let cause = format!("Java source may have {} MiB at most", MAX_LENGTH.0 >> 20);
        return Err(Error::at(&text, text.len(), cause));
    }
    let source = Source::parse(&text)?;
    let outline = outline::of(&source)?;
    let scope = Scope::new(&outline, library);
    outline.types.iter().map(|it| declaration(it, &source, &scope)).collect()
}

fn declaration(class: &Type, source: &Source, scope: &Scope) -> Result<Declaration, Error> {
    let superclass = match class.form {
        Form::Class => scope.superclass(class).filter(|name| name != OBJECT),
        Form::Enum => Some("java.lang.Enum".into()),
        Form::Record => Some("java.lang.Record".into()),
        Form::Interface => None,
    };
    let category = match class.form {
        Form::Interface => Category::Interface,
        _ if syntax::has_modifier(class.node, "abstract") => Category::Abstract,
        _ => Category::Concrete,
    };
    Ok(Declaration {
        superclass,
        category,
        // No other loader may define a class in these packages.
        loader: if class.name.starts_with("java.") { Loader::Boot } else { Loader::Application },
        contended: contended::Reader::new(class, source, scope).on_class(),
        fields: fields::of(class, source, scope)?,
        ..Declaration::new(&class.name)
    })
}
