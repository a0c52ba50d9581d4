//! The figures that a log leaves out, as far as those that it has give them.

use heapspec_spec::{Collector, Gc};

use crate::{Collection, Dialect, Kind, Size, collection::Trigger, setting::Setting};

/// What came of a young collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Ran,
    Declined,
    Failed,
    /// It was declined, or freed too little to show.
    Unknown,
}

/// Works out what follows from the collection's own figures.
pub(super) fn complete(collection: &mut Collection, region: Size) {
    let Collection { young, old, heap, humongous, counts_regions, .. } = collection;
    if std::mem::take(counts_regions) {
        let regions = (young.before + old.before).low.max(1);
        let least = (heap.before.low / regions).next_power_of_two().max(1 << 20);
        let size = region.or(Size::exact(least)).low;
        for area in [&mut *young, &mut *old, humongous] {
            (area.before, area.after) = (area.before.times(size), area.after.times(size));
        }
    }
    for (whole, young, old) in [
        (heap.before, &mut young.before, &mut old.before),
        (heap.after, &mut young.after, &mut old.after),
        (heap.capacity, &mut young.capacity, &mut old.capacity),
    ] {
        match (young.is_known(), old.is_known()) {
            (true, false) => *old = whole - *young,
            (false, true) => *young = whole - *old,
            _ => {}
        }
    }
}

/// Whether the log lacks no collection between these two. Only a collection frees anything, but for
/// a cycle in old.
pub(super) fn is_continued(earlier: &Collection, later: &Collection, setting: &Setting) -> bool {
    let has_shrunk = |then: Size, now: Size| now.high < then.low;
    let is_next_file =
        setting.run.dialect == Dialect::Legacy && earlier.place.file != later.place.file;
    if is_next_file && !earlier.old.after.overlaps(later.old.before) {
        return false;
    }
    matches!(setting.run.collector, Some(Collector::Cms | Collector::G1))
        || !has_shrunk(earlier.old.after, later.old.before)
}

/// Takes over what the collection before has left. Between pauses old grows only for an object that
/// does not fit, or for none if a collection is needed again at once.
pub(super) fn inherit(current: &mut Collection, previous: &Collection, is_cms: bool) {
    let is_at_once = current.directly_follows(previous);
    let (old, then) = (&mut current.old, previous.old.capacity);
    if current.is_nested {
        current.young.before = current.young.before.or(previous.young.after);
        old.before = old.before.or(previous.old.after);
        old.capacity_before = old.capacity_before.or(then);
    } else if !old.capacity_before.is_known() && !is_cms {
        let is_kept = old.before.high <= then.low + 1023 && !is_at_once;
        let least = then.or_more().within(old.before.or_more());
        old.capacity_before = if is_kept { then } else { least };
    }
    if current.kind != Kind::Full {
        old.capacity_before = old.capacity_before.within(old.capacity.or_less());
    }
    current.young.capacity_before = current.young.capacity_before.or(previous.young.capacity);
}

/// `is_shown` is whether the log has a line for a collection that is declined.
pub(super) fn outcome(current: &Collection, next: Option<&Collection>, is_shown: bool) -> Outcome {
    let Collection { young, old, heap, .. } = current;
    let full_follows = next.is_some_and(|it| {
        it.is_nested || (it.kind.gc() == Gc::Full && it.directly_follows(current))
    });
    let is_unchanged = young.after == young.before;
    // A survivor space is never more than half of eden and itself.
    let is_overfull = young.after.low > young.capacity.high / 2;
    match current.guarantee {
        _ if current.failed => Outcome::Failed,
        Some(logged) if is_shown && !logged.holds => Outcome::Declined,
        Some(_) if is_shown => Outcome::Ran,
        _ if current.threshold.is_some() => Outcome::Ran,
        _ if !young.after.is_known() => match heap.after.high < (young.before + old.before).low {
            true => Outcome::Ran,
            false => Outcome::Unknown,
        },
        _ if is_unchanged && is_shown && is_overfull => Outcome::Declined,
        _ if is_unchanged
            && is_shown
            && (full_follows || current.trigger != Trigger::Allocation) =>
        {
            Outcome::Unknown
        }
        _ if is_unchanged && is_overfull && full_follows => Outcome::Failed,
        _ => Outcome::Ran,
    }
}

/// The state between a young collection and a full one in its pause, of which a unified log gives
/// only the whole heap's, in mebibytes.
pub(super) fn interpolate(current: &mut Collection, outcome: Outcome, survivor_space: Size) {
    let Collection { young, old, heap, .. } = current;
    young.capacity = young.capacity.or(young.capacity_before);
    let survivors = Size { low: 0, high: survivor_space.high.min(young.capacity.high / 2) };
    let possible = old.before.hull(old.before + young.before);
    (young.after, old.after) = match outcome {
        Outcome::Declined => (young.before, old.before),
        Outcome::Ran => (survivors, (heap.after - survivors).within(possible)),
        Outcome::Failed | Outcome::Unknown => {
            (young.capacity.or_less(), possible.within(heap.after.or_less()))
        }
    };
    old.capacity = match outcome {
        _ if old.capacity.is_known() => old.capacity,
        Outcome::Declined => old.capacity_before,
        _ => (heap.capacity - young.capacity).within(old.capacity_before.or_more()),
    };
    old.capacity = old.capacity.within(old.after.or_more());
    old.after = old.after.within(old.capacity.or_less());
}
