//! Cycles. From JDK 11 on, the testing interface can hold G1's at a few points. Any other runs to its
//! end as it begins.

use std::sync::atomic::Ordering::Relaxed;

use heapspec_spec::{Collector, Error, Gc, Point, Profile, Result};

use super::Mutator;
use crate::jni::Object;

/// The JVM's names for the start of marking, [`Point::Marked`], [`Point::Sweeping`] and the end.
type Names<T> = [Option<T>; 4];

const PHASES_OF_11: Names<&str> =
    [Some("MARK_FROM_ROOTS"), Some("BEFORE_REMARK"), Some("REBUILD_REMEMBERED_SETS"), Some("IDLE")];
const STARTED: Option<&str> = Some("AFTER MARKING STARTED");
const MARKED: Option<&str> = Some("BEFORE MARKING COMPLETED");
const BREAKPOINTS_OF_17: Names<&str> = [STARTED, MARKED, None, None];
const BREAKPOINTS: Names<&str> = [STARTED, MARKED, Some("AFTER REBUILD STARTED"), None];

pub(super) struct Breakpoints {
    names: Names<Object>,
    /// On JDK 11, the name that lets the collector run freely again.
    any: Object,
}

impl Mutator {
    /// A cycle that is asked for during a pin runs whole, as soon as the JVM lets it.
    pub(crate) fn begin(&self) -> Result<()> {
        self.breakpoints()?;
        let is_put_off = self.request_while_pinned(Gc::Cycle);
        self.heap.is_cycle_put_off.store(is_put_off, Relaxed);
        if is_put_off { Ok(()) } else { self.start_cycle() }
    }

    pub(crate) fn finish(&self) -> Result<()> {
        if self.heap.is_cycle_put_off.load(Relaxed) { Ok(()) } else { self.end_cycle() }
    }

    pub(super) fn start_cycle(&self) -> Result<()> {
        let heap = &*self.heap;
        if self.breakpoints()?.is_some() {
            if heap.jdk.profile > Profile::Jdk11 {
                self.white_box("WB_ConcurrentGCAcquireControl", None)?;
            }
            self.run_to(3)?;
            return self.run_to(0);
        } else if !matches!(heap.collector, Collector::Cms | Collector::G1) {
            return Err(Error::Unsupported(format!(
                "the adapter runs no cycles under {}",
                heap.collector
            )));
        }
        let switches = [("ExplicitGCInvokesConcurrent", 1_u8), ("DisableExplicitGC", 0)];
        let _switches = switches.map(|(name, value)| heap.jdk.flags.overriding(name, value));
        self.collect_fully();
        self.env.check()
    }

    /// A step does nothing: the markers are either held or running by themselves.
    pub(crate) fn advance(&self, to: Point) -> Result<()> {
        let place =
            [Point::Marked, Point::Sweeping].iter().position(|&it| it == to).map(|it| it + 1);
        // The JVM would start another cycle to reach a point that this one has passed.
        let reached = *self.heap.cycle_reached();
        let is_over =
            self.collections().full > reached.1 || self.heap.is_cycle_put_off.load(Relaxed);
        place.filter(|&it| it > reached.0 && !is_over).map_or(Ok(()), |place| self.run_to(place))
    }

    pub(super) fn end_cycle(&self) -> Result<()> {
        let Some(breakpoints) = self.breakpoints()? else { return Ok(()) };
        self.run_to(3)?;
        match self.heap.jdk.profile {
            Profile::Jdk11 => self.white_box("WB_RequestConcurrentGCPhase", Some(&breakpoints.any)),
            _ => self.white_box("WB_ConcurrentGCReleaseControl", None),
        }
    }

    /// The first call makes the names, which are objects in the heap.
    pub(super) fn breakpoints(&self) -> Result<Option<&Breakpoints>> {
        let make = || {
            let names = match (self.heap.collector, self.heap.jdk.profile) {
                (Collector::G1, Profile::Jdk11) => PHASES_OF_11,
                (Collector::G1, Profile::Jdk17) => BREAKPOINTS_OF_17,
                (Collector::G1, profile) if profile > Profile::Jdk17 => BREAKPOINTS,
                _ => return Ok(None),
            };
            let [a, b, c, d] = names.map(|name| name.map(|name| self.env.string(name)).transpose());
            Ok(Some(Breakpoints { names: [a?, b?, c?, d?], any: self.env.string("ANY")? }))
        };
        self.heap.breakpoints.get_or_init(make).as_ref().map(Option::as_ref).map_err(Error::clone)
    }

    fn run_to(&self, place: usize) -> Result<()> {
        let Some(breakpoints) = self.breakpoints()? else { return Ok(()) };
        let name = breakpoints.names[place].as_ref();
        let function = match (self.heap.jdk.profile, name) {
            (Profile::Jdk11, _) => "WB_RequestConcurrentGCPhase",
            (_, Some(_)) => "WB_ConcurrentGCRunTo",
            (_, None) => "WB_ConcurrentGCRunToIdle",
        };
        self.white_box(function, name)?;
        *self.heap.cycle_reached() = (place, self.collections().full);
        Ok(())
    }

    fn white_box(&self, function: &str, name: Option<&Object>) -> Result<()> {
        self.heap.services.white_box(&self.env, self.heap.jdk.library.internal(function)?, name)
    }
}
