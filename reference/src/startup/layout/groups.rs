//! The older field algorithm: each class appends its fields, and fills one gap at most.

use std::collections::VecDeque;

use heapspec_spec::Bytes;

use super::class::{FieldLayout, Footprint, Queues};
use super::model::{DataModel, aligned};

/// Where a class's own fields start (`layout.superclass-padding`, `layout.contended-class`).
pub(super) fn start(model: &DataModel, inherited: &Footprint, is_contended: bool) -> Bytes {
    let start = aligned(inherited.end, model.reference());
    if is_contended { start + model.contention.padding } else { start }
}

/// Places a class's fields from `start` on, and returns the end of them and their padding.
pub(super) fn place(model: &DataModel, start: Bytes, queues: Queues, fills_gap: bool) -> Bytes {
    let padding = model.contention.padding;
    let Queues { is_contended, plain, mut contended } = queues;
    let mut next = append(start, plain, fills_gap);

    // `layout.contended-fields`, `layout.contended-order`
    if !contended.is_empty() {
        next += padding;
    }
    contended.sort_by_key(|&(group, _)| group);
    for group in contended.chunk_by_mut(|a, b| a.0 == b.0 && a.0 != 0) {
        next = append(next, group.iter_mut().map(|(_, field)| &mut **field), false) + padding;
    }
    if is_contended { next + padding } else { next }
}

/// Puts each field at the first aligned offset after the one before (`layout.groups`), and returns
/// the end of the last.
pub(super) fn append<'a>(
    mut next: Bytes,
    fields: impl IntoIterator<Item = &'a mut FieldLayout>,
    fills_gap: bool,
) -> Bytes {
    let mut queue = VecDeque::from_iter(fields);
    while let Some(field) = queue.pop_front() {
        field.offset = aligned(next, field.width);
        if fills_gap && field.offset > next {
            fill_gap(next, field.offset, &mut queue);
        }
        next = field.end();
    }
    next
}

/// Moves the first waiting fields that fit into the gap from `next` to `end`
/// (`layout.compact-fields`). Only a gap before a `long` or `double` has narrower ones waiting.
fn fill_gap(mut next: Bytes, end: Bytes, waiting: &mut VecDeque<&mut FieldLayout>) {
    waiting.retain_mut(|field| {
        let fits = next + field.width <= end;
        if fits {
            field.offset = next;
            next = field.end();
        }
        !fits
    });
}
