//! A failure in full, and the grouping of those that repeat.

use indexmap::IndexMap;
use tabled::builder::Builder;

use super::{Judged, Report, Status, plain};

impl Report {
    /// The cases with a status, those that failed in the same way together.
    pub(super) fn alike(&self, status: Status) -> impl Iterator<Item = Vec<&Judged>> {
        let mut groups = IndexMap::<_, Vec<_>>::new();
        for result in self.results.iter().filter(|result| result.status == status) {
            let way = result.outcome.failure().map(|failure| {
                // Addresses and the numbers of processes differ from run to run.
                let stderr = failure.stderr.replace(|c: char| c.is_ascii_hexdigit(), "");
                (failure.fault, failure.headline(), &failure.differences, stderr)
            });
            groups.entry(way).or_default().push(result);
        }
        groups.into_values()
    }

    /// The first of a group in full, and a line for each of the others.
    pub(super) fn group_details(&self, group: &[&Judged]) -> String {
        let Some((first, others)) = group.split_first() else { return String::new() };
        let details = first.details(self.rerun(&first.outcome.case));
        if others.is_empty() {
            return details;
        }
        let line = |it: &&Judged| {
            let count = it.count_of_failures().map(|count| format!("; {count}"));
            format!("  {}, at {}{}", it.outcome.case, it.outcome.place(), count.unwrap_or_default())
        };
        format!("{details}\nthe same in {} more:\n{}", others.len(), first_lines(others, line))
    }
}

impl Judged {
    /// The step, expected beside actual, the rules, the heap's last words and how to run it again.
    pub(crate) fn details(&self, rerun: Option<String>) -> String {
        let (case, failure, place) =
            (&self.outcome.case, self.outcome.failure(), self.outcome.place());
        let mut lines = Vec::new();
        lines.extend((!case.about().is_empty()).then(|| case.about().trim().to_owned()));
        lines.extend(self.count_of_failures());
        let turns = failure.iter().flat_map(|failure| &failure.turns);
        let turns: String = turns.map(|turn| format!("{turn}, ")).collect();
        lines.push(match failure.map(|failure| (failure.step, failure.is_at_exit)) {
            Some((Some(step), _)) => format!("at step {step}, {turns}{place}:  {}", place.text),
            Some((None, true)) => format!("at exit, {place}"),
            Some((None, false)) => format!("at start-up, {place}"),
            None => format!("at {place}"),
        });
        match failure {
            Some(failure) if !failure.differences.is_empty() => {
                let mut table = Builder::new();
                table.push_record(["key", "expected", "actual"]);
                for it in &failure.differences {
                    table.push_record([&it.key, &it.expected, &it.actual]);
                }
                lines.push(indented(&plain(table), " "));
            }
            Some(failure) => lines.push(failure.message.clone()),
            None => lines.extend(self.reason().map(str::to_owned)),
        }
        lines.extend(self.warning());
        for rule in self.cited().filter(|_| failure.is_some()) {
            let statement = indented(rule.statement(), "  ");
            lines.push(format!("{} ({}):\n{statement}", rule.id, rule.strength));
        }
        let stderr = failure.map(|failure| &failure.stderr).filter(|stderr| !stderr.is_empty());
        lines.extend(stderr.map(|stderr| format!("standard error:\n{}", indented(stderr, "  | "))));
        lines.extend(rerun.map(|command| format!("rerun: {command}")));
        lines.join("\n")
    }

    /// How often it failed, if it ran more than once.
    pub(super) fn count_of_failures(&self) -> Option<String> {
        let (failures, runs) = (self.outcome.failures, self.outcome.runs);
        (runs > 1 && failures > 0).then(|| format!("failed in {failures} of {runs} runs"))
    }
}

/// A line for each item, as far as anyone would read.
pub(super) fn first_lines<T>(items: &[T], line: impl Fn(&T) -> String) -> String {
    const SHOWN: usize = 20;
    let mut lines: Vec<_> = items.iter().take(SHOWN).map(line).collect();
    lines.extend((items.len() > SHOWN).then(|| "  and more: see --format json".into()));
    lines.join("\n")
}

pub(super) fn indented(text: &str, margin: &str) -> String {
    text.lines().map(|line| format!("{margin}{line}")).collect::<Vec<_>>().join("\n")
}
