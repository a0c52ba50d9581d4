//! Several releases side by side: what an upgrade does to a heap.

use heapspec_spec::Host;

use super::{
    account::{Account, Outcome},
    facts::{self, section},
};

pub(super) fn draw(accounts: &[Account], host: &Host) -> String {
    let cells = |cell: &dyn Fn(&Account) -> String| accounts.iter().map(cell).collect::<Vec<_>>();
    let mut rows = vec![[vec![String::new()], cells(&|it| format!("  {}", it.profile))].concat()];
    let status = |account: &Account| match account.outcome {
        Outcome::Starts(_) => "yes",
        Outcome::Refused { .. } => "no",
        Outcome::Unsupported { .. } => "unknown",
    };
    rows.push(marked("starts", accounts.iter().map(|it| Some(status(it).into()))));

    let figures: Vec<_> = accounts.iter().map(|account| account.heap().map(facts::of)).collect();
    for (index, (label, _)) in figures.iter().flatten().take(1).flatten().enumerate() {
        if figures.iter().flatten().any(|heap| heap[index].1.is_some()) {
            let cell = |heap: &[(_, Option<String>)]| heap[index].1.clone().unwrap_or("-".into());
            rows.push(marked(label, figures.iter().map(|heap| Some(cell(heap.as_ref()?)))));
        }
    }

    let warnings = accounts.iter().flat_map(|account| {
        let profile = account.profile;
        account
            .warnings
            .iter()
            .map(move |it| vec![profile.to_string(), it.text.clone(), it.rule.into()])
    });
    let failures = accounts.iter().filter_map(|Account { profile, outcome, .. }| match outcome {
        Outcome::Starts(_) => None,
        Outcome::Refused { rule, reason } => {
            Some(vec![profile.to_string(), reason.clone(), (*rule).into()])
        }
        Outcome::Unsupported { reason } => Some(vec![profile.to_string(), reason.clone()]),
    });
    [
        format!("On {}\n", facts::host(host)),
        section("Result (initial → maximum; * marks a change from the left)", rows),
        section("Warnings", warnings),
        section("No heap", failures),
    ]
    .concat()
}

/// A row in which each figure is marked if it differs from the last one before it.
fn marked(label: &str, figures: impl Iterator<Item = Option<String>>) -> Vec<String> {
    let mut last: Option<String> = None;
    let cells = figures.map(|figure| {
        let Some(figure) = figure else { return String::new() };
        let is_changed = last.replace(figure.clone()).is_some_and(|last| last != figure);
        format!("{} {figure}", if is_changed { '*' } else { ' ' })
    });
    [label.to_owned()].into_iter().chain(cells).collect()
}
