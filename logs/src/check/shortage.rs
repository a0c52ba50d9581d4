//! Whether a young collection that has succeeded brings a full one (`full.after-young`).

use heapspec_reference::rules::{Old, Rules, Shortage};
use heapspec_spec::Bytes;

use super::{Cause, Decision, Lack, Scene, Verdict, cause, findings::unanimous};
use crate::{Collection, Size, collection::Trigger};

/// Compares what old lacks with whether a full collection follows, and gives that one's cause.
pub(super) fn after_young(
    scene: Scene,
    young: &Collection,
    has_full: bool,
) -> (&'static Cause, Decision) {
    let (used, capacity, before) = (young.old.after, young.old.capacity, young.old.capacity_before);
    let unchanged = before.high.clamp(capacity.low, capacity.high);
    let shortages = [capacity.low, unchanged, capacity.high].map(|capacity| {
        [(used.low, before.high), (used.high, before.low)].map(|(used, before)| {
            Rules::shortage(
                Old::new(Bytes(used.min(capacity)), Bytes(capacity), Bytes(capacity)),
                Bytes(before),
            )
        })
    });
    let shortages = shortages.as_flattened();
    let is_short = unanimous(shortages.iter().map(Option::is_some));
    let decision =
        |text, figures: &[Size]| Decision::new(young.place, "full.after-young", text, figures);
    let grew = decision(
        "the young collection made old grow from {before} to {after}",
        &[before, capacity],
    );
    let can_grow = before.low < scene.limits.max_old.high && capacity.high > before.low;
    let (cause, decision) = match shortages.iter().flatten().next() {
        _ if !has_full && is_short == Some(true) => {
            let text = "no full collection follows, though old goes from {before} to {after} with {free} free";
            (&cause::EDEN_FULL, decision(text, &[before, capacity, capacity - used]))
        }
        _ if !has_full => (
            &cause::EDEN_FULL,
            decision("old has {free} free, and need not be collected", &[capacity - used]),
        ),
        None => return too_large(young),
        Some(&Shortage::NearlyFull { least }) if !can_grow => {
            let text = "old has {free} free, and should have {least}";
            (&cause::OLD_FULL, decision(text, &[capacity - used, Size::exact(least.0)]))
        }
        Some(_) => (&cause::OLD_GREW, grew),
    };
    let causes = (young.trigger == Trigger::Unlogged).then_some(Lack::Causes);
    let doubt = causes.or(scene
        .doubt
        .filter(|&doubt| doubt != Lack::Flags || !capacity.is_exact() || !before.is_exact()));
    let lack = if before.is_exact() { Lack::Rounding } else { Lack::Capacity };
    let verdict =
        is_short.map_or(Verdict::Unchecked(lack), |it| Verdict::of(it == has_full, doubt));
    (cause, decision.judged(verdict))
}

pub(super) fn too_large(young: &Collection) -> (&'static Cause, Decision) {
    let text = "old has {free} free, so the object must be too large for the emptied eden";
    let decision = Decision::new(
        young.place,
        "full.after-young",
        text,
        &[young.old.capacity - young.old.after],
    );
    (&cause::NO_ROOM, decision.lacking(Lack::Unlogged))
}
