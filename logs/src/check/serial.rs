//! Why Serial, ParNew and CMS run a full collection, or do not.

use heapspec_spec::Collector;

use super::{
    Cause, Decision, Findings, Lack, Scene, Verdict, cause, cms,
    figures::{self, Outcome},
    guarantee::{self, Guarantee},
    resizing::{self, Streaks},
    shortage::{after_young, too_large},
};
use crate::{Collection, Kind, Size, collection::Trigger};

pub(super) struct Serial {
    guarantee: Guarantee,
    streaks: Streaks,
    cycles: cms::Cycles,
    /// Why the latest young collection calls for a full one, if it does.
    setback: Option<(&'static Cause, Decision)>,
    /// Whether the log may lack the start of the pause that is being checked.
    is_cut: bool,
}

impl Serial {
    pub(super) fn new(scene: Scene, is_at_start: bool) -> Self {
        let (guarantee, streaks) = (Guarantee::new(scene, is_at_start), Streaks::new(is_at_start));
        Self {
            guarantee,
            streaks,
            cycles: cms::Cycles::new(is_at_start),
            setback: None,
            is_cut: !is_at_start,
        }
    }

    pub(super) fn check_cycle(
        &mut self,
        scene: Scene,
        current: &Collection,
        findings: &mut Findings,
    ) {
        self.cycles.check(scene, current, &self.guarantee, findings);
    }

    pub(super) fn check(
        &mut self,
        mut scene: Scene,
        current: &mut Collection,
        findings: &mut Findings,
    ) {
        scene.doubt = scene.doubt.or(self.is_cut.then_some(Lack::Past));
        self.is_cut &= scene.next.is_some_and(|it| it.is_nested);
        let setback = self.setback.take();
        if current.kind != Kind::Full {
            self.young(scene, current, findings);
        } else {
            match setback {
                Some((cause, decision)) => findings.because(cause, decision),
                None if current.trigger.is_for_room() => self.full(scene, current, findings),
                None => {}
            }
            if !scene.rules.counts_declined {
                self.guarantee.record(current.old.after - current.old.before);
            }
            if scene.collector != Collector::Cms {
                self.streaks.check(scene, current, findings);
            }
        }
        if scene.collector == Collector::Cms {
            self.cycles.note(scene, current, findings);
        }
        resizing::note_young(current, findings);
    }

    fn young(&mut self, scene: Scene, current: &mut Collection, findings: &mut Findings) {
        let (rules, question) = (scene.rules, self.guarantee.ask_before(scene, current, findings));
        let seen = figures::outcome(current, scene.next, rules.counts_declined);
        let is_declined = seen == Outcome::Unknown && question.admits == Some(false);
        let outcome = if is_declined { Outcome::Declined } else { seen };
        if !current.young.after.is_known() {
            figures::interpolate(current, outcome, scene.limits.max_survivor);
        }
        let Collection { old, trigger, .. } = &*current;
        findings.promoted =
            if outcome == Outcome::Declined { Size::ZERO } else { old.after - old.before };
        let is_for_object = matches!(trigger, Trigger::Allocation | Trigger::Unlogged);
        let is_sample = if rules.counts_declined { is_for_object } else { outcome == Outcome::Ran };
        if is_sample {
            self.guarantee.record(findings.promoted);
        }

        let mut decision = question.decision(scene, current, outcome != Outcome::Declined);
        if outcome == Outcome::Unknown {
            decision = decision.lacking(Lack::Rounding);
        }
        let has_full = scene.next.is_some_and(|it| {
            it.kind == Kind::Full && (it.is_nested || it.directly_follows(current))
        });
        let has_nested = scene.next.is_some_and(|it| it.is_nested);
        if outcome == Outcome::Declined && has_full {
            self.setback = Some((&cause::DECLINED, decision));
            return;
        }
        findings.add(decision);
        match outcome {
            Outcome::Declined => {}
            Outcome::Failed if has_full => {
                self.setback = Some((&cause::FAILED, guarantee::failure(current)))
            }
            Outcome::Failed => findings.add(guarantee::failure(current)),
            _ if is_for_object && rules.full_follows_young => {
                let (cause, decision) = after_young(scene, current, has_nested);
                if has_nested {
                    self.setback = Some((cause, decision))
                } else {
                    findings.add(decision)
                }
            }
            _ if is_for_object && has_nested => self.setback = Some(too_large(current)),
            _ => resizing::note_growth(current, findings),
        }
        current.failed = outcome == Outcome::Failed;
    }

    /// One for an object, with no young collection in its pause.
    fn full(&mut self, scene: Scene, current: &Collection, findings: &mut Findings) {
        let Collection { old, young, place, .. } = current;
        let decision = |rule, text, figures: &[Size]| Decision::new(*place, rule, text, figures);
        let is_unnamed = current.trigger == Trigger::Unlogged;
        let large = scene.rules.large_objects_skip_young.then_some(Lack::Unlogged);
        let doubt = is_unnamed.then_some(Lack::Causes).or(large).or(scene.doubt);
        let free = old.capacity_before - old.before;
        if scene.previous.is_some_and(|it| current.directly_follows(it)) && !is_unnamed {
            let text =
                "the object still has no place: old has {free} free, and young holds {young}";
            let last = decision("allocation.last-resort", text, &[free, young.before]);
            return findings.because(&cause::NO_ROOM, last);
        }
        if !scene.rules.counts_declined {
            let question = self.guarantee.ask_before(scene, current, findings).doubted(doubt);
            let is_large = question.admits == Some(true) && large.is_some();
            let cause = if is_large { &cause::NO_ROOM } else { &cause::DECLINED };
            return findings.because(cause, question.decision(scene, current, false));
        }
        let Some(previous) = scene.previous else {
            let text = "it runs with no young collection before it";
            return findings
                .add(decision("allocation.under-pressure", text, &[]).lacking(Lack::Past));
        };
        let left = [previous.old.after, previous.old.capacity, previous.young.after];
        let question = self.guarantee.ask(scene, left);
        let is_crowded = previous.young.after.low > 0;
        // A requested young collection that is declined or fails brings pressure too.
        let has_emptied = previous.kind == Kind::Full
            || (!previous.failed && previous.young.after.high < previous.young.before.low);
        let (has_pressure, text) = match previous.kind {
            Kind::Full if is_crowded && question.admits != Some(true) => (
                question.admits.map(|_| true),
                "the last full collection left {young} in young, and a room of {room} in old for a forecast of {forecast}",
            ),
            _ => (
                has_emptied.then_some(false),
                "it runs with no young collection, though the last left {young} in young, and a room of {room} in old for a forecast of {forecast}",
            ),
        };
        let doubt = doubt.or((is_crowded && previous.kind == Kind::Full).then_some(Lack::Unlogged));
        let verdict = has_pressure.map(|it| Verdict::of(it, doubt));
        let figures = [previous.young.after, question.room, question.forecast];
        let pressure = decision("allocation.under-pressure", text, &figures);
        let cause = match has_pressure {
            Some(false) if large.is_some() && !is_unnamed => &cause::NO_ROOM,
            Some(false) => &cause::UNKNOWN,
            _ => &cause::PRESSURE,
        };
        findings.because(
            cause,
            pressure.judged(verdict.unwrap_or(Verdict::Unchecked(self.guarantee.lack()))),
        );
    }
}
