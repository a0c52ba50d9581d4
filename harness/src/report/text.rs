//! The report for a terminal.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use tabled::{
    builder::Builder,
    settings::{Alignment, object::Columns},
};

use super::{Judged, Report, Status, Tally};

const BOLD: Style = Style::new().bold();

impl Status {
    fn style(self) -> Style {
        let colour = match self {
            Self::Passed => AnsiColor::Green,
            Self::Failed => AnsiColor::Red,
            Self::Unsupported | Self::Known | Self::Advisory => AnsiColor::Yellow,
        };
        colour.on_default().bold()
    }
}

impl Report {
    /// Each failure in full, then the counts by level, and by rule for the rules that have failures
    /// or, with `every_rule`, for all. It has ANSI styles: print it through `anstream`.
    pub fn to_text(&self, every_rule: bool) -> String {
        let mut parts = Vec::new();
        for result in &self.results {
            let (style, title) =
                (result.status.style(), printable(&result.outcome.case.to_string()));
            let heading = format!("{style}{}{style:#} {BOLD}{title}{BOLD:#}", result.status);
            if !result.outcome.exchange.is_empty() {
                parts.push(format!("{heading}\n{}", printable(result.outcome.exchange.trim_end())));
            }
            if let Status::Failed | Status::Advisory = result.status {
                let details = result.details(self.rerun(&result.outcome.case));
                parts.push(format!("{heading}\n{}", indented(&printable(&details), "  ")));
            }
        }
        let has_failures =
            |tally: &Tally| tally.of(Status::Failed) + tally.of(Status::Advisory) > 0;
        let rules = self.by_rule().into_iter().filter(|(_, it)| every_rule || has_failures(it));
        let rules: Vec<_> =
            rules.map(|(it, n)| (format!("{} ({})", it.id, it.strength), n)).collect();
        parts.extend(self.table("rule", rules));
        parts.extend(self.table("level", self.by_level()));
        parts.extend(self.reasons(Status::Unsupported));
        parts.extend(self.reasons(Status::Known));
        let is_good = self.count(Status::Failed) == 0 && self.count(Status::Passed) > 0;
        let style = if is_good { Status::Passed } else { Status::Failed }.style();
        parts.push(format!("{}: {style}{}{style:#}\n", printable(&self.heap.name), self.total()));
        parts.join("\n\n")
    }

    fn table(&self, subject: &str, rows: Vec<(String, Tally)>) -> Option<String> {
        let columns = self.columns();
        let mut table = Builder::new();
        table
            .push_record([subject.into()].into_iter().chain(columns.iter().map(Status::to_string)));
        for (name, tally) in &rows {
            let counts = columns.iter().map(|&status| tally.of(status).to_string());
            table.push_record([name.clone()].into_iter().chain(counts));
        }
        (!rows.is_empty()).then(|| plain(table))
    }

    /// How often each reason for a status occurs, the commonest first.
    fn reasons(&self, status: Status) -> Option<String> {
        const SHOWN: usize = 12;
        let mut counts = BTreeMap::<_, usize>::new();
        for result in self.results.iter().filter(|result| result.status == status) {
            *counts.entry(result.reason()?.lines().next().unwrap_or_default()).or_default() += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let line = |(reason, count): &(&str, usize)| format!("{count:>6}  {}", printable(reason));
        let mut lines: Vec<_> = counts.iter().take(SHOWN).map(line).collect();
        lines.extend((counts.len() > SHOWN).then(|| "        and more: see --format json".into()));
        (!lines.is_empty()).then(|| format!("{status}, because:\n{}", lines.join("\n")))
    }
}

impl Judged {
    /// The step, expected beside actual, the rules, the heap's last words and how to run it again.
    pub(crate) fn details(&self, rerun: Option<String>) -> String {
        let (case, failure, place) =
            (&self.outcome.case, self.outcome.failure(), self.outcome.place());
        let mut lines = Vec::new();
        lines.extend((!case.about().is_empty()).then(|| case.about().trim().to_owned()));
        lines.push(match failure.map(|failure| failure.step) {
            Some(Some(step)) => format!("at step {step}, {place}:  {}", place.text),
            Some(None) => format!("at start-up, {place}"),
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
        for rule in self.cited().filter(|_| failure.is_some()) {
            lines.push(format!(
                "{} ({}):\n{}",
                rule.id,
                rule.strength,
                indented(rule.statement(), "  ")
            ));
        }
        let stderr = failure.map(|failure| &failure.stderr).filter(|stderr| !stderr.is_empty());
        lines.extend(stderr.map(|stderr| format!("standard error:\n{}", indented(stderr, "  | "))));
        lines.extend(rerun.map(|command| format!("rerun: {command}")));
        lines.join("\n")
    }
}

/// A table without rules, whose numbers are aligned to the right.
pub(crate) fn plain(table: Builder) -> String {
    let mut table = table.build();
    table.with(tabled::settings::Style::empty()).modify(Columns::new(1..), Alignment::right());
    table.to_string().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

fn indented(text: &str, margin: &str) -> String {
    text.lines().map(|line| format!("{margin}{line}")).collect::<Vec<_>>().join("\n")
}

/// Text from a case or an adapter, with no character that a terminal would obey.
pub fn printable(text: &str) -> String {
    let is_harmless = |c: char| !c.is_control() || c == '\n' || c == '\t';
    text.chars()
        .map(|c| if is_harmless(c) { c.to_string() } else { c.escape_default().to_string() })
        .collect()
}
