//! The few collections that are kept of a log of any length: some to list, and some to draw.

use std::collections::BTreeMap;

use heapspec_logs::{Collection, Findings, Kind};

/// The picture has from half this many stretches of the log to all.
const STRETCHES: usize = 160;

#[derive(Clone)]
pub(super) struct Row {
    /// Counted from 1, over all runs.
    pub(super) number: u64,
    pub(super) collection: Collection,
    pub(super) findings: Findings,
}

/// A collection that has not been copied yet.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub(super) number: u64,
    pub(super) collection: &'a Collection,
    pub(super) findings: &'a Findings,
    pub(super) disagrees: bool,
}

impl Candidate<'_> {
    fn row(self) -> Row {
        Row {
            number: self.number,
            collection: self.collection.clone(),
            findings: self.findings.clone(),
        }
    }
}

/// Whether it disagrees, whether it is full, its nanoseconds, and how early it is.
type Rank = (bool, bool, u64, u64);

/// The collections of the table.
pub(super) struct Listed {
    most: usize,
    pub(super) start: Option<u64>,
    rows: BTreeMap<Rank, Box<Row>>,
}

impl Listed {
    pub(super) fn new(most: usize, start: Option<u64>) -> Self {
        Self { most, start, rows: BTreeMap::new() }
    }

    pub(super) fn offer(&mut self, candidate: Candidate) {
        let Candidate { number, collection, disagrees, .. } = candidate;
        let rank = match self.start {
            Some(start) if number < start => return,
            Some(_) => (false, false, 0, !number),
            None => (
                disagrees,
                collection.kind == Kind::Full,
                (collection.seconds * 1e9) as u64,
                !number,
            ),
        };
        if self.rows.len() == self.most {
            let Some(least) = self.rows.first_entry().filter(|it| *it.key() < rank) else { return };
            least.remove();
        }
        self.rows.insert(rank, Box::new(candidate.row()));
    }

    pub(super) fn rows(&self) -> Vec<&Row> {
        let mut rows: Vec<_> = self.rows.values().map(|row| &**row).collect();
        rows.sort_by_key(|row| row.number);
        rows
    }
}

/// The collections of the picture: of each stretch its first young one and its first full one.
#[derive(Default)]
pub(super) struct Sample {
    /// A stretch has 2 to the power of this many collections.
    doublings: u32,
    rows: BTreeMap<(u64, bool), Row>,
}

impl Sample {
    pub(super) fn offer(&mut self, candidate: Candidate) {
        if (candidate.number - 1) >> self.doublings == STRETCHES as u64 {
            self.doublings += 1;
            let rows = std::mem::take(&mut self.rows).into_iter().rev();
            self.rows.extend(rows.map(|((stretch, is_full), row)| ((stretch / 2, is_full), row)));
        }
        let key =
            ((candidate.number - 1) >> self.doublings, candidate.collection.kind == Kind::Full);
        self.rows.entry(key).or_insert_with(|| candidate.row());
    }

    pub(super) fn rows(&self) -> Vec<&Row> {
        let mut rows: Vec<_> = self.rows.values().collect();
        rows.sort_by_key(|row| row.number);
        rows
    }
}
