//! YAML files as trees whose nodes know their place, and whose scalars keep their text.

mod budget;
mod de;
mod invalid;
mod node;
pub(crate) mod number;
mod parse;
mod source;
mod write;

use std::{fmt, path::Path};

use serde::{Serialize, de::DeserializeOwned};

pub(crate) use budget::Budget;
pub(crate) use invalid::{Invalid, unknown};
pub(crate) use node::{Entry, Mark, Node, Placed, Value};
pub(crate) use parse::{Extent, Reader};
pub(crate) use source::Source;
pub use write::to_yaml;

/// Each document of a file, as a `T`.
pub fn load_yaml<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>, LoadError> {
    let (source, mut all) = (Source::read(path)?, Vec::new());
    source.each_document(|document, _| {
        all.push(document.read().map_err(|invalid| source.error(invalid))?);
        Ok(())
    })?;
    Ok(all)
}

/// What is wrong with a file: where, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub struct LoadError {
    /// The file, and the line if the cause has one.
    pub place: Place,
    /// What is wrong there.
    pub cause: String,
}

impl LoadError {
    /// An error of a whole file.
    pub(crate) fn of_file(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        let place = Place { file: file.to_string(), line: None, text: String::new() };
        Self { place, cause: cause.to_string() }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.cause)?;
        match self.place.line {
            Some(line) => write!(f, "\n{line:>6} | {}", self.place.text),
            None => Ok(()),
        }
    }
}

/// A line of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The file, as the user named it.
    pub file: String,
    /// The line, from 1.
    pub line: Option<usize>,
    /// How the line begins, without its indentation.
    pub text: String,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}
