//! Why the generations of Serial and ParNew grow or shrink.

use heapspec_reference::rules::{Old, Rules};
use heapspec_spec::Bytes;

use super::{Decision, Findings, Lack, Scene, Verdict};
use crate::{Collection, Kind, Size};

/// Which numbers of full collections in a row may have found old oversized (`resizing.damping`).
#[derive(Clone, Copy, Default)]
pub(super) struct Streaks([bool; Rules::STREAKS]);

/// What the rules give for one such number.
struct Prediction {
    capacity: Size,
    rule: Option<&'static str>,
    next: Streaks,
}

impl Streaks {
    pub(super) fn new(is_at_start: bool) -> Self {
        Self(std::array::from_fn(|streak| streak == 0 || !is_at_start))
    }

    /// Checks old's capacity after a full collection. Where the log shows that only at the next pause,
    /// `current` gets what the rules give.
    pub(super) fn check(
        &mut self,
        scene: Scene,
        current: &mut Collection,
        findings: &mut Findings,
    ) {
        let old = current.old;
        let seen = old.capacity.or(scene.next.map_or(Size::ANY, |next| {
            let is_same = next.old.before.overlaps(old.after) && !next.directly_follows(current);
            let then = next.old.capacity_before.or(next.old.capacity.or_less());
            if is_same { then } else { then.or_less() }
        }));
        let predictions = (0..Rules::STREAKS).filter(|&streak| self.0[streak]);
        let mut predictions: Vec<_> = predictions.map(|it| predict(scene, current, it)).collect();
        // A later capacity is only an upper bound, but is most often the same.
        let latest =
            if seen.low == 0 { Size { low: seen.high.saturating_sub(2048), ..seen } } else { seen };
        let fits = |size: Size| move |it: &Prediction| it.capacity.overlaps(size);
        let (is_same, is_possible) =
            (predictions.iter().any(fits(latest)), predictions.iter().any(fits(seen)));
        let is_sized = scene.limits.initial_old.is_known() && scene.limits.max_old.is_known();
        let doubt = scene.doubt.or((!is_sized).then_some(Lack::Flags));
        let verdict = match (is_same, is_possible) {
            _ if !old.capacity_before.is_known() || !seen.is_known() => {
                Verdict::Unchecked(Lack::Capacity)
            }
            (false, true) => Verdict::Unchecked(doubt.unwrap_or(Lack::Capacity)),
            _ => Verdict::of(is_same, doubt),
        };
        if is_possible {
            predictions.retain(fits(seen));
        }
        let Some(first) = predictions.iter().find(|it| fits(latest)(it)).or(predictions.first())
        else {
            return;
        };
        let predicted = predictions.iter().fold(first.capacity, |all, it| all.hull(it.capacity));
        *self = Self(std::array::from_fn(|streak| {
            !is_possible || predictions.iter().any(|it| it.next.0[streak])
        }));
        let is_trusted = is_possible && (is_same || doubt.is_none());
        current.old.capacity = if is_trusted { seen.within(predicted) } else { seen };

        let [least, most] =
            scene.rules.suitable_old(state(scene, old.after.low, old.capacity_before.low));
        let rule = first.rule.unwrap_or(match old.capacity_before.low > most.0 {
            true => "resizing.damping",
            false => "resizing.grow",
        });
        let (suitable, before) = (Size::between(least, most), old.capacity_before);
        let (text, figures) = match (
            verdict,
            first.rule.is_none() || before == current.old.capacity,
        ) {
            (Verdict::Agrees, true) => (
                "old's use of {used} calls for {suitable}; it stays at {after}",
                vec![old.after, suitable, current.old.capacity],
            ),
            (Verdict::Agrees, _) => (
                "old's use of {used} calls for {suitable}; it goes from {before} to {after}",
                vec![old.after, suitable, before, current.old.capacity],
            ),
            _ => (
                "with {used} in use, old should go from {before} to {predicted}; the log has {after}",
                vec![old.after, before, predicted, latest],
            ),
        };
        findings.add(Decision::new(current.place, rule, text, &figures).judged(verdict));
    }
}

fn state(scene: Scene, used: u64, capacity: u64) -> Old {
    Old::new(Bytes(used.min(capacity)), Bytes(capacity), Bytes(scene.limits.max_old.high))
}

fn predict(scene: Scene, full: &Collection, streak: usize) -> Prediction {
    let (used, capacity) =
        (full.old.after, full.old.capacity_before.within(scene.limits.max_old.or_less()));
    let young = scene.previous.filter(|_| full.is_nested);
    let before = young.map_or(capacity, |young| young.old.capacity_before);
    let (mut all, mut rule, mut next) = (None::<Size>, None, Streaks::default());
    for corner in 0..8 {
        let end = |size: Size, bit: usize| size.ends()[corner >> bit & 1];
        let (old, mut streak) = (state(scene, end(used, 0).0, end(capacity, 1).0), streak);
        let before = if young.is_some() { end(before, 2) } else { end(capacity, 1) };
        let (after, by) = scene.rules.resize_old(old, before, &mut streak);
        let after = Size::between(after, after);
        (all, rule, next.0[streak]) =
            (Some(all.map_or(after, |it| it.hull(after))), rule.or(by), true);
    }
    // A change of less than a step is not made, so a capacity between the ends can come out beyond theirs.
    let step = if capacity.is_exact() && before.is_exact() { 0 } else { scene.rules.step.0 };
    let slack = Size::between(Bytes::ZERO, Bytes(step));
    Prediction { capacity: all.unwrap_or_default() + slack - slack, rule, next }
}

/// Says so if a young collection has made old grow.
pub(super) fn note_growth(current: &Collection, findings: &mut Findings) {
    let (before, after) = (current.old.capacity_before, current.old.capacity);
    if after.is_known() && after.low > before.high {
        let text = "old grows for promotions from {before} to {after}";
        findings.add(Decision::new(current.place, "resizing.on-demand", text, &[before, after]));
    }
}

/// Says so if young has followed old. Its size also depends on the number of threads.
pub(super) fn note_young(current: &Collection, findings: &mut Findings) {
    let (before, after) = (current.young.capacity_before, current.young.capacity);
    if before.is_exact() && after.is_exact() && before != after {
        let text = match current.kind {
            Kind::Full => "to follow old, eden and a survivor space go from {before} to {after}",
            _ => "to follow old, eden and a survivor space have gone from {before} to {after}",
        };
        let decision = Decision::new(current.place, "resizing.young", text, &[before, after]);
        findings.add(decision.lacking(Lack::Unlogged));
    }
}
