//! The inside of a legacy pause, from its opening to its time.

use heapspec_spec::{Collector, Profile};

use crate::{
    Area, Collection, Kind, Size,
    collection::Trigger,
    parse::{Log, cursor::Cursor},
};

/// A bracket that holds the figures of one part of the heap.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Young,
    Old,
    Metadata,
}

/// The pause that has begun.
#[derive(Default)]
pub(super) struct Pause {
    /// The part whose figures come next, if not the heap's.
    part: Option<Part>,
    /// How many other brackets are open.
    depth: u32,
    /// Once a part is named, the heap's figures come before the end.
    has_parts: bool,
    is_g1: bool,
    /// Each generation has a time of its own, and its capacity is from before any resizing.
    is_timed: bool,
    young_seconds: f64,
}

impl Pause {
    pub(super) fn new(is_g1: bool) -> Self {
        Self { is_g1, ..Self::default() }
    }

    /// One of CMS's cycle, at old's figures.
    pub(super) fn of_cycle() -> Self {
        Self { part: Some(Part::Old), has_parts: true, ..Self::default() }
    }

    pub(super) fn close_brackets(&mut self) {
        self.depth = 0;
    }

    /// Reads the name of an inner bracket.
    pub(super) fn open(&mut self, log: &mut Log, rest: &mut Cursor) {
        let is_parnew = log.sequence.header().likely == Some(Collector::Cms);
        let serial = if is_parnew { Collector::ParNew } else { Collector::Serial };
        let (part, collector) = if rest.eat("DefNew") {
            log.sequence.header().likely = Some(Collector::Serial);
            (Part::Young, None)
        } else if rest.eat("ParNew") || rest.eat("ASParNew") {
            log.sequence.header().likely = Some(Collector::Cms);
            (Part::Young, None)
        } else if rest.eat("PSYoungGen") {
            (Part::Young, Some(Collector::Parallel))
        } else if rest.eat("Metaspace") {
            log.sequence.header().form = Some(Profile::Jdk8);
            (Part::Metadata, None)
        } else if ["Perm", "CMS Perm", "PSPermGen"].iter().any(|name| rest.eat(name)) {
            log.sequence.header().form = Some(Profile::Jdk7);
            (Part::Metadata, None)
        } else if rest.eat("Tenured") {
            (Part::Old, log.sequence.header().likely.map(|_| serial))
        } else if rest.eat("CMS") || rest.eat("ASCMS") {
            (Part::Old, Some(Collector::Cms))
        } else if rest.eat("ParOldGen") || rest.eat("PSOldGen") {
            (Part::Old, None)
        } else {
            self.depth += u32::from(rest.0.first().is_some_and(u8::is_ascii_alphabetic));
            return;
        };
        log.sequence.saw(collector);
        (self.part, self.has_parts, self.depth) = (Some(part), true, 0);
    }

    /// Reads one mark. Returns the pause's seconds if it is the last.
    pub(super) fn mark(&mut self, draft: &mut Collection, rest: &mut Cursor) -> Option<f64> {
        if rest.0[0].is_ascii_digit() {
            return self.number(draft, rest);
        }
        if rest.eat("(") {
            draft.failed |= rest.starts("promotion failed") || rest.starts("to-space ");
            draft.ends_cycle |= rest.starts("concurrent mode ");
            if rest.starts("initial-mark)") {
                draft.kind = Kind::ConcurrentStart;
            } else if rest.starts("mixed)") || rest.starts("partial)") {
                draft.kind = Kind::Mixed;
            }
        } else if rest.eat("--") {
            let has_figures = { *rest.spaces() }.area().is_some_and(|it| it.capacity.is_known());
            draft.failed |= has_figures || rest.starts("[PS");
        } else if rest.eat("]") {
            self.depth = self.depth.saturating_sub(1);
        } else {
            rest.eat("-");
        }
        None
    }

    fn number(&mut self, draft: &mut Collection, rest: &mut Cursor) -> Option<f64> {
        let mut figures = *rest;
        let number = rest.decimal();
        if rest.eat(" secs]") {
            let is_last = self.depth == 0 && (!self.has_parts || draft.heap.after.is_known());
            self.depth = self.depth.saturating_sub(1);
            return number.filter(|_| is_last);
        }
        rest.0.first().filter(|unit| b"BKMG".contains(unit) && self.depth == 0)?;
        let (before, capacity_before) = figures.usage()?;
        let is_change = figures.eat("->");
        let (after, capacity) =
            if is_change { figures.usage()? } else { (before, capacity_before) };
        *rest = Some(figures).filter(|_| capacity.is_known())?;
        let area = Area { before, after, capacity_before: Size::ANY, capacity };
        match self.part.take() {
            Some(Part::Young) => {
                draft.young = area;
                self.is_timed = rest.eat(", ");
                self.young_seconds = { *rest }.decimal().unwrap_or_default();
            }
            Some(Part::Old) => {
                draft.old = Area { capacity_before: draft.old.capacity_before, ..area };
                self.is_timed = rest.starts(", ");
            }
            Some(Part::Metadata) => draft.metadata = before,
            None => {
                draft.heap = area;
                // Without details, a pause of CMS's cycle is known by having just one figure.
                if !is_change && draft.kind == Kind::Young {
                    draft.kind = Kind::Remark;
                }
            }
        }
        None
    }

    /// A pause that names both generations, each with its time, is two collections.
    pub(super) fn end(&self, log: &mut Log, seconds: f64) {
        let mut pause = log.take_draft();
        pause.seconds = seconds;
        log.sequence.saw(self.is_g1.then_some(Collector::G1));
        log.known_lines += 1;
        if !self.is_timed || !pause.old.after.is_known() {
            return log.sequence.push(pause);
        }
        let (old, before) = (pause.old.unresized(), pause.old.before);
        let left = Area { capacity: pause.heap.capacity - pause.old.capacity, ..Area::default() };
        if !pause.young.after.is_known() {
            let heap = pause.heap.unresized();
            return log.sequence.push(Collection {
                kind: Kind::Full,
                young: left,
                old,
                heap,
                ..pause
            });
        }
        let Collection { place, stamp, trigger, metadata, ends_cycle, heap, young, .. } = pause;
        let between = young.after + before;
        let full = Collection {
            kind: Kind::Full,
            seconds: (seconds - self.young_seconds).max(0.0),
            young: Area { before: young.after, ..left },
            heap: Area { before: between, ..heap.unresized() },
            is_nested: true,
            ..Collection { place, stamp, trigger, metadata, ends_cycle, old, ..Default::default() }
        };
        if pause.kind == Kind::Full {
            // `full.young-first`
            pause.trigger = Trigger::Other;
        }
        (pause.kind, pause.seconds, pause.heap.after) = (Kind::Young, self.young_seconds, between);
        (pause.old.before, pause.old.after) = (heap.before - young.before, before);
        log.sequence.push(pause);
        log.sequence.push(full);
    }
}
