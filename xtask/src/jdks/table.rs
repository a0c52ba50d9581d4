//! The results, with a row for each level and a column for each JVM.

use std::iter;

use heapspec_spec::Level;
use tabled::{
    builder::Builder,
    settings::{Alignment, Style, object::Columns},
};

use super::run::{Outcome, Run, Status};

const LEGEND: &str =
    "Each cell is passed/run. The rest are unsupported or advisory, unless marked.";

pub(super) fn by_level(runs: &[Run]) -> String {
    let mut table = Builder::new();
    let mut row = |title: &str, cell: &dyn Fn(&Run) -> String| {
        table.push_record(iter::once(title.to_owned()).chain(runs.iter().map(cell)));
    };
    row("level", &|run| run.jvm.to_string());
    for &level in Level::ALL {
        row(&level.to_string(), &|run| tally(run, |it| it.level == level && !it.recorded));
    }
    row("recorded", &|run| tally(run, |it| it.recorded));
    row("all", &|run| tally(run, |_| true));
    row("seconds", &|run| run.time.as_secs().to_string());

    let mut table = table.build();
    table.with(Style::markdown()).modify(Columns::new(1..), Alignment::right());
    format!("{table}\n\n{LEGEND}")
}

fn tally(run: &Run, counts: impl Fn(&Outcome) -> bool) -> String {
    // Another collector is run for the portable levels alone.
    let applies = |it: &Outcome| run.jvm.collector.is_none() || it.level.is_portable();
    let outcomes: Vec<_> = run.outcomes.iter().filter(|it| applies(it) && counts(it)).collect();
    let with = |status| outcomes.iter().filter(|it| it.status == status).count();
    match (with(Status::Passed), with(Status::Failed), outcomes.len()) {
        (_, _, 0) => String::new(),
        (passed, 0, all) => format!("{passed}/{all}"),
        (passed, failed, all) => format!("{failed} FAILED, {passed}/{all}"),
    }
}
