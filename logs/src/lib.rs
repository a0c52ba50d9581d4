//! Reads a JVM's GC log in one pass, explains each collection, and checks its decisions against the
//! reference's rules.
//!
//! This library serves the `heapspec` command, and is no interface for other programs.

#![forbid(unsafe_code)]

mod check;
mod collection;
mod error;
mod header;
mod input;
mod parse;
mod sequence;
mod setting;
mod size;

use heapspec_spec::{Profile, Setup};

pub use self::{
    check::{Cause, Decision, Findings, Lack, Verdict},
    collection::{Area, Collection, Kind, Place, Stamp, Threshold},
    error::Error,
    header::Dialect,
    input::Source,
    setting::{Origin, Run},
    size::Size,
};
use self::{parse::Parser, sequence::Sequence};

/// What the user knows of the JVM, for whatever the log does not say.
pub struct Given<'a> {
    /// The release.
    pub profile: Option<Profile>,
    /// The flags and variables, as a release would get them.
    pub setup: &'a dyn Fn(Profile) -> Setup,
}

/// What there is to say of the logs as a whole.
#[derive(Debug, Default)]
pub struct Outline {
    /// The first [`MOST_RUNS`](Self::MOST_RUNS) runs of a JVM.
    pub runs: Vec<Run>,
    /// How many there are in all.
    pub run_count: u64,
    /// The indices of the gzipped sources that end too soon.
    pub truncated: Vec<usize>,
}

impl Outline {
    /// How many runs are described.
    pub const MOST_RUNS: usize = 100;
}

/// Takes each finished collection in turn.
pub type Sink<'a> = &'a mut dyn FnMut(&Collection, &Findings);

/// Reads the sources as one log. The rotated files of one name are put in order first.
pub fn read(sources: &[Source], given: &Given, sink: Sink) -> Result<Outline, Error> {
    let mut parser = Parser::new(Sequence::new(given, sink));
    let mut truncated = Vec::new();
    for rotation in input::rotations(sources)? {
        let known = parser.known_lines();
        for &file in &rotation {
            parser.begin_file(file);
            let is_whole = sources[file].lines(|line| parser.line(line))?;
            truncated.extend((!is_whole).then_some(file));
            if let Some((place, collector)) = parser.unmodelled() {
                let (file, line) = (sources[file].to_string(), place.line);
                return Err(Error::NotModelled { file, line, collector });
            }
        }
        if parser.known_lines() == known {
            return Err(Error::NoLog { file: sources[rotation[0]].to_string() });
        }
    }
    Ok(Outline { truncated, ..parser.finish() })
}
