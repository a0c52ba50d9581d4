//! The older field algorithm: each class appends its fields, and fills one gap at most.

use std::collections::VecDeque;

use heapspec_spec::Bytes;

use super::FieldLayout;
use super::model::{DataModel, aligned};

/// Appends the fields of `queue` to the `inherited` ones (`layout.groups`).
pub(super) fn place(
    model: &DataModel,
    inherited: &[FieldLayout],
    queue: Vec<&mut FieldLayout>,
    fills_gap: bool,
) {
    let mut queue = VecDeque::from(queue);
    let mut next = model.padded_end_of(inherited);
    while let Some(field) = queue.pop_front() {
        field.offset = aligned(next, field.width);
        if fills_gap && field.offset > next {
            fill_gap(next, field.offset, &mut queue);
        }
        next = field.end();
    }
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
