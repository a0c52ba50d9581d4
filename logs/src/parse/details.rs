//! The lines that further options add, which read much the same in both dialects.

use heapspec_spec::Bytes;

use super::{Log, cursor::Cursor};
use crate::{
    Dialect, Kind, Threshold,
    collection::{CycleRequest, LoggedGuarantee},
};

/// What a summary of the heap calls old.
const OLD: [&str; 5] = [
    "tenured generation",
    "Tenured ",
    "ParOldGen ",
    "PSOldGen ",
    "concurrent mark-sweep generation",
];

/// When the heap's summary was printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    Before,
    After,
}

/// Some if the line is one of them. `id` is that of its collection.
pub(super) fn read(log: &mut Log, mut line: Cursor, id: Option<u64>) -> Option<()> {
    match line.spaces().0.first()? {
        _ if log.draft.ages.is_some() && line.0.ends_with(b" total") => {
            age(log, line.past("- age")?)
        }
        b'D' if line.eat("Desired survivor size ") => threshold(log, &mut line, id),
        b'A' if line.starts("Age table") => {
            log.draft.ages = Some(Default::default());
            Some(())
        }
        b'P' if line.0 == b"Promotion failed" => {
            log.draft.failed = true;
            Some(())
        }
        b'T' if line.eat("Tenured: promo") => guarantee(log, &mut line, id),
        b'C' if line.eat("CMS: promo") => guarantee(log, &mut line, id),
        b'R' => cycle_request(log, line.expect("Request concurrent cycle initiation")?),
        b'H' | b'{' => {
            line.eat("{");
            let is_before = line.starts("Heap before GC") || line.starts("Heap Before GC");
            let is_after = line.starts("Heap after GC") || line.starts("Heap After GC");
            log.summary = is_before.then_some(Moment::Before).or(is_after.then_some(Moment::After));
            log.summary.map(|_| ())
        }
        _ if log.summary.is_some() && OLD.iter().any(|name| line.starts(name)) => {
            old_capacity(log, &mut line, id)
        }
        _ => None,
    }
}

fn threshold(log: &mut Log, line: &mut Cursor, id: Option<u64>) -> Option<()> {
    let desired = line.bytes()?;
    let age = line.expect(" bytes, new threshold ")?.integer()?.try_into().ok()?;
    line.expect(" (max ")?.eat("threshold ");
    let max = line.integer()?.try_into().ok()?;
    log.draft.threshold = Some(Threshold { age, max, desired, place: log.place });
    if id.is_none() && log.sequence.header().dialect == Dialect::Legacy {
        log.draft.ages = Some(Default::default());
    }
    Some(())
}

fn age(log: &mut Log, line: &mut Cursor) -> Option<()> {
    let age = usize::try_from(line.spaces().integer()?).ok()?;
    let bytes = line.expect(":")?.spaces().integer()?;
    *log.draft.ages.as_mut()?.get_mut(age)? = Bytes(bytes);
    Some(())
}

/// A JVM also asks the guarantee outside a collection. The answer that decides is the first within
/// the pause, or on JDK 25 the last before it.
fn guarantee(log: &mut Log, line: &mut Cursor, id: Option<u64>) -> Option<()> {
    let holds = !line.expect(" attempt is ")?.starts("not");
    let room = line.past("available(")?.bytes()?;
    let forecast = line.past("av_promo(")?.bytes()?;
    let young = line.past("max_promo(")?.bytes()?;
    let draft = &mut log.draft;
    if draft.id == id && (id.is_none() || !draft.is_nested) {
        draft.guarantee = Some(LoggedGuarantee { holds, room, forecast, young, place: log.place });
    }
    Some(())
}

pub(super) fn cycle_request(log: &mut Log, line: &mut Cursor) -> Option<()> {
    let old = line.past("occupancy: ")?.bytes()?;
    let object = line.past("allocation request: ")?.bytes()?;
    let threshold = line.past("threshold: ")?.bytes()?;
    if !line.past("source: ")?.starts("Revise") {
        log.draft.request = Some(CycleRequest { old, object, threshold, place: log.place });
    }
    Some(())
}

fn old_capacity(log: &mut Log, line: &mut Cursor, id: Option<u64>) -> Option<()> {
    let capacity = line.past("total ")?.capacity()?;
    match log.summary.take()? {
        Moment::Before => log.draft.old.capacity_before = capacity,
        Moment::After => {
            let old =
                &mut log.sequence.latest().filter(|it| it.id >= id && it.kind == Kind::Full)?.old;
            old.capacity = old.capacity.or(capacity);
        }
    }
    Some(())
}
