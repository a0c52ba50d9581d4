//! Why G1 starts a cycle, runs a full collection, or resizes the heap.

use heapspec_reference::rules::Rules;
use heapspec_spec::{Bytes, Gc};

use super::{Decision, Findings, Lack, Scene, Verdict, cause, findings::unanimous};
use crate::{Collection, Dialect, Kind, Size, collection::Trigger};

/// Whether a young collection can ask for a cycle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    /// A cycle may be under way.
    Marking,
    /// In a legacy log, which does not say when a cycle is quite over, nor that mixed ones are due.
    Ending,
    LikelyIdle,
}

/// What a young collection has left, beside the marking threshold.
#[derive(Clone, Copy)]
struct Occupancy {
    old: Size,
    /// Unknown once it adapts.
    threshold: Size,
    doubt: Option<Lack>,
}

pub(super) struct G1 {
    phase: Phase,
    /// How many cycles have begun, if the log has them all.
    cycles: Option<u64>,
    left: Option<Occupancy>,
    /// The heap's capacity at the latest pause, and whether that has yet to change.
    capacity: Size,
    is_initial: bool,
}

impl G1 {
    pub(super) fn new(is_at_start: bool) -> Self {
        let phase = if is_at_start { Phase::Idle } else { Phase::Marking };
        Self {
            phase,
            cycles: is_at_start.then_some(0),
            left: None,
            capacity: Size::ANY,
            is_initial: true,
        }
    }

    pub(super) fn check(
        &mut self,
        scene: Scene,
        current: &Collection,
        dialect: Dialect,
        findings: &mut Findings,
    ) {
        let left = self.left.take();
        let first = if self.cycles == Some(0) { scene.limits.initial_heap } else { Size::ANY };
        let before = whole_regions(current.heap.capacity_before).or(self.capacity).or(first);
        let after = whole_regions(current.heap.capacity);
        if current.follows_cycle {
            self.phase = Phase::Idle;
        }
        match current.kind {
            Kind::Full => full(scene, current, [before, after], findings),
            Kind::ConcurrentStart => start(scene, current, left, findings),
            Kind::Mixed => findings.cause = &cause::MIXED,
            Kind::Young => {
                findings.decisions.extend(left.map(|left| left.decision(current, false)))
            }
            _ => {}
        }
        if current.kind.gc() == Gc::Young {
            young(current, [before, after], findings);
        }

        let is_legacy = dialect == Dialect::Legacy;
        self.phase = match (current.kind, self.phase) {
            (Kind::ConcurrentStart, _) => {
                self.cycles = self.cycles.map(|count| count + 1);
                Phase::Marking
            }
            (Kind::Cleanup | Kind::Mixed, _) | (Kind::Full, Phase::Marking) if is_legacy => {
                Phase::Ending
            }
            (Kind::Young, Phase::Ending) => Phase::LikelyIdle,
            (Kind::Young, phase @ (Phase::Idle | Phase::LikelyIdle)) => {
                self.left = self.occupancy(scene, current, before.hull(after), is_legacy);
                phase
            }
            (_, phase) => phase,
        };
        self.is_initial &= self.capacity.overlaps(after);
        self.capacity = after;
    }

    fn occupancy(
        &self,
        scene: Scene,
        young: &Collection,
        heap: Size,
        is_legacy: bool,
    ) -> Option<Occupancy> {
        // The regions of a shared archive raise the capacity, but the threshold only once that changes.
        let heap = if self.is_initial {
            heap.hull(scene.limits.initial_heap.or(heap.or_less()))
        } else {
            heap
        };
        let is_given = scene
            .rules
            .cycles_before_adapting
            .is_none_or(|first| self.cycles.is_some_and(|it| it < first));
        let [low, high] = heap.ends().map(|heap| scene.rules.cycle_threshold(heap, false));
        let threshold = if is_given { Size::between(low?, high?) } else { Size::ANY };
        // A legacy log gives the bytes in old's regions, which may take up to twice as much.
        let old = young.old.after;
        let old = if is_legacy { old.hull(old + old + scene.limits.region) } else { old };
        let doubt = scene.doubt.or((self.phase != Phase::Idle).then_some(Lack::Ergonomics));
        let doubt = doubt.or((!scene.limits.region.is_known()).then_some(Lack::Flags));
        Some(Occupancy { old: old.within(heap.or_less()), threshold, doubt })
            .filter(|_| young.old.after.is_known())
    }
}

impl Occupancy {
    /// Compares it with whether the next young collection starts a cycle (`g1.marking-threshold`).
    fn decision(self, next: &Collection, has_started: bool) -> Decision {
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

/// A region is a whole number of mebibytes.
fn whole_regions(capacity: Size) -> Size {
    capacity.within(Size {
        low: capacity.low.next_multiple_of(1 << 20),
        high: capacity.high >> 20 << 20,
    })
}

/// Why a cycle starts.
fn start(scene: Scene, current: &Collection, left: Option<Occupancy>, findings: &mut Findings) {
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

fn young(current: &Collection, [before, after]: [Size; 2], findings: &mut Findings) {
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

fn full(scene: Scene, current: &Collection, [before, after]: [Size; 2], findings: &mut Findings) {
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
    let text = "{used} in use calls for a heap of {suitable}, but for -Xms; it goes from {before} to {after}";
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
