//! The newer field algorithm: each field takes the lowest free bytes that hold it.

use std::{collections::HashMap, ops::Range};

use heapspec_spec::Bytes;

use super::class::{FieldLayout, Footprint, Queues, sort};
use super::groups::append;
use super::model::{DataModel, aligned};

/// Places a class's fields. Returns the end of them and their padding, and the gaps that are left.
pub(super) fn place(
    model: &DataModel,
    inherited: &Footprint,
    queues: Queues,
    fills_inherited_gaps: bool,
) -> (Bytes, Vec<Range<Bytes>>) {
    let padding = model.contention.padding;
    let mut free = FreeSpace::at(inherited.highest.map_or(model.header(), |field| field.end()));
    if inherited.is_contended {
        free.end += padding; // `layout.contended-subclass`
    } else {
        free.gaps.clone_from(&inherited.gaps);
    }
    if !fills_inherited_gaps {
        free.align(model.reference()); // `layout.empty-slots`
    }

    let keeps_out =
        inherited.highest.is_some() && (inherited.is_contended || !fills_inherited_gaps);
    if queues.is_contended {
        free = FreeSpace::at(append(free.end + padding, queues.plain, false));
    } else if keeps_out {
        free = FreeSpace::at(append(free.end, queues.plain, false));
    } else {
        queues.plain.into_iter().for_each(|field| free.fit(field));
    }

    // `layout.contended-class`, `layout.contended-fields`
    let is_padded = queues.is_contended || !queues.contended.is_empty();
    for mut group in by_first_field(queues.contended) {
        sort(&mut group, false);
        free.end = append(free.end + padding, group, false);
    }
    (if is_padded { free.end + padding } else { free.end }, free.gaps)
}

/// The groups in the order of their first fields (`layout.contended-order`).
fn by_first_field(fields: Vec<(u32, &mut FieldLayout)>) -> Vec<Vec<&mut FieldLayout>> {
    let (mut groups, mut positions) = (Vec::new(), HashMap::new());
    for (group, field) in fields {
        let next = groups.len();
        let position = if group == 0 { next } else { *positions.entry(group).or_insert(next) };
        groups.resize_with(next.max(position + 1), Vec::new);
        groups[position].push(field);
    }
    groups
}

/// The bytes of an object that neither its header nor a field has taken.
struct FreeSpace {
    /// Lowest first, and none empty.
    gaps: Vec<Range<Bytes>>,
    end: Bytes,
}

impl FreeSpace {
    /// Everything from `end` on.
    fn at(end: Bytes) -> Self {
        Self { gaps: Vec::new(), end }
    }

    /// `layout.first-fit`
    fn fit(&mut self, field: &mut FieldLayout) {
        let holds = |gap: &Range<Bytes>| aligned(gap.start, field.width) + field.width <= gap.end;
        let Some(index) = self.gaps.iter().position(holds) else {
            self.align(field.width);
            field.offset = self.end;
            self.end = field.end();
            return;
        };
        let gap = self.gaps[index].clone();
        field.offset = aligned(gap.start, field.width);
        let rest = [gap.start..field.offset, field.end()..gap.end];
        self.gaps.splice(index..=index, rest.into_iter().filter(|gap| !gap.is_empty()));
    }

    /// Rounds the end up to a multiple of `width`, which leaves a gap.
    fn align(&mut self, width: Bytes) {
        let gap = self.end..aligned(self.end, width);
        self.end = gap.end;
        self.gaps.extend((!gap.is_empty()).then_some(gap));
    }
}
