//! The pauses of `-XX:+PrintGCDetails`. One may span lines, and other threads write into the middle
//! of it, so it is read as a stream of marks and not by a grammar.

use heapspec_spec::{Collector, Profile};

use super::{
    Log,
    cursor::{self, Cursor},
    details,
};
use crate::{Area, Collection, Dialect, Kind, Size, collection::Trigger};

/// A bracket that holds the figures of one part of the heap.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Young,
    Old,
    Metadata,
}

/// The pause that has begun.
#[derive(Default)]
struct Pause {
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

#[derive(Default)]
pub(super) struct Reader {
    pause: Option<Pause>,
}

impl Reader {
    /// Returns whether the line opens or closes a pause.
    pub(super) fn line(&mut self, log: &mut Log, line: &[u8]) -> bool {
        let (mut rest, known, mut is_broken) = (Cursor(line), log.known_lines, false);
        loop {
            let mark = match self.pause {
                Some(_) => rest
                    .0
                    .iter()
                    .position(|it| matches!(it, b'[' | b']' | b'(' | b'-' | b'0'..=b'9')),
                None => memchr::memchr(b'[', rest.0),
            };
            let Some(mark) = mark else { break };
            rest.0 = &rest.0[mark..];
            let before = &line[..line.len() - rest.0.len()];
            if rest.eat("[") {
                is_broken |= self.bracket(log, before, &mut rest);
            } else if let Some(pause) = &mut self.pause
                && let Some(seconds) = pause.mark(&mut log.draft, &mut rest)
            {
                pause.end(log, seconds);
                self.pause = None;
            }
        }
        // Only another thread's line leaves one of the JVM's inner brackets open.
        self.pause.iter_mut().filter(|_| !is_broken).for_each(|pause| pause.depth = 0);
        log.known_lines > known
    }

    /// Reads what follows a `[`. Returns whether it is a line of its own that was written into this.
    fn bracket(&mut self, log: &mut Log, before: &[u8], rest: &mut Cursor) -> bool {
        if rest.eat("Times: ") {
            rest.past("]");
        } else if ["GC concurrent-", "CMS-concurrent-", "G1Ergonomics "]
            .iter()
            .any(|it| rest.eat(it))
        {
            log.draft.follows_cycle |= rest.starts("reset:");
            if rest.eat("(Concurrent Cycles) request ") {
                details::cycle_request(log, &mut { *rest });
            }
            log.known_lines += 1;
            rest.past("]");
            return true;
        } else if let Some((kind, trigger, is_g1)) = opening(rest) {
            self.begin(log, before, kind, trigger);
            self.pause = Some(Pause { is_g1, ..Pause::default() });
        } else if rest.eat("1 CMS-") {
            let kind = if rest.starts("remark") { Kind::Remark } else { Kind::InitialMark };
            if self
                .pause
                .replace(Pause { part: Some(Part::Old), has_parts: true, ..Pause::default() })
                .is_none()
            {
                self.begin(log, before, kind, Trigger::Other);
            }
            log.draft.kind = kind;
            log.sequence.saw(Some(Collector::Cms));
        } else if let Some(pause) = &mut self.pause {
            pause.open(log, rest);
        } else if rest.eat("Eden: ") {
            g1_figures(log, rest);
        } else if rest.starts("Pause Init ") || rest.starts("Pause Final ") {
            log.unmodelled = Some("Shenandoah");
        }
        false
    }

    fn begin(&mut self, log: &mut Log, before: &[u8], kind: Kind, trigger: Trigger) {
        let stamp = cursor::trailing_time(before);
        let Collection { old, request, follows_cycle, .. } = log.take_draft();
        log.sequence.note_time(stamp);
        let old = Area { capacity_before: old.capacity_before, ..Area::default() };
        let place = log.place;
        log.draft = Collection {
            place,
            stamp,
            kind,
            trigger,
            old,
            request,
            follows_cycle,
            ..log.take_draft()
        };
        log.sequence.header().dialect = Dialect::Legacy;
        log.known_lines += 1;
    }
}

/// The kind and the cause of the pause that starts here, and whether it is G1's.
fn opening(rest: &mut Cursor) -> Option<(Kind, Trigger, bool)> {
    let mut line = *rest;
    let is_full = line.eat("Full ");
    line.expect("GC")?;
    let g1 = [(" pause", Kind::Young), (" remark", Kind::Remark), (" cleanup", Kind::Cleanup)];
    let g1 = g1.iter().find(|(name, _)| line.eat(name)).map(|it| it.1);
    let mut next = line;
    if next.spaces().0.first().is_some_and(u8::is_ascii_lowercase) || next.starts("Worker") {
        return None;
    }
    let is_named = next.eat("(") && next.0.first().is_some_and(u8::is_ascii_uppercase);
    let kind = match g1 {
        _ if is_full => Kind::Full,
        _ if next.starts("CMS Initial Mark") => Kind::InitialMark,
        kind => kind.unwrap_or(Kind::Young),
    };
    *rest = line;
    Some((kind, if is_named { next.trigger() } else { Trigger::Unlogged }, g1.is_some()))
}

impl Pause {
    /// Reads the name of an inner bracket.
    fn open(&mut self, log: &mut Log, rest: &mut Cursor) {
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
    fn mark(&mut self, draft: &mut Collection, rest: &mut Cursor) -> Option<f64> {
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
            draft.failed |= rest.spaces().starts("[PS") || { *rest }.area().is_some();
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
    fn end(&self, log: &mut Log, seconds: f64) {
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

/// `Eden: 8.0M(7.0M)->0.0B(4.0M) Survivors: 0.0B->1.0M Heap: 7.9M(16.0M)->3.0M(16.0M)`
fn g1_figures(log: &mut Log, rest: &mut Cursor) -> Option<()> {
    let (eden, survivors) = (rest.area()?, rest.expect(" Survivors: ")?.area()?);
    let heap = rest.expect(" Heap: ")?.area()?;
    let pause = log.sequence.latest().filter(|it| !it.young.after.is_known())?;
    (pause.young.before, pause.young.after) = (eden.before + survivors.before, survivors.after);
    pause.heap = heap;
    pause.metadata = rest.past(": ").and_then(Cursor::size).unwrap_or_default();
    log.sequence.saw(Some(Collector::G1));
    Some(())
}
