//! The newer field algorithm: each field takes the smallest gap that holds it.

use std::{cmp::Reverse, ops::Range};

use heapspec_spec::Bytes;

use super::groups;
use super::instance::{FieldLayout, by_offset};
use super::model::{DataModel, aligned};

/// Fits the fields of `queue` among and after the `inherited` ones (`layout.best-fit`).
pub(super) fn place(
    model: &DataModel,
    inherited: &[FieldLayout],
    queue: Vec<&mut FieldLayout>,
    fills_inherited_gaps: bool,
) {
    if !fills_inherited_gaps && !inherited.is_empty() {
        // `layout.empty-slots`: such a class fills no gap at all, not even its own.
        return groups::place(model, inherited, queue, false);
    }
    let mut free = FreeSpace { gaps: Vec::new(), end: model.header() };
    for field in by_offset(inherited) {
        free.append(field.offset, field.width);
    }
    for field in queue {
        field.offset = free.take(field.width);
    }
}

/// The bytes of an object that neither its header nor a field has taken.
struct FreeSpace {
    gaps: Vec<Range<Bytes>>,
    end: Bytes,
}

impl FreeSpace {
    /// Takes `width` aligned bytes from the smallest gap that has them, the last of equals, or
    /// else from the end.
    fn take(&mut self, width: Bytes) -> Bytes {
        let fitting = self.gaps.iter().enumerate();
        let fitting = fitting.filter(|(_, gap)| aligned(gap.start, width) + width <= gap.end);
        let best = fitting.min_by_key(|(_, gap)| (gap.end - gap.start, Reverse(gap.start)));
        let Some((index, _)) = best else {
            let offset = aligned(self.end, width);
            self.append(offset, width);
            return offset;
        };
        let gap = self.gaps.swap_remove(index);
        let offset = aligned(gap.start, width);
        self.leave(gap.start..offset);
        self.leave(offset + width..gap.end);
        offset
    }

    fn append(&mut self, offset: Bytes, width: Bytes) {
        self.leave(self.end..offset);
        self.end = offset + width;
    }

    fn leave(&mut self, gap: Range<Bytes>) {
        if !gap.is_empty() {
            self.gaps.push(gap);
        }
    }
}
