//! The text of a file, and its lines.

use std::{fmt, fs::File, io::Read, ops::Range, path::Path, sync::OnceLock};

use super::{Invalid, LoadError, Mark, Place, write};
use crate::limits;

/// The text of a file.
#[derive(Debug)]
pub(crate) struct Source {
    pub(crate) file: String,
    pub(crate) text: String,
    /// Where each line begins, after its indentation. Only a file that is complained of needs it.
    lines: OnceLock<Vec<u32>>,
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
        let source = Self { file: file.to_string(), text: tidied(&text), lines: OnceLock::new() };
        match source.text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
            Some(offset) => Err(source.error_at_offset(offset, "this is not UTF-8")),
            None => Ok(source),
        }
    }

    /// Some of the text, as if it were all.
    pub(crate) fn part(&self, range: Range<usize>) -> Self {
        Self { file: self.file.clone(), text: self.text[range].to_owned(), lines: OnceLock::new() }
    }

    /// Where a node is.
    pub(crate) fn place(&self, mark: Option<Mark>) -> Place {
        self.line(mark.map(|mark| mark.line as usize))
    }

    pub(crate) fn error(&self, invalid: Invalid) -> LoadError {
        LoadError { place: self.place(invalid.mark), cause: invalid.cause }
    }

    pub(super) fn error_at_offset(&self, offset: usize, cause: impl fmt::Display) -> LoadError {
        let line = self.line_ends().take_while(|&end| end <= offset).count() + 1;
        LoadError { place: self.line(Some(line)), cause: cause.to_string() }
    }

    fn line(&self, line: Option<usize>) -> Place {
        let start = line.and_then(|line| self.line_starts().get(line - 1));
        let rest = start.map_or("", |&start| &self.text[start as usize..]);
        let text: String = rest.chars().take_while(|&c| !is_break(c)).take(160).collect();
        Place { file: self.file.clone(), line, text: text.trim().to_owned() }
    }

    fn line_starts(&self) -> &[u32] {
        let unindented =
            |start| self.text.len() - self.text[start..].trim_start_matches(BLANK).len();
        let starts = || [0].into_iter().chain(self.line_ends());
        self.lines.get_or_init(|| starts().map(|start| unindented(start) as u32).collect())
    }

    /// The offset after each line break.
    fn line_ends(&self) -> impl Iterator<Item = usize> {
        let breaks = self.text.match_indices(is_break);
        let breaks = breaks.filter(|&(offset, _)| !self.text[offset..].starts_with("\r\n"));
        breaks.map(|(offset, character)| offset + character.len())
    }
}

const BLANK: [char; 2] = [' ', '\t'];

/// Whether the parser counts a new line after this character.
fn is_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The text, line for line, without three things that YAML 1.2 allows and the parser refuses.
fn tidied(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\r']) {
        // A byte order mark, where files were joined.
        let mut line = line.trim_start_matches('\u{feff}');
        // A tab before a comment, or before nothing.
        let content = line.trim_start_matches(BLANK);
        if content.is_empty() || content.starts_with(['#', '\n', '\r']) {
            tidy += &line[..line.len() - line.trim_start_matches(' ').len()];
            line = content;
        }
        // A character such as U+007F between double quotes, as release 0.1.0 wrote it.
        let (bare, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        tidy += bare;
        write::push_escaped(&mut tidy, quoted, write::is_unprintable);
    }
    tidy
}
