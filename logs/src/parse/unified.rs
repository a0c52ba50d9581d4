//! The lines of `-Xlog:gc*` that carry a collection's number.

use std::mem;

use heapspec_spec::{Collector, Gc, Profile};

use super::{
    Log,
    cursor::{self, Cursor},
    details,
};
use crate::{Area, Collection, Dialect, Kind, Size, collection::Trigger};

/// How the lines of other collectors start.
const UNMODELLED: [(&str, &str); 8] = [
    ("Garbage Collection (", "ZGC"),
    ("Major Collection (", "ZGC"),
    ("Minor Collection (", "ZGC"),
    ("Pause Mark ", "ZGC"),
    ("Pause Relocate ", "ZGC"),
    ("Pause Init ", "Shenandoah"),
    ("Pause Final ", "Shenandoah"),
    ("Pause Degenerated ", "Shenandoah"),
];

/// The kinds of pause, and the collector that alone has each.
const PAUSES: [(&str, Kind, Option<Collector>); 11] = [
    ("Young (Normal)", Kind::Young, Some(Collector::G1)),
    ("Young (Concurrent Start)", Kind::ConcurrentStart, Some(Collector::G1)),
    ("Young (Prepare Mixed)", Kind::PrepareMixed, Some(Collector::G1)),
    ("Young (Mixed)", Kind::Mixed, Some(Collector::G1)),
    ("Young", Kind::Young, None),
    ("Full", Kind::Full, None),
    ("Remark", Kind::Remark, None),
    ("Cleanup", Kind::Cleanup, Some(Collector::G1)),
    // JDK 9 and 10 have these two for G1.
    ("Mixed", Kind::Mixed, Some(Collector::G1)),
    ("Initial Mark (", Kind::ConcurrentStart, Some(Collector::G1)),
    ("Initial Mark", Kind::InitialMark, Some(Collector::Cms)),
];

#[derive(Default)]
pub(super) struct Reader {
    /// The highest number so far, and that of the latest young collection.
    highest: Option<u64>,
    latest_young: Option<u64>,
    /// That of the pause that started the latest cycle. The end of the one before may be logged later.
    latest_start: Option<u64>,
    /// A cycle has ended since the last pause began.
    has_cycle_ended: bool,
}

impl Reader {
    pub(super) fn line(&mut self, log: &mut Log, decorators: &[u8], id: u64, mut line: Cursor) {
        if !log.sequence.has_collections() {
            (self.latest_young, self.latest_start) = (None, None);
        }
        // A full collection within a young one ends first.
        if self.highest.is_some_and(|it| id > it + 1 + u64::from(line.starts("Pause Full"))) {
            log.draft = Collection::default();
            log.sequence.gap();
        }
        self.highest = self.highest.max(Some(id));
        let whole = line;
        let is_known = match line.0.first() {
            Some(b' ') if log.summary.is_none() => None,
            _ if line.eat("Pause ") => self.pause(log, decorators, id, line),
            _ if line.eat("Concurrent ") => {
                let ends = ["Cycle ", "Mark Cycle ", "Undo Cycle ", "Reset "];
                let is_end = ends.iter().any(|name| line.eat(name)) && line.decimal().is_some();
                self.has_cycle_ended |= is_end && Some(id) > self.latest_start;
                Some(())
            }
            _ => figures(log, line).or_else(|| details::read(log, line, Some(id))),
        };
        if is_known.is_some() {
            log.known_lines += 1;
        } else if matches!(whole.0, [b'G' | b'M' | b'P', ..]) {
            log.unmodelled = UNMODELLED.iter().find(|it| whole.starts(it.0)).map(|it| it.1);
        }
    }

    /// The line at a pause's start, or the one with its figures at its end.
    fn pause(&mut self, log: &mut Log, time: &[u8], id: u64, mut line: Cursor) -> Option<()> {
        let &(_, kind, collector) = PAUSES.iter().find(|(name, ..)| line.eat(name))?;
        if kind.gc() == Gc::Young && self.latest_young.is_some_and(|latest| id <= latest) {
            log.restart();
            *self = Self { highest: Some(id), ..Self::default() };
        }
        let trigger = if line.eat(" (") { line.trigger() } else { Trigger::Unlogged };
        let failed = { line }.past("(Evacuation Failure").is_some();
        // Up to JDK 11 a full collection can start and end within a young one.
        let is_inner = kind == Kind::Full && log.draft.id.is_some_and(|outer| outer + 1 == id);
        if !is_inner && log.draft.id.is_some_and(|other| other != id) {
            log.draft = Collection::default();
        }
        log.draft.follows_cycle |= log.draft.id.is_none() && mem::take(&mut self.has_cycle_ended);
        let Some((heap, seconds)) = ending(line) else {
            (log.draft.id, log.draft.is_nested) = (log.draft.id.or(Some(id)), is_inner);
            return Some(());
        };

        let mut pause = if is_inner { Collection::default() } else { log.take_draft() };
        (pause.id, pause.kind, pause.trigger, pause.is_nested) = (Some(id), kind, trigger, false);
        (pause.place, pause.stamp) = (log.place, cursor::decorated_time(time));
        (pause.heap, pause.seconds, pause.failed) = (heap, seconds, pause.failed || failed);
        log.sequence.header().dialect = Dialect::Unified;
        log.sequence.saw(collector);
        if id == 0 {
            log.sequence.note_start();
        }
        if kind.gc() == Gc::Young {
            self.latest_young = Some(id);
        }
        if kind == Kind::ConcurrentStart {
            (self.latest_start, self.has_cycle_ended) = (Some(id), false);
        }
        self.highest = self.highest.filter(|_| log.sequence.has_collections()).max(Some(id));
        add(log, pause);
        Some(())
    }
}

/// The heap's figures and the seconds, from `... 15M->12M(17M) 4.950ms`.
fn ending(line: Cursor) -> Option<(Area, f64)> {
    let mut words = line.0.rsplit(|&byte| byte == b' ').map(Cursor);
    let mut time = words.next()?;
    let seconds = time.decimal().filter(|_| time.starts("ms"))? / 1e3;
    Some((words.next()?.area()?, seconds))
}

/// A young and a full collection in one pause share the generations' figures, which JDK 11 prints
/// with the young one, and later releases with the full one.
fn add(log: &mut Log, mut pause: Collection) {
    // JDK 11 prints the figures of Serial and CMS before it resizes them.
    let header = log.sequence.header();
    let is_early = header.form == Some(Profile::Jdk11)
        && matches!(header.collector, Some(Collector::Serial | Collector::Cms));
    let unresize = |full: &mut Collection| {
        (full.old, full.heap) = (full.old.unresized(), full.heap.unresized())
    };
    if is_early && pause.kind == Kind::Full && pause.old.after.is_known() {
        unresize(&mut pause);
    }
    let Some(latest) = log.sequence.latest() else { return log.sequence.push(pause) };
    let is_next = |one: &Collection, other: &Collection| {
        (one.kind, other.kind) == (Kind::Young, Kind::Full)
            && one.id.map(|id| id + 1) == other.id
            && one.trigger == other.trigger
    };
    if is_next(&pause, latest) {
        mem::swap(&mut pause, latest);
        (pause.young, pause.old) = (latest.young, latest.old);
        let whole = mem::replace(&mut latest.heap.capacity, pause.heap.capacity);
        (latest.heap.after, pause.heap.capacity) = (pause.heap.before, whole);
        latest.seconds = (latest.seconds - pause.seconds).max(0.0);
    } else if is_next(latest, &pause) && !latest.old.after.is_known() && pause.old.after.is_known()
    {
        (latest.young, latest.old) = (pause.young, pause.old);
    } else {
        return log.sequence.push(pause);
    }
    for (first, second) in
        [(&mut latest.young, &mut pause.young), (&mut latest.old, &mut pause.old)]
    {
        (first.after, first.capacity, second.before, second.capacity_before) = Default::default();
    }
    if is_early && pause.old.after.is_known() {
        (latest.young.capacity, latest.old.capacity) = (pause.young.capacity, pause.old.capacity);
        unresize(&mut pause);
    }
    pause.is_nested = true;
    log.sequence.push(pause);
}

/// A line with the figures of one generation or kind of region.
fn figures(log: &mut Log, mut line: Cursor) -> Option<()> {
    let (name, _) = line.0.split_at(line.0.iter().take(20).position(|&byte| byte == b':')?);
    line.0 = &line.0[name.len() + 1..];
    line.spaces();
    let (is_young, collector) = match name {
        b"DefNew" | b"ParNew" => (true, None),
        b"PSYoungGen" => (true, Some(Collector::Parallel)),
        b"Tenured" => (false, Some(Collector::Serial)),
        b"CMS" => (false, Some(Collector::Cms)),
        b"ParOldGen" | b"PSOldGen" => (false, None),
        b"Metaspace" => return line.size().map(|used| log.draft.metadata = used),
        _ => return regions(log, name.strip_suffix(b" regions")?, line),
    };
    let area = line.area()?;
    log.sequence.saw(collector);
    log.sequence.header().form = (!area.capacity_before.is_known()).then_some(Profile::Jdk11);
    let generation = if is_young { &mut log.draft.young } else { &mut log.draft.old };
    let capacity_before = area.capacity_before.or(generation.capacity_before);
    *generation = Area { capacity_before, ..area };
    Some(())
}

fn regions(log: &mut Log, kind: &[u8], mut line: Cursor) -> Option<()> {
    let (before, after) = (line.bytes()?, line.expect("->")?.bytes()?);
    let draft = &mut log.draft;
    let counted = Area { before, after, ..Area::default() };
    let add = |sum: &mut Area| (sum.before, sum.after) = (sum.before + before, sum.after + after);
    match kind {
        b"Eden" => (draft.young, draft.counts_regions) = (counted, true),
        b"Survivor" => add(&mut draft.young),
        b"Old" => draft.old = counted,
        b"Archive" => add(&mut draft.old),
        b"Humongous" if draft.counts_regions => {
            add(&mut draft.old);
            draft.humongous = counted;
        }
        _ => draft.old = Area { before: Size::ANY, ..Area::default() },
    }
    Some(())
}
