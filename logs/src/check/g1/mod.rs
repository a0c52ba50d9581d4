//! Following G1 from pause to pause.

mod marking;
mod pauses;

use heapspec_spec::Gc;

use self::marking::Occupancy;
use super::{Findings, Lack, Scene, cause};
use crate::{Collection, Dialect, Kind, Size};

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
            Kind::Full => pauses::full(scene, current, [before, after], findings),
            Kind::ConcurrentStart => marking::start(scene, current, left, findings),
            Kind::Mixed => findings.cause = &cause::MIXED,
            Kind::Young => {
                findings.decisions.extend(left.map(|left| left.decision(current, false)))
            }
            _ => {}
        }
        if current.kind.gc() == Gc::Young {
            pauses::young(current, [before, after], findings);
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

/// A region is a whole number of mebibytes.
fn whole_regions(capacity: Size) -> Size {
    capacity.within(Size {
        low: capacity.low.next_multiple_of(1 << 20),
        high: capacity.high >> 20 << 20,
    })
}
