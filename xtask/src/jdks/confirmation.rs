//! The chapter that says which rules real JVMs confirm, made from the results.

use std::fs;

use anyhow::{Result, bail};
use heapspec_spec::{Collector, Level, Profile, Rule};
use similar::TextDiff;

use super::run::{Run, Status};
use crate::workspace;

const PATH: &str = "spec/chapters/confirmation.md";

const INTRODUCTION: &str = "\
# Confirmation on real JVMs

`cargo xtask jdks --write` makes this table from the results of the written cases on each [pinned JDK](README.md#profiles), and
fails without `--write` when it is stale. Portable rules are run under the Serial collector, and those of `incremental` under G1.

| Mark | Meaning |
|---|---|
| ✓ | Confirmed: every written case in which the rule applies passes on that JDK. |
| in part | Some such cases pass, and a real JVM cannot be made to show the others. |
| not observable | A real JVM cannot be made to show any such case ([why](../../docs/hotspot.md#what-is-unsupported)). |
| not followed | The rule is a recommendation, and that JDK does otherwise. |
| no case | No written case applies the rule under that profile. |
| | The rule does not hold for that profile. |
";

/// Checks the chapter against the runs, or rewrites it. The columns of other JDKs stay as they are.
pub(super) fn reconcile(runs: &[Run], write: bool) -> Result<()> {
    let path = workspace::root().join(PATH);
    let committed = fs::read_to_string(&path).unwrap_or_default();
    let fresh = chapter(runs, &committed);
    if fresh == committed {
        return Ok(());
    }
    if write {
        return Ok(heapspec_harness::write_file(&path, fresh)?);
    }
    let diff = TextDiff::from_lines(&committed, &fresh);
    bail!("{PATH} is stale; `--write` updates it\n{}", diff.unified_diff().context_radius(0))
}

fn chapter(runs: &[Run], committed: &str) -> String {
    let profiles: String = Profile::ALL.iter().map(|profile| format!(" {profile} |")).collect();
    let mut text = String::from(INTRODUCTION);
    for rules in Rule::all().chunk_by(|left, right| left.level == right.level) {
        let rule_line = "---|".repeat(1 + Profile::ALL.len());
        text += &format!("\n## {}\n\n| Rule |{profiles}\n|{rule_line}\n", rules[0].level);
        text.extend(rules.iter().map(|rule| row(rule, runs, committed)));
    }
    text
}

fn row(rule: &Rule, runs: &[Run], committed: &str) -> String {
    let (chapter, name) = rule.id.split_once('.').unwrap_or_default();
    let head = format!("| [`{}`]({chapter}.md#{chapter}{name}) |", rule.id);
    let former = committed.lines().find_map(|line| line.strip_prefix(&head)).unwrap_or_default();
    let mut former = former.split('|').map(str::trim);
    let cells = Profile::ALL.iter().map(|&profile| {
        let former = former.next().unwrap_or_default();
        let mut own = runs.iter().filter(|run| run.jvm.profile == profile);
        let is_for_g1 = |run: &&Run| {
            rule.level == Level::Incremental && run.jvm.collector == Some(Collector::G1)
        };
        let run = own.clone().find(is_for_g1).or(own.find(|run| run.jvm.collector.is_none()));
        format!(" {} |", run.map_or(former, |run| mark(rule, run)))
    });
    format!("{head}{}\n", cells.collect::<String>())
}

fn mark(rule: &Rule, run: &Run) -> &'static str {
    if !rule.level.is_portable() && !rule.profiles.contains(&run.jvm.profile) {
        return "";
    }
    let written = run.outcomes.iter().filter(|outcome| !outcome.recorded);
    let citing = written.filter(|outcome| outcome.rules.iter().any(|id| id == rule.id));
    summary(&citing.map(|outcome| outcome.status).collect::<Vec<_>>())
}

fn summary(statuses: &[Status]) -> &'static str {
    match statuses.iter().max() {
        None => "no case",
        Some(Status::Unsupported) => "not observable",
        Some(Status::Passed) if statuses.contains(&Status::Unsupported) => "in part",
        Some(Status::Passed) => "✓",
        Some(Status::Advisory | Status::Failed) => "not followed",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_is_ticked_only_if_a_jvm_was_shown_all_its_cases() {
        assert_eq!(summary(&[Status::Passed, Status::Passed]), "✓");
        assert_eq!(summary(&[Status::Passed, Status::Unsupported]), "in part");
        assert_eq!(summary(&[Status::Unsupported]), "not observable");
    }
}
