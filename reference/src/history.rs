//! What is kept of past collections. A pause only notes figures, which takes no memory; they are put
//! into words when the history is taken.

use std::{
    mem,
    time::{Duration, Instant},
};

use arrayvec::ArrayVec;
use heapspec_spec::{Bytes, Collection, Gc, Reason, Spaces};
use thousands::Separable;

use crate::memory::AGES;

/// The time spent in collections.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pauses {
    /// In young ones.
    pub young: Duration,
    /// In full ones.
    pub full: Duration,
    /// In the pauses of cycles.
    pub cycle: Duration,
}

/// The time since the heap started.
pub(crate) struct Clock(pub(crate) Box<dyn FnMut() -> Duration + Send>);

impl Default for Clock {
    fn default() -> Self {
        let start = Instant::now();
        Self(Box::new(move || start.elapsed()))
    }
}

/// One application of a rule.
#[derive(Clone, Debug)]
pub(crate) struct Note {
    rule: &'static str,
    /// Each `{name}` stands for the next figure, and each `{}` for one that is not a size.
    text: &'static str,
    figures: ArrayVec<Bytes, 4>,
    /// False if the decision was to go on as usual.
    shapes_outcome: bool,
}

impl Note {
    pub(crate) fn new(rule: &'static str, text: &'static str, figures: &[Bytes]) -> Self {
        Self { rule, text, figures: figures.iter().copied().collect(), shapes_outcome: true }
    }

    pub(crate) fn shaping_outcome(self, shapes_outcome: bool) -> Self {
        Self { shapes_outcome, ..self }
    }
}

/// Why a collection runs.
#[derive(Clone, Debug)]
pub(crate) struct Cause {
    /// In a few words.
    pub(crate) summary: &'static str,
    pub(crate) note: Note,
}

impl Cause {
    pub(crate) fn new(summary: &'static str, note: Note) -> Self {
        Self { summary, note }
    }

    pub(crate) fn requested(rule: &'static str) -> Self {
        Self::new("requested", Note::new(rule, "the program asked for it", &[]))
    }
}

/// One collection.
pub(crate) struct Record {
    kind: Gc,
    /// What a GC log calls it, if its kind does not say.
    pub(crate) name: Option<&'static str>,
    cause: Cause,
    /// There is room for one of each kind.
    notes: ArrayVec<Note, 10>,
    before: Spaces,
    after: Spaces,
    tenuring_threshold: u32,
    /// The bytes that it left in the survivor space, by age.
    pub(crate) survivors: [Bytes; AGES],
    pub(crate) promoted: Bytes,
    /// The rule that leaves its outcome unspecified, if one does.
    pub(crate) unspecified: Option<&'static str>,
    pub(crate) old_regions_unspecified: bool,
    pub(crate) region_map: String,
}

#[derive(Default)]
pub(crate) struct History {
    pub(crate) clock: Clock,
    /// What the clock last said.
    pub(crate) latest: Duration,
    /// The cause of the next collection, if the runtime itself has asked for it.
    pub(crate) motive: Option<Cause>,
    pub(crate) pauses: Pauses,
    pub(crate) observer: Option<Box<dyn FnMut(Duration) + Send>>,
    /// Whether the verifier follows each collection.
    pub(crate) verifies: bool,
    /// The collection that is under way, if records are wanted.
    pub(crate) current: Option<Record>,
    records: Option<Vec<Record>>,
}

impl History {
    pub(crate) fn keep(&mut self) {
        self.records.get_or_insert_default();
    }

    pub(crate) fn now(&mut self) -> Duration {
        self.latest = (self.clock.0)();
        self.latest
    }

    pub(crate) fn take(&mut self) -> Vec<Record> {
        self.records.as_mut().map(mem::take).unwrap_or_default()
    }

    pub(crate) fn begin(&mut self, kind: Gc, cause: Cause, before: Spaces) {
        let cause = self.motive.take().unwrap_or(cause);
        self.current = self.records.is_some().then(|| Record {
            kind,
            cause,
            notes: ArrayVec::new(),
            before,
            after: before,
            tenuring_threshold: 0,
            survivors: Default::default(),
            promoted: Bytes::ZERO,
            unspecified: None,
            name: None,
            old_regions_unspecified: false,
            region_map: String::new(),
        });
    }

    pub(crate) fn note(&mut self, note: Note) {
        if let Some(record) = &mut self.current {
            record.notes.push(note);
        }
    }

    pub(crate) fn name(&mut self, name: &'static str) {
        self.current.iter_mut().for_each(|record| record.name = Some(name));
    }

    /// Says that `rule` leaves the outcome of this collection unspecified.
    pub(crate) fn leave_unspecified(&mut self, rule: &'static str) {
        self.current.iter_mut().for_each(|record| _ = record.unspecified.get_or_insert(rule));
    }

    pub(crate) fn conclude(&mut self, after: Spaces, tenuring_threshold: u32) {
        if let (Some(record), Some(records)) = (self.current.take(), &mut self.records)
            && records.try_reserve(1).is_ok()
        {
            records.push(Record { after, tenuring_threshold, ..record });
        }
    }
}

impl From<&Record> for Collection {
    fn from(record: &Record) -> Self {
        let mut collection = Self::default();
        for note in [&record.cause.note].into_iter().chain(&record.notes) {
            collection.rules.extend(note.shapes_outcome.then(|| note.rule.to_owned()));
            collection.reasons.push(note.into());
        }
        let oldest = record.survivors.iter().rposition(|&bytes| bytes > Bytes::ZERO);
        collection.ages = record.survivors[1..=oldest.unwrap_or(0)].to_vec();
        (collection.kind, collection.cause) = (record.kind, record.cause.summary.to_owned());
        (collection.before, collection.after) = (record.before, record.after);
        collection.promoted = Some(record.promoted);
        collection.tenuring_threshold = Some(record.tenuring_threshold);
        collection.open = record.unspecified.map(String::from);
        collection.name = record.name.map(String::from);
        collection.old_regions_open = record.old_regions_unspecified;
        collection.region_map.clone_from(&record.region_map);
        collection
    }
}

impl From<&Note> for Reason {
    fn from(note: &Note) -> Self {
        let mut reason = Self::default();
        let (mut parts, mut figures) = (note.text.split(['{', '}']), note.figures.iter());
        while let Some(words) = parts.next() {
            reason.text += words;
            if let Some((name, &bytes)) = parts.next().zip(figures.next()) {
                reason.text += &bytes.0.separate_with_commas();
                reason.figures.extend((!name.is_empty()).then(|| (name.to_owned(), bytes)));
            }
        }
        reason.rule = note.rule.to_owned();
        reason
    }
}
