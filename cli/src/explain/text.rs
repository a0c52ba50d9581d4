//! One release's account in full.

use heapspec_spec::{Bytes, Host};

use super::{
    account::{Account, Area, Heap, Outcome},
    facts::{self, section},
};

const BAR_WIDTH: u128 = 32;

pub(super) fn draw(account: &Account, host: &Host) -> String {
    let steps = account.steps.iter();
    let steps =
        steps.map(|it| vec![it.subject.into(), it.value.clone(), it.why.clone(), it.rule.into()]);
    let warnings = account.warnings.iter().map(|it| vec![it.text.clone(), it.rule.into()]);
    let outcome = match &account.outcome {
        Outcome::Starts(heap) => {
            let figures =
                facts::of(heap).into_iter().filter_map(|(label, it)| Some(vec![label.into(), it?]));
            section("Address space", map(heap)) + &section("Result (initial → maximum)", figures)
        }
        Outcome::Refused { rule, reason } => {
            section("The JVM refuses to start", [vec![reason.clone(), (*rule).into()]])
        }
        Outcome::Unsupported { reason } => section("No answer", [vec![reason.clone()]]),
    };
    let title = format!("{} on {}\n", account.profile, facts::host(host));
    [title, section("Derivation", steps), section("Warnings", warnings), outcome].concat()
}

/// A row for each area, with a bar at its place in the reservation: solid if it is committed.
fn map(heap: &Heap) -> impl Iterator<Item = Vec<String>> {
    let total: Bytes = heap.map.iter().map(|area| area.size).sum();
    let column =
        move |offset: Bytes| (u128::from(offset.0) * BAR_WIDTH / u128::from(total.0)) as usize;
    heap.map.iter().map(move |&Area { name, offset, address, size }| {
        let place = address.map_or(format!("+{:#x}", offset.0), |address| format!("{address:#x}"));
        let is_committed =
            !name.starts_with("spare") && !["no access", "permanent"].contains(&name);
        let (start, end) = (column(offset).min(BAR_WIDTH as usize - 1), column(offset + size));
        let bar = if is_committed { "█" } else { "░" }.repeat(end.saturating_sub(start).max(1));
        let width = BAR_WIDTH as usize;
        vec![place, name.into(), size.to_string(), format!("|{:width$}|", " ".repeat(start) + &bar)]
    })
}
