//! YAML files as trees whose nodes know their place. Only `parse` touches serde_yaml.

mod de;
mod node;
mod parse;
mod write;

use std::{fmt, fs::File, io::Read, path::Path};

use serde::{Serialize, de::DeserializeOwned};

pub(crate) use node::{Budget, Invalid, Mark, Node, Placed, Value, unknown};
pub use write::to_yaml;

use crate::limits;

/// Each document of a file, as a `T`.
pub fn load_yaml<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>, LoadError> {
    let (source, mut all) = (Source::read(path)?, Vec::new());
    source.each_document(|document, _| {
        all.push(document.read().map_err(|invalid| source.error(invalid))?);
        Ok(())
    })?;
    Ok(all)
}

/// A file that cannot be used: where, and why.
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

/// The text of a file.
#[derive(Debug)]
pub(crate) struct Source {
    pub(crate) file: String,
    text: String,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, LoadError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limits::FILE.0 + 1).read_to_end(&mut bytes))
            .map_err(|error| LoadError::of_file(path.display(), error))?;
        Self::new(path.display(), &bytes)
    }

    pub(crate) fn new(file: impl fmt::Display, bytes: &[u8]) -> Result<Self, LoadError> {
        if bytes.len() as u64 > limits::FILE.0 {
            let cause = format!("the file is larger than the limit of {}", limits::FILE);
            return Err(LoadError::of_file(file, cause));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self { file: file.to_string(), text: text.into_owned() };
        match source.text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
            Some(offset) => Err(source.error_at_offset(offset, "this is not UTF-8")),
            None => Ok(source),
        }
    }

    /// Where a node is.
    pub(crate) fn place(&self, mark: Option<Mark>) -> Place {
        self.line(mark.and_then(|mark| self.locate(mark)))
    }

    pub(crate) fn error(&self, invalid: Invalid) -> LoadError {
        LoadError { place: self.place(invalid.mark), cause: invalid.cause }
    }

    fn error_at_offset(&self, offset: usize, cause: impl fmt::Display) -> LoadError {
        let line = self.text[..offset].matches('\n').count() + 1;
        LoadError { place: self.line(Some(line)), cause: cause.to_string() }
    }

    fn line(&self, line: Option<usize>) -> Place {
        let text = line.and_then(|line| self.text.lines().nth(line - 1)).unwrap_or_default();
        Place { file: self.file.clone(), line, text: text.trim().chars().take(160).collect() }
    }
}
