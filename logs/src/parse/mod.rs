//! From lines to collections. A line that means nothing here is the program's own, and is passed over.

mod cursor;
mod details;
mod legacy;
mod preamble;
mod unified;

use std::{mem, ops::ControlFlow};

use memchr::memmem::Finder;

use self::cursor::Cursor;
use crate::{Collection, Outline, Place, Stamp, sequence::Sequence};

/// Where in a log a line belongs: its time, and the number of its collection.
pub(crate) type Position = (Stamp, Option<u64>);

/// What the readers of both dialects write to.
struct Log<'a> {
    sequence: Sequence<'a>,
    /// The line being read.
    place: Place,
    /// What is known of the collection that is under way, or next.
    draft: Collection,
    /// Which of the heap's summaries is being printed, if one is.
    summary: Option<details::Moment>,
    /// How many lines were surely a GC log's.
    known_lines: u64,
    unmodelled: Option<&'static str>,
}

impl Log<'_> {
    fn take_draft(&mut self) -> Collection {
        mem::take(&mut self.draft)
    }

    /// Another JVM has started.
    fn restart(&mut self) {
        self.draft = Collection::default();
        self.sequence.end_run();
    }
}

pub(crate) struct Parser<'a> {
    log: Log<'a>,
    legacy: legacy::Reader,
    unified: unified::Reader,
    preamble: preamble::Reader,
    id: Finder<'static>,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(sequence: Sequence<'a>) -> Self {
        let log = Log {
            sequence,
            place: Place::default(),
            draft: Collection::default(),
            summary: None,
            known_lines: 0,
            unmodelled: None,
        };
        let (legacy, unified, preamble) = Default::default();
        Self { log, legacy, unified, preamble, id: Finder::new("GC(") }
    }

    pub(crate) fn begin_file(&mut self, file: usize) {
        self.log.place = Place { file, line: 0 };
    }

    /// Breaks at a collector that is not modelled.
    pub(crate) fn line(&mut self, line: &[u8]) -> ControlFlow<()> {
        let log = &mut self.log;
        log.place.line += 1;
        if let Some((decorators, id, message)) = numbered(line, &self.id) {
            self.unified.line(log, decorators, id, message);
        } else if !self.legacy.line(log, line) {
            let mut message = Cursor(line);
            // Any decorators end here.
            message.past("] ");
            let is_known =
                details::read(log, message, None).or_else(|| self.preamble.line(log, message));
            log.known_lines += u64::from(is_known.is_some());
        }
        if log.unmodelled.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(crate) fn known_lines(&self) -> u64 {
        self.log.known_lines
    }

    pub(crate) fn unmodelled(&self) -> Option<(Place, &'static str)> {
        Some((self.log.place, self.log.unmodelled?))
    }

    pub(crate) fn finish(self) -> Outline {
        self.log.sequence.finish()
    }
}

/// The parts of a unified line around its `GC(7) `.
fn numbered<'a>(line: &'a [u8], id: &Finder) -> Option<(&'a [u8], u64, Cursor<'a>)> {
    let (decorators, rest) = line.split_at(id.find(line)?);
    let mut message = Cursor(rest);
    let id = message.expect("GC(")?.integer()?;
    message.eat(") ").then_some((decorators, id, message))
}

/// That of a line of a collection.
pub(crate) fn position(line: &[u8]) -> Option<Position> {
    if let Some((decorators, id, _)) = numbered(line, &Finder::new("GC(")) {
        return Some((cursor::decorated_time(decorators), Some(id)));
    }
    let stamp = cursor::trailing_time(&line[..memchr::memchr(b'[', line)?]);
    (stamp != Stamp::default()).then_some((stamp, None))
}
