//! Why G1 starts a cycle, or does not.

use heapspec_reference::rules::Rules;
use heapspec_spec::Bytes;

use crate::{
    Collection, Size,
    check::{Decision, Findings, Lack, Scene, Verdict, findings::unanimous},
    collection::Trigger,
};

/// What a young collection has left, beside the marking threshold.
#[derive(Clone, Copy)]
pub(super) struct Occupancy {
    pub(super) old: Size,
    /// Unknown once it adapts.
    pub(super) threshold: Size,
    pub(super) doubt: Option<Lack>,
}

impl Occupancy {
    /// Compares it with whether the next young collection starts a cycle (`g1.marking-threshold`).
    pub(super) fn decision(self, next: &Collection, has_started: bool) -> Decision {
        let Self { old, threshold, doubt } = self;
        if !threshold.is_known() {
            let text = match has_started {
                true => {
                    "the last collection left {old} in old and humongous regions, over a threshold that adapts"
                }
                false => {
                    "the last collection left {old} in old and humongous regions, within a threshold that adapts"
                }
            };
            let lack = if has_started { Lack::Ergonomics } else { Lack::Clock };
            return Decision::new(next.place, "g1.adaptive-threshold", text, &[old]).lacking(lack);
        }
        let is_due = unanimous(
            [(old.low, threshold.high), (old.high, threshold.low)]
                .map(|(old, threshold)| Rules::is_cycle_due(Bytes(old), Bytes(threshold))),
        );
        let text = match (has_started, is_due == Some(has_started)) {
            (true, true) => {
                "the last collection left {old} in old and humongous regions, over the threshold of {threshold}"
            }
            (false, true) => {
                "the last collection left {old} in old and humongous regions, within the threshold of {threshold}"
            }
            (true, false) => {
                "a cycle starts, with {old} in old and humongous regions and a threshold of {threshold}"
            }
            (false, false) => {
                "no cycle starts, with {old} in old and humongous regions and a threshold of {threshold}"
            }
        };
        let lack = if has_started { Lack::Ergonomics } else { Lack::Rounding };
        let verdict =
            is_due.map_or(Verdict::Unchecked(lack), |it| Verdict::of(it == has_started, doubt));
        Decision::new(next.place, "g1.marking-threshold", text, &[old, threshold]).judged(verdict)
    }
}

/// Why a cycle starts.
pub(super) fn start(
    scene: Scene,
    current: &Collection,
    left: Option<Occupancy>,
    findings: &mut Findings,
) {
    let (rule, is_humongous) = ("g1.marking-threshold", current.trigger == Trigger::Humongous);
    if !is_humongous && !current.trigger.is_for_room() {
        return;
    }
    let request =
        current.request.filter(|it| it.object.low > 0).or(scene.previous.and_then(|it| it.request));
    if let Some(request) = request {
        let text = match request.object.low {
            0 => "old and humongous regions come to {old}, for a threshold of {threshold}",
            _ => {
                "old and humongous regions come to {old}, for a threshold of {threshold}, before an object of {object}"
            }
        };
        let is_due = Rules::is_cycle_due(
            Bytes((request.old + request.object).low),
            Bytes(request.threshold.low),
        );
        let decision = Decision::new(
            request.place,
            rule,
            text,
            &[request.old, request.threshold, request.object],
        );
        return findings.add(decision.judged(Verdict::of(is_due, None)));
    }
    // A humongous object or class metadata may have asked for a cycle that native code put off.
    let is_plain = current.trigger == Trigger::Allocation
        && current.humongous.before.is_known()
        && scene.previous.is_some_and(|it| it.humongous.after == current.humongous.before);
    findings.add(match left.filter(|_| !is_humongous) {
        Some(left) => {
            let doubt = left.doubt.or((!is_plain).then_some(Lack::Ergonomics));
            Occupancy { doubt, ..left }.decision(current, true)
        }
        None => {
            let text = match is_humongous {
                true => "a humongous object would take old and humongous regions from {old} over the threshold",
                false => "old and humongous regions have passed the threshold, and hold {old}",
            };
            Decision::new(current.place, rule, text, &[current.old.before]).lacking(Lack::Ergonomics)
        }
    });
}
