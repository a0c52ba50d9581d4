//! Why CMS starts a cycle, gives one up, or resizes old.

use heapspec_reference::rules::Rules;
use heapspec_spec::Bytes;

use super::{Decision, Findings, Lack, Scene, Verdict, cause, guarantee::Guarantee};
use crate::{Collection, Kind, Size};

pub(super) struct Cycles {
    /// No cycle has reached its second pause, and the log has all that there have been.
    is_first: bool,
    is_running: bool,
    /// Old has grown for a promotion since the last cycle began.
    has_grown: bool,
}

impl Cycles {
    pub(super) fn new(is_at_start: bool) -> Self {
        Self { is_first: is_at_start, is_running: false, has_grown: false }
    }

    /// A pause of a cycle. A JVM has reasons to start one that no log shows, so none can disagree.
    pub(super) fn check(
        &mut self,
        scene: Scene,
        current: &Collection,
        guarantee: &Guarantee,
        findings: &mut Findings,
    ) {
        self.is_running = true;
        self.is_first &= current.kind == Kind::InitialMark;
        if current.kind != Kind::InitialMark {
            return;
        }
        let decision =
            |text, figures: &[Size]| Decision::new(current.place, "cms.trigger", text, figures);
        // A unified log has old's figures only with the collection before.
        let old =
            Some(current).filter(|it| it.old.after.is_known()).or(scene.previous).map(|it| it.old);
        let Some(old) = old.filter(|old| old.after.is_known() && old.capacity.is_known()) else {
            return findings.add(decision("a cycle starts", &[]).lacking(Lack::Details));
        };
        let [low, high] =
            old.capacity.ends().map(|it| scene.rules.cycle_threshold(it, self.is_first));
        let threshold = Size::between(low.unwrap_or_default(), high.unwrap_or_default());
        let young = current.heap.before - old.after;
        let question = guarantee.ask(scene, [old.after, old.capacity, young]);
        let has_grown = std::mem::take(&mut self.has_grown);
        findings.add(if Rules::is_cycle_due(Bytes(old.after.low), Bytes(threshold.high)) {
            decision("old's {used} exceeds the threshold of {threshold}", &[old.after, threshold]).judged(Verdict::Agrees)
        } else if question.admits == Some(false) {
            let text = "old's room of {room} is below the forecast of {forecast}";
            decision(text, &[question.room, question.forecast]).judged(Verdict::Agrees)
        } else if has_grown {
            let text = "old has grown to {capacity}, though its {used} is within the threshold of {threshold}";
            decision(text, &[old.capacity, old.after, threshold]).lacking(Lack::Unlogged)
        } else {
            let text = "old's {used} is within the threshold of {threshold}, so an estimate, a request or class metadata started it";
            decision(text, &[old.after, threshold]).lacking(Lack::Clock)
        });
    }

    /// A young or full collection.
    pub(super) fn note(&mut self, scene: Scene, current: &Collection, findings: &mut Findings) {
        self.is_running &= !current.follows_cycle;
        let (before, after) =
            (scene.previous.map_or(Size::ANY, |it| it.old.capacity), current.old.capacity);
        let is_resized = before.is_known() && after.is_known() && !before.overlaps(after);
        if is_resized {
            let text =
                "old has gone from {before} to {after}, for promotions or for its free share";
            let resizing = Decision::new(current.place, "cms.resizing", text, &[before, after]);
            findings.add(resizing.lacking(Lack::Unlogged));
            self.has_grown |= after.low > before.high && !self.is_running;
        }
        if current.kind == Kind::Full
            && (std::mem::take(&mut self.is_running) || current.ends_cycle)
        {
            let text = "the cycle under way is given up";
            findings.add(Decision::new(current.place, "cms.concurrent-mode-failure", text, &[]));
            if current.trigger.is_for_room() && *findings.cause != cause::UNKNOWN {
                findings.cause = &cause::CMS_FAILURE;
            }
        }
    }
}
