//! The newer field algorithm: each field takes the lowest free bytes that hold it.

use std::ops::Range;

use heapspec_spec::Bytes;

use super::groups;
use super::instance::{FieldLayout, by_offset};
use super::model::{DataModel, aligned};

/// Fits the fields of `queue` among and after the `inherited` ones (`layout.first-fit`).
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
    by_offset(inherited).for_each(|field| free.append(&field));
    queue.into_iter().for_each(|field| free.fit(field));
}

/// The bytes of an object that neither its header nor a field has taken.
struct FreeSpace {
    /// Lowest first, and none empty.
    gaps: Vec<Range<Bytes>>,
    end: Bytes,
}

impl FreeSpace {
    fn fit(&mut self, field: &mut FieldLayout) {
        let holds = |gap: &Range<Bytes>| aligned(gap.start, field.width) + field.width <= gap.end;
        let Some(index) = self.gaps.iter().position(holds) else {
            field.offset = aligned(self.end, field.width);
            return self.append(field);
        };
        let gap = self.gaps[index].clone();
        field.offset = aligned(gap.start, field.width);
        let rest = [gap.start..field.offset, field.end()..gap.end];
        self.gaps.splice(index..=index, rest.into_iter().filter(|gap| !gap.is_empty()));
    }

    fn append(&mut self, field: &FieldLayout) {
        if self.end < field.offset {
            self.gaps.push(self.end..field.offset);
        }
        self.end = field.end();
    }
}
