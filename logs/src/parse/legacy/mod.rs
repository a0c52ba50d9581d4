//! The pauses of `-XX:+PrintGCDetails`. One may span lines, and other threads write into the middle
//! of it, so it is read as a stream of marks and not by a grammar.

mod pause;

use heapspec_spec::Collector;

use self::pause::Pause;
use super::{
    Log,
    cursor::{self, Cursor},
    details,
};
use crate::{Area, Collection, Dialect, Kind, collection::Trigger};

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
                && before.ends_with(b", ")
            {
                pause.end(log, seconds);
                self.pause = None;
            }
        }
        // Only another thread's line leaves one of the JVM's inner brackets open.
        self.pause.iter_mut().filter(|_| !is_broken).for_each(Pause::close_brackets);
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
            self.pause = Some(Pause::new(is_g1));
        } else if rest.eat("1 CMS-") {
            let kind = if rest.starts("remark") { Kind::Remark } else { Kind::InitialMark };
            if self.pause.replace(Pause::of_cycle()).is_none() {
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
