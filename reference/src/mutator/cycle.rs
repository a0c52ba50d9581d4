//! Driving a cycle: a step at a time for a program, or in bursts for the background thread.

use heapspec_spec::Point;

use super::Mutator;
use crate::collectors::{Pace, Phase, Request};

impl Mutator {
    /// Starts a cycle with a young collection, once any that is under way has ended. It then moves
    /// only by [`advance_cycle`](Self::advance_cycle), until [`finish_cycle`](Self::finish_cycle).
    ///
    /// A collector that has no cycles does nothing until that, and then a full collection. Nor does
    /// one begin while a [pin](crate::Pin) puts collections off.
    pub fn begin_cycle(&mut self) {
        self.heap.0.alarm.hold(true);
        while self.phase().is_some() {
            self.run_until(Phase::Idle);
            let is_done = self.until_stopped(|collector, world| {
                let idle = collector.cycle().filter(|cycle| cycle.phase() == Phase::Idle);
                !collector.may_move(world) || idle.map(|cycle| cycle.begin(world)).is_some()
            });
            if is_done {
                break;
            }
        }
    }

    /// Takes the cycle to a point, unless it is past that or over. A step follows a few slots, frees
    /// a few objects, or runs one of the cycle's pauses.
    pub fn advance_cycle(&mut self, to: Point) {
        match to {
            Point::Marked => self.run_until(Phase::Marked),
            Point::Sweeping => self.run_until(Phase::Sweeping),
            _ if self.phase().is_some_and(|phase| phase != Phase::Idle) => self.drive(Pace::Step),
            _ => {}
        }
    }

    /// Runs the cycle to its end, and leaves later ones to the background thread again.
    pub fn finish_cycle(&mut self) {
        match self.phase() {
            Some(_) => self.run_until(Phase::Idle),
            None => self.request(Request::Full, None),
        }
        self.heap.0.alarm.hold(false);
    }

    /// Does a piece of the background thread's work, which requests in a row could starve.
    pub(super) fn assist(&mut self) {
        let heap = &self.heap.0;
        if !heap.alarm.is_held() && heap.collector.cycle().is_some_and(|cycle| cycle.has_work()) {
            self.drive(Pace::Burst);
        }
    }

    /// None if the collector has no cycles.
    pub(super) fn phase(&self) -> Option<Phase> {
        self.heap.0.collector.cycle().map(|cycle| cycle.phase())
    }

    /// Drives the cycle until it has reached a phase. One that has ended has reached them all.
    fn run_until(&mut self, goal: Phase) {
        let mut last = Phase::Marking;
        while let Some(phase) =
            self.phase().filter(|&it| it >= last && (goal == Phase::Idle || it < goal))
        {
            self.drive(Pace::Burst);
            last = phase;
        }
    }

    /// Does the next piece of a cycle.
    pub(super) fn drive(&mut self, pace: Pace) {
        let heap = &self.heap.0;
        let Some(cycle) = heap.collector.cycle() else { return };
        match cycle.phase() {
            Phase::Marking | Phase::Precleaning | Phase::Sweeping => {
                cycle.work(&heap.classes, pace)
            }
            Phase::Idle | Phase::Marked | Phase::Swept => {
                self.inspect(|collector, world| collector.cycle().map(|cycle| cycle.pause(world)));
            }
        }
        self.poll();
    }
}
