//! The report for a terminal.

use std::{cmp::Reverse, collections::BTreeMap, fmt::Display};

use anstyle::{AnsiColor, Style};
use tabled::{
    builder::Builder,
    settings::{Alignment, object::Columns},
};

use super::{
    Judged, Report, Status, Tally,
    details::{first_lines, indented},
};

const BOLD: Style = Style::new().bold();

impl Status {
    fn paint(self, text: impl Display) -> String {
        let colour = match self {
            Self::Passed => AnsiColor::Green,
            Self::Failed => AnsiColor::Red,
            Self::Unsupported | Self::Known | Self::Advisory => AnsiColor::Yellow,
        };
        let style = colour.on_default().bold();
        format!("{style}{text}{style:#}")
    }
}

impl Report {
    /// The verdict and the counts of each level; each failure in full; the counts for the rules that
    /// have failures or, with `every_rule`, for all; then the warnings and the total. It has ANSI
    /// styles: print it through `anstream`.
    pub fn to_text(&self, every_rule: bool) -> String {
        let mut parts = vec![self.verdict_table()];
        for result in self.results.iter().filter(|it| !it.outcome.exchange.is_empty()) {
            let exchange = printable(result.outcome.exchange.trim_end());
            parts.push(format!("{}\n{exchange}", result.heading()));
        }
        for group in self.alike(Status::Failed).chain(self.alike(Status::Advisory)) {
            let details = indented(&printable(&self.group_details(&group)), "  ");
            parts.push(format!("{}\n{details}", group[0].heading()));
        }
        parts.extend(self.rule_table(every_rule));
        parts.extend(self.reasons(Status::Unsupported));
        parts.extend(self.reasons(Status::Known));
        let label = Status::Advisory.paint("warning:");
        let warning = |text: &String| format!("{label} {}", printable(text).replace('\n', "\n  "));
        parts.extend(Some(first_lines(&self.warnings(), warning)).filter(|it| !it.is_empty()));
        let is_good = self.is_success() && self.count(Status::Passed) > 0;
        let total = if is_good { Status::Passed } else { Status::Failed };
        let total = total.paint(Tally::from_iter(self.claimed()));
        parts.push(format!("{}: {total}\n", printable(&self.heap.name)));
        parts.join("\n\n")
    }

    fn verdict_table(&self) -> String {
        let mut lines = vec![format!("{BOLD}{}{BOLD:#}", printable(&self.title))];
        let rows = self.by_level(self.claimed());
        let width = rows.iter().map(|row| row.name.len()).max().unwrap_or_default().max(5);
        let cells = rows.iter().map(|it| (format!("{:width$}  {}", it.name, it.verdict), it.tally));
        if let Some(table) = self.table(&format!("{:width$}  verdict", "level"), cells.collect()) {
            let mut table = table.lines();
            lines.extend(table.next().map(str::to_owned));
            lines.extend(table.zip(&rows).map(|(line, row)| {
                let verdict = row.verdict.to_string();
                line.replacen(&verdict, &row.verdict.colour().paint(&verdict), 1)
            }));
        }
        lines.extend(self.notes().iter().map(|note| format!(" {}", printable(note))));
        lines.join("\n")
    }

    fn rule_table(&self, every_rule: bool) -> Option<String> {
        let has_failures = |it: &Tally| it.of(Status::Failed) + it.of(Status::Advisory) > 0;
        let rules = self.by_rule(self.claimed()).into_iter();
        let rules = rules.filter(|(_, tally)| every_rule || has_failures(tally));
        self.table(
            "rule",
            rules.map(|(it, n)| (format!("{} ({})", it.id, it.strength), n)).collect(),
        )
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
        let mut counts = BTreeMap::<_, usize>::new();
        for result in self.claimed().filter(|result| result.status == status) {
            let reason = result.reason()?.lines().next().unwrap_or_default();
            let count = result.count_of_failures().map(|count| format!(" ({count})"));
            *counts.entry(format!("{reason}{}", count.unwrap_or_default())).or_default() += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let line = |(reason, count): &(String, usize)| format!("{count:>6}  {}", printable(reason));
        (!counts.is_empty()).then(|| format!("{status}, because:\n{}", first_lines(&counts, line)))
    }
}

impl Judged {
    fn heading(&self) -> String {
        let title = printable(&self.outcome.case.to_string());
        format!("{} {BOLD}{title}{BOLD:#}", self.status.paint(self.status))
    }
}

/// A table without rules, whose numbers are aligned to the right.
pub(crate) fn plain(table: Builder) -> String {
    let mut table = table.build();
    table.with(tabled::settings::Style::empty()).modify(Columns::new(1..), Alignment::right());
    table.to_string().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// Text from a case or an adapter, with no character that a terminal would obey or XML forbids.
pub fn printable(text: &str) -> String {
    let is_harmless = |c: char| match c {
        '\n' | '\t' => true,
        '\u{fffe}' | '\u{ffff}' => false,
        _ => !c.is_control(),
    };
    text.chars()
        .map(|c| if is_harmless(c) { c.to_string() } else { c.escape_default().to_string() })
        .collect()
}
