//! What G1's collections promote, why a full one runs, and how they resize the heap.

use crate::{
    Collection, Kind, Size,
    check::{Decision, Findings, Lack, Scene, Verdict, cause},
    collection::Trigger,
};

pub(super) fn young(current: &Collection, [before, after]: [Size; 2], findings: &mut Findings) {
    let Collection { old, humongous, place, .. } = current;
    if current.kind != Kind::Mixed && !current.failed && old.after.is_known() {
        let [then, now] = [humongous.before, humongous.after].map(|it| it.or(Size::ZERO));
        findings.promoted = (old.after - now) - (old.before - then);
    }
    if current.failed {
        let text = "some objects stayed in their regions, with {used} of {capacity} in use";
        let failure =
            Decision::new(*place, "g1.evacuation-failure", text, &[current.heap.before, after]);
        findings.because(&cause::EVACUATION_FAILED, failure);
    }
    if before.is_known() && after.is_known() && after.low > before.high {
        let text = "the heap has grown from {before} to {after}, for the cost of pauses or for lack of regions";
        findings
            .add(Decision::new(*place, "g1.growth", text, &[before, after]).lacking(Lack::Clock));
    }
}

pub(super) fn full(
    scene: Scene,
    current: &Collection,
    [before, after]: [Size; 2],
    findings: &mut Findings,
) {
    let Collection { heap, place, trigger, .. } = current;
    let just_before = scene.previous.filter(|it| it.heap.after.overlaps(heap.before));
    let is_humongous = |it: &Collection| it.trigger == Trigger::Humongous;
    let cause = match just_before {
        _ if !trigger.is_for_room() && !is_humongous(current) => None,
        Some(it) if it.kind == Kind::Full => Some((
            &cause::PRESSURE,
            "the last full collection left {used} of {capacity} in use, and too little room",
        )),
        _ if scene.previous.is_some_and(|it| it.failed) => Some((
            &cause::EVACUATION_FAILED,
            "an evacuation has failed, and {used} of {capacity} is in use",
        )),
        _ if is_humongous(current) || just_before.is_some_and(is_humongous) => Some((
            &cause::HUMONGOUS,
            "no run of free regions is long enough for a humongous object, with {used} of {capacity} in use",
        )),
        _ if *trigger == Trigger::Unlogged => None,
        _ => Some((
            &cause::NO_REGION,
            "no free regions would take an object, with {used} of {capacity} in use",
        )),
    };
    if let Some((cause, text)) = cause {
        findings.because(
            cause,
            Decision::new(*place, "g1.ladder", text, &[heap.before, before.or(after)]),
        );
    }

    // `g1.resizing`
    let used = if scene.rules.sizes_by_regions { current.old.after } else { heap.after };
    let [low, high] = used.ends().map(|used| scene.rules.suitable_heap(used));
    let (Some([least, _]), Some([_, most])) = (low, high) else { return };
    let suitable = Size::between(least, most);
    let allowed = Size { high: suitable.high.max(scene.limits.initial_heap.high), ..suitable };
    let text = "{used} in use calls for a heap of {suitable}, or -Xms if more; it goes from {before} to {after}";
    let decision = Decision::new(*place, "g1.resizing", text, &[used, suitable, before, after]);
    let is_sized = scene.limits.max_heap.is_known() && scene.limits.region.is_known();
    let is_held = !scene.rules.shrinks_freely && after.low > allowed.high;
    let doubt =
        is_held.then_some(Lack::Unlogged).or(scene.doubt).or((!is_sized).then_some(Lack::Flags));
    findings.add(match used.is_known() {
        true => decision.judged(Verdict::of(allowed.overlaps(after), doubt)),
        false => Decision::new(*place, "g1.resizing", "the heap is left at {after}", &[after])
            .lacking(Lack::Details),
    });
}
