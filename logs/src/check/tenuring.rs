//! The tenuring threshold, and why objects were promoted.

use heapspec_reference::rules::Rules;
use heapspec_spec::{Bytes, Collector, Gc};

use super::{Decision, Findings, Lack, Scene, Verdict, cause};
use crate::{Collection, Size, Threshold};

/// What promotion buffers may waste, and so what is not taken for an overflow.
const WASTE: Size = Size::exact(64 << 10);

/// What the latest young collection has left.
#[derive(Default)]
pub(super) struct Past {
    threshold: Option<Threshold>,
    ages: Option<[Bytes; 16]>,
}

impl Past {
    /// `table_is_old` is whether a collection prints the ages that it finds, and not those it leaves.
    pub(super) fn check(
        &mut self,
        scene: Scene,
        current: &Collection,
        table_is_old: bool,
        findings: &mut Findings,
    ) {
        if current.kind.gc() != Gc::Young {
            return;
        }
        let found = if table_is_old { current.ages } else { self.ages };
        // G1 sets the threshold as a collection starts, and the others as it ends.
        let is_g1 = scene.collector == Collector::G1;
        let (in_force, ages) =
            if is_g1 { (current.threshold, found) } else { (self.threshold, current.ages) };
        promotions(scene, current, in_force, findings);
        let is_parallel = scene.collector == Collector::Parallel;
        let has_run = !current.failed && findings.promoted != Size::ZERO;
        findings.decisions.extend(match (current.threshold, ages) {
            (Some(set), _) if is_parallel => self.threshold.map(|last| step(last, set)),
            (Some(set), Some(ages)) => Some(by_ages(scene, set, &ages)),
            (Some(_), None) if current.ages.is_some() => None,
            _ if is_parallel || !(has_run || is_g1) => None,
            _ => {
                let (rule, text) = ("tenuring.dynamic-threshold", "the threshold is set anew");
                Some(Decision::new(current.place, rule, text, &[]).lacking(Lack::Ages))
            }
        });
        (self.threshold, self.ages) = (current.threshold.or(self.threshold), current.ages);
    }
}

fn count(age: u32) -> Size {
    Size::exact(age.into())
}

/// The line gives all of the rule's inputs, so no flag is assumed but `NeverTenure`.
fn by_ages(scene: Scene, set: Threshold, ages: &[Bytes; 16]) -> Decision {
    let expected = scene.rules.threshold(ages, Bytes(set.desired.low), set.max);
    let total: Bytes = ages.iter().take(expected as usize + 1).copied().sum();
    let total = Size::between(total, total);
    let (text, figures) = match (expected == set.age, total.low > set.desired.low) {
        (true, true) => (
            "survivors up to age {#threshold} take {survivors}, over the target of {target}",
            [count(expected), total, set.desired, Size::ANY],
        ),
        (true, false) => (
            "the threshold is {#threshold}: survivors take {survivors}, within the target of {target}",
            [count(expected), total, set.desired, Size::ANY],
        ),
        (false, _) => (
            "the threshold should be {#threshold}, with {survivors} up to that age and a target of {target}, but the log has {#logged}",
            [count(expected), total, set.desired, count(set.age)],
        ),
    };
    let rule = if scene.collector == Collector::G1 {
        "g1.threshold"
    } else {
        "tenuring.dynamic-threshold"
    };
    let doubt = scene.doubt.filter(|_| set.age > 15 && set.age == set.max);
    Decision::new(set.place, rule, text, &figures).judged(Verdict::of(expected == set.age, doubt))
}

/// Which way Parallel's threshold moves depends on measured times, but not how far.
fn step(last: Threshold, set: Threshold) -> Decision {
    let [least, most] = Rules::threshold_steps(last.age, set.max);
    let text = "the threshold goes from {#before} to {#after}, and may move by one";
    Decision::new(
        set.place,
        "parallel.adaptive-survivors",
        text,
        &[count(last.age), count(set.age)],
    )
    .judged(Verdict::of((least..=most).contains(&set.age), None))
}

/// No more can be promoted for its age than had survived before. The rest has overflowed.
fn promotions(
    scene: Scene,
    current: &Collection,
    threshold: Option<Threshold>,
    findings: &mut Findings,
) {
    let Some(Bytes(promoted)) = findings.promoted.estimate().filter(|_| findings.promoted.low > 0)
    else {
        return;
    };
    let (is_g1, all) = (scene.collector == Collector::G1, Size::exact(promoted));
    let survived = match (scene.previous, threshold) {
        (_, Some(Threshold { max: 0, .. })) => all,
        (None, _) if current.old.before.low > 0 => scene.limits.max_survivor,
        _ => findings.survivors,
    };
    let table = if is_g1 { current.ages.filter(|_| current.id.is_none()) } else { None };
    let table = table
        .or(scene.previous.and_then(|it| it.ages))
        .filter(|_| scene.collector != Collector::Parallel);
    let aged = match threshold.zip(table).filter(|(it, _)| it.max > 0 && survived != Size::ZERO) {
        Some((threshold, ages)) => ages.iter().skip(threshold.age as usize).map(|it| it.0).sum(),
        None => survived.high,
    };
    let waste = if is_g1 { scene.limits.region.or(Size::exact(1 << 20)) } else { WASTE };
    let overflow =
        Some(promoted.saturating_sub(aged)).filter(|&it| it > waste.high || aged == 0).unwrap_or(0);
    let decision = |rule, text, figures: &[Size]| Decision::new(current.place, rule, text, figures);
    if overflow > 0 {
        let rule = if is_g1 { "g1.survivors" } else { "young.survivor-overflow" };
        let text = "{overflow} or more was promoted for lack of room, beside the {survivors} left in young";
        findings.add(decision(
            rule,
            text,
            &[Size::exact(overflow.next_multiple_of(1024)), current.young.after],
        ));
        findings.promotions.push((&cause::OVERFLOW, overflow));
    }
    if promoted > overflow {
        let cause = match threshold {
            None => &cause::SOME_AGE,
            Some(it) if it.age >= it.max => &cause::AGED,
            Some(_) if scene.collector == Collector::Parallel => &cause::ADAPTED,
            Some(_) => &cause::EARLY,
        };
        findings.promotions.push((cause, promoted - overflow));
        let text = "up to {promoted} was promoted at a threshold of {#threshold}, whose greatest is {#max}";
        let by_age = Size::exact((promoted - overflow).next_multiple_of(1024));
        let figures = threshold.map(|it| [by_age, count(it.age), count(it.max)]);
        findings.decisions.extend(figures.map(|it| decision("tenuring.threshold", text, &it)));
    }
}
