//! From files as people have them to lines.

use std::{
    cmp::Ordering,
    fmt,
    fs::File,
    io::{self, Cursor, ErrorKind, Read},
    ops::ControlFlow,
    path::PathBuf,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::{Error, parse};

/// Of a longer line, only the end is read.
const LONGEST_LINE: usize = 128 << 10;

/// How many lines of a rotated file are searched for a time.
const HEAD: usize = 1000;

/// Where a log comes from.
#[derive(Clone, Debug)]
pub enum Source {
    /// Standard input.
    Stdin,
    /// A file.
    File(PathBuf),
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

impl Source {
    /// Hands over each line until told to stop. Returns false if compressed data ends too soon.
    pub(crate) fn lines(&self, take: impl FnMut(&[u8]) -> ControlFlow<()>) -> Result<bool, Error> {
        (self.open().and_then(|input| lines(input, take)))
            .map_err(|source| Error::Unreadable { file: self.to_string(), source })
    }

    fn open(&self) -> io::Result<impl Read> {
        let mut input: Box<dyn Read> = match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
        };
        let mut magic = Vec::new();
        input.by_ref().take(2).read_to_end(&mut magic)?;
        let is_gzipped = magic == [0x1f, 0x8b];
        input = Box::new(Cursor::new(magic).chain(input));
        if is_gzipped {
            input = Box::new(MultiGzDecoder::new(input));
        }
        Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
    }

    /// The name that its rotated files share: `gc.log` for `gc.log.3.gz`.
    fn stem(&self) -> Option<&str> {
        let Self::File(path) = self else { return None };
        let name = path.to_str().filter(|_| path.is_file())?;
        let name = name.trim_end_matches(".gz").trim_end_matches(".current");
        let numbered = name.rsplit_once('.').filter(|(_, end)| end.parse::<u32>().is_ok());
        Some(numbered.map_or(name, |(stem, _)| stem))
    }

    fn first_position(&self) -> Result<Option<parse::Position>, Error> {
        let (mut position, mut count) = (None, 0);
        self.lines(|line| {
            (position, count) = (parse::position(line), count + 1);
            let is_done = position.is_some() || count == HEAD;
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(position)
    }
}

/// The indices of the sources, with those of one name together and in the order of their first
/// lines. A JVM reuses the numbers of its files, so those say nothing.
pub(crate) fn rotations(sources: &[Source]) -> Result<Vec<Vec<usize>>, Error> {
    let stems: Vec<_> = sources.iter().map(Source::stem).collect();
    let mut rotations: Vec<Vec<usize>> = Vec::new();
    for (index, &stem) in stems.iter().enumerate() {
        match rotations.iter_mut().find(|files| stem.is_some() && stems[files[0]] == stem) {
            Some(files) => files.push(index),
            None => rotations.push(vec![index]),
        }
    }
    for files in rotations.iter_mut().filter(|files| files.len() > 1) {
        let placed = files.iter().map(|&file| Ok((sources[file].first_position()?, file)));
        let mut placed = placed.collect::<Result<Vec<_>, Error>>()?;
        placed.sort_by(|(one, _), (other, _)| {
            (one.is_none(), one).partial_cmp(&(other.is_none(), other)).unwrap_or(Ordering::Equal)
        });
        *files = placed.into_iter().map(|(_, file)| file).collect();
    }
    Ok(rotations)
}

fn lines(mut input: impl Read, mut take: impl FnMut(&[u8]) -> ControlFlow<()>) -> io::Result<bool> {
    let (mut buffer, mut held) = (vec![0; 2 * LONGEST_LINE], 0);
    let is_whole = loop {
        let end = match input.read(&mut buffer[held..]) {
            Ok(0) => break true,
            Ok(count) => held + count,
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => break false,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(error),
        };
        let mut start = 0;
        for newline in memchr::memchr_iter(b'\n', &buffer[held..end]).map(|at| held + at) {
            if take(buffer[start..newline].trim_ascii_end()).is_break() {
                return Ok(true);
            }
            start = newline + 1;
        }
        start = start.max(end.saturating_sub(LONGEST_LINE));
        buffer.copy_within(start..end, 0);
        held = end - start;
    };
    if held > 0 {
        _ = take(buffer[..held].trim_ascii_end());
    }
    Ok(is_whole)
}
