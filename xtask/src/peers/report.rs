//! What `heapspec run --format json` prints, and the table of several such reports.

use std::{collections::BTreeMap, iter};

use heapspec_spec::{Description, Level};
use serde::Deserialize;
use tabled::{
    builder::Builder,
    settings::{Alignment, Style, object::Columns},
};

const LEGEND: &str = "Each cell is passed/run. The rest are known failures or missed recommendations, \
                      unless marked. A dash is a level that the peer does not claim.";

#[derive(Deserialize)]
pub(super) struct Report {
    heap: Description,
    summary: Tally,
    levels: BTreeMap<String, Tally>,
    warnings: Vec<String>,
    results: Vec<Outcome>,
}

#[derive(Deserialize)]
struct Tally {
    passed: usize,
    failed: usize,
    known: usize,
    advisory: usize,
}

#[derive(Deserialize)]
struct Outcome {
    case: String,
    status: String,
    #[serde(default)]
    reason: String,
}

impl Report {
    pub(super) fn ran_something(&self) -> bool {
        self.summary.run() > 0
    }

    /// The failures that are not listed as known, the listed cases that passed, and the warnings.
    pub(super) fn surprises(&self) -> impl Iterator<Item = String> {
        let failed = self.results.iter().filter(|outcome| outcome.status == "failed");
        let failed = failed.map(|outcome| format!("{}: {}", outcome.case, outcome.reason));
        failed.chain(self.warnings.iter().cloned()).map(|it| format!("{}: {it}", self.heap.name))
    }

    fn cell(&self, level: Level) -> String {
        let tally =
            self.levels.get(&level.to_string()).filter(|_| self.heap.levels.contains(&level));
        tally.map_or("-".to_owned(), Tally::cell)
    }
}

impl Tally {
    fn run(&self) -> usize {
        self.passed + self.failed + self.known + self.advisory
    }

    fn cell(&self) -> String {
        match self.failed {
            0 => format!("{}/{}", self.passed, self.run()),
            failed => format!("{failed} FAILED, {}/{}", self.passed, self.run()),
        }
    }
}

fn portable_levels(reports: &[Report]) -> Vec<Level> {
    let is_claimed = |level: &Level| reports.iter().any(|it| it.heap.levels.contains(level));
    Level::ALL.iter().copied().filter(|level| level.is_portable()).filter(is_claimed).collect()
}

/// A row for each peer, and a column for each level that any claims.
pub(super) fn by_level(reports: &[Report]) -> String {
    let mut table = Builder::new();
    let levels = portable_levels(reports);
    table.push_record(iter::once("peer".to_owned()).chain(levels.iter().map(Level::to_string)));
    for report in reports {
        let cells = levels.iter().map(|&level| report.cell(level));
        table.push_record(iter::once(report.heap.name.clone()).chain(cells));
    }
    let mut table = table.build();
    table.with(Style::markdown()).modify(Columns::new(1..), Alignment::right());
    format!("{table}\n\n{LEGEND}")
}
