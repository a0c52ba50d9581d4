//! Why Parallel runs a full collection, or does not.

use heapspec_reference::rules::Rules;
use heapspec_spec::Bytes;

use super::{
    Cause, Decision, Findings, Lack, Scene, Verdict, cause,
    figures::{self, Outcome},
    findings::unanimous,
    guarantee::{self, Guarantee},
    resizing,
};
use crate::{Collection, Kind, Size, collection::Trigger};

pub(super) struct Parallel {
    guarantee: Guarantee,
    /// The most that has been allocated in old between two pauses.
    allocated: Bytes,
    /// The forecast may allow for objects that were allocated before the log begins.
    doubt: Option<Lack>,
    /// Why the latest young collection calls for a full one, if it does.
    setback: Option<(&'static Cause, Decision)>,
}

impl Parallel {
    pub(super) fn new(scene: Scene, is_at_start: bool) -> Self {
        let has_allowance = scene.rules.allowance(Bytes::gib(1)) > Bytes::ZERO;
        let doubt = (has_allowance && !is_at_start).then_some(Lack::Past);
        Self {
            guarantee: Guarantee::new(scene, is_at_start),
            allocated: Bytes::ZERO,
            doubt,
            setback: None,
        }
    }

    pub(super) fn check(
        &mut self,
        mut scene: Scene,
        current: &mut Collection,
        findings: &mut Findings,
    ) {
        scene.doubt = scene.doubt.or(self.doubt);
        let left =
            scene.previous.map(|it| it.old.after).or(self.doubt.is_none().then_some(Size::ZERO));
        let allocated = left.map_or(0, |left| (current.old.before - left).high);
        self.allocated = self.allocated.max(Bytes(allocated));
        match (current.kind, self.setback.take()) {
            (Kind::Full, Some((cause, decision))) => findings.because(cause, decision),
            (Kind::Full, None) if current.trigger.is_for_room() => {
                self.full(scene, current, findings)
            }
            (Kind::Full, None) => {}
            _ => self.young(scene, current, findings),
        }
        let (area, text) = match current.kind {
            Kind::Full => (
                current.old,
                [
                    "for throughput, or for what it holds, old goes from {before} to {after}",
                    "for footprint or shorter pauses, old goes from {before} to {after}",
                ],
            ),
            _ => (
                current.young,
                [
                    "for throughput, eden and a survivor space go from {before} to {after}",
                    "for footprint, shorter pauses or room for survivors, eden and a survivor space go from {before} to {after}",
                ],
            ),
        };
        let (before, after) = (area.capacity_before, area.capacity);
        if before.is_known() && !before.overlaps(after) {
            let text = text[usize::from(after.high < before.low)];
            let sizing =
                Decision::new(current.place, "parallel.adaptive-goals", text, &[before, after]);
            findings.add(sizing.lacking(Lack::Clock));
        }
    }

    fn young(&mut self, scene: Scene, current: &mut Collection, findings: &mut Findings) {
        let question = self.guarantee.ask_before(scene, current, findings);
        findings.add(question.decision(scene, current, true));
        findings.promoted = current.old.after - current.old.before;
        resizing::note_growth(current, findings);
        let full = scene.next.filter(|it| it.kind == Kind::Full && it.directly_follows(current));
        // With eden empty, a collection can succeed and change nothing.
        let is_repeated = scene.previous.is_some_and(|it| current.directly_follows(it));
        current.failed |=
            !is_repeated && figures::outcome(current, scene.next, false) == Outcome::Failed;
        if current.failed {
            self.setback = Some((&cause::FAILED, guarantee::failure(current)));
            return;
        }
        let allowance = Size::between(Bytes::ZERO, scene.rules.allowance(self.allocated));
        self.guarantee.record(findings.promoted + allowance);

        let is_young_first =
            full.is_some_and(|it| !matches!(it.trigger, Trigger::Ergonomics | Trigger::Unlogged));
        if scene.rules.full_follows_young
            && current.trigger.is_for_room()
            && scene.next.is_some()
            && !is_young_first
        {
            match (self.after_young(scene, current, full.is_some()), full) {
                (decision, None) => findings.add(decision),
                (decision, _) if decision.verdict == Some(Verdict::Unchecked(Lack::Causes)) => {
                    self.setback = Some((&cause::UNKNOWN, decision));
                }
                (decision, _) => self.setback = Some((&cause::DECLINED_BY_CAPACITY, decision)),
            }
        }
    }

    /// `parallel.full-after-young`
    fn after_young(&self, scene: Scene, young: &Collection, has_full: bool) -> Decision {
        let (forecast, free) = (self.guarantee.forecast(), young.old.capacity - young.old.after);
        let is_short = unanimous(
            [(forecast.low, free.high), (forecast.high, free.low)]
                .map(|(forecast, free)| Rules::forecast_exceeds(Bytes(forecast), Bytes(free))),
        );
        let text = match (has_full, is_short == Some(has_full)) {
            (true, true) => "the forecast of {forecast} exceeds the {free} free in old",
            (false, true) => "the forecast of {forecast} is within the {free} free in old",
            (true, false) => {
                "it follows a young collection, with a forecast of {forecast} and {free} free in old"
            }
            (false, false) => {
                "no full collection follows, with a forecast of {forecast} and {free} free in old"
            }
        };
        let causes = (has_full && young.trigger == Trigger::Unlogged).then_some(Lack::Causes);
        let verdict = is_short.map(|it| Verdict::of(it == has_full, causes.or(scene.doubt)));
        Decision::new(young.place, "parallel.full-after-young", text, &[forecast, free])
            .judged(verdict.unwrap_or(Verdict::Unchecked(self.guarantee.lack())))
    }

    /// One for room, which no young collection has called for.
    fn full(&mut self, scene: Scene, current: &Collection, findings: &mut Findings) {
        let is_at_once = scene.previous.is_some_and(|it| current.directly_follows(it));
        let question = self.guarantee.ask_before(scene, current, findings);
        let is_for_object = current.trigger == Trigger::Allocation;
        let is_large = question.admits == Some(true) && scene.rules.large_objects_skip_young;
        if is_for_object && (is_at_once || is_large) {
            let text = "an object has no place: old has {free} free, and young holds {young}";
            let figures = [current.old.capacity_before - current.old.before, current.young.before];
            return findings.because(
                &cause::NO_ROOM,
                Decision::new(current.place, "parallel.ladder", text, &figures),
            );
        }
        let causes = (current.trigger == Trigger::Unlogged).then_some(Lack::Causes);
        let doubt = causes.or(scene.previous.is_none().then_some(Lack::Past));

        let cause = match question.admits {
            Some(true) if doubt.is_some() => &cause::UNKNOWN,
            _ if scene.rules.room_counts_growth => &cause::DECLINED,
            _ => &cause::DECLINED_BY_CAPACITY,
        };
        findings.because(cause, question.doubted(doubt).decision(scene, current, false));
    }
}
