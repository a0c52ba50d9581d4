//! Whether another order of traversal could have given a collection other figures.
//!
//! The answer errs towards *unspecified*: an outcome is specified only if every order is sure to give it.

#![allow(unsafe_code)]

use std::{mem, ops::Range};

use arrayvec::ArrayVec;
use heapspec_spec::Bytes;

use crate::{
    memory::Run,
    spaces::{Generations, Occupancy, Space},
    tracing::{
        Grow, Pause, Scavenged,
        compact::{Bookmarks, Compacted},
    },
    units::Address,
};

/// Where objects lie in the order that a young collection happened to reach them.
#[derive(Default)]
pub(super) struct Order {
    /// From each of these addresses to the top of its space.
    pub(super) unordered: Bookmarks,
}

impl Order {
    pub(super) fn ranges(
        &self,
        generations: &Generations,
    ) -> ArrayVec<Range<Address>, { Space::ALL.len() }> {
        self.unordered.iter().filter_map(|&start| up_to_top(generations, start)).collect()
    }

    /// Returns the rule that leaves a young collection unspecified, if one does.
    pub(super) fn after_young(
        &mut self,
        generations: &Generations,
        pause: &Pause,
        old: Occupancy,
        outcome: &Scavenged,
        grow: Grow,
    ) -> Option<&'static str> {
        let promoted = generations.old.space.bottom() + old.used..generations.old.space.top();
        let survivors = generations.space(if outcome.failed { Space::To } else { Space::From });
        self.unordered.extend([promoted.start, survivors.bottom()]);
        self.tidy(generations, pause);

        let could_fit = |size: Option<Bytes>, room| size.is_some_and(|size| size <= room);
        let growth_is_specified = || match outcome.failed {
            true => generations.old.space.capacity() == old.max,
            false => grows_alike(old, sizes(pause, promoted), grow),
        };
        if could_fit(outcome.smallest_overflow, survivors.capacity()) {
            Some("young.overflow-order")
        } else if could_fit(outcome.smallest_failure, old.max - old.used) {
            Some("guarantee.failure-order")
        } else {
            (outcome.grew && !growth_is_specified()).then_some("resizing.promotion-order")
        }
    }

    /// Returns the rule that leaves a full collection unspecified, if one does. `unordered` is what
    /// [`ranges`](Self::ranges) gave before it.
    pub(super) fn after_full(
        &mut self,
        generations: &Generations,
        pause: &Pause,
        unordered: &[Range<Address>],
        allowance: Bytes,
        outcome: &Compacted,
    ) -> Option<&'static str> {
        self.tidy(generations, pause);

        // The gap that ended the dead space would have done so in any order if its ordered part is
        // too long already, or if all that is unordered is dead and so part of it.
        let left = allowance - outcome.dead_space;
        let gap_could_fit = |gap: &Range<Address>, range: &Range<Address>| {
            let ordered_part = range.start.clamp(gap.start, gap.end) - gap.start;
            let all_dead = gap.start <= range.start && range.end <= gap.end;
            let touches = range.start <= gap.end && gap.start < range.end;
            allowance > Bytes::ZERO && touches && ordered_part <= left && !all_dead
        };
        let gap = outcome.first_gap.as_ref();
        if unordered.iter().any(|range| gap.is_some_and(|gap| gap_could_fit(gap, range))) {
            return Some("full.dead-space-order");
        }
        let is_unordered = |spill| unordered.iter().any(|range| range.contains(spill));
        outcome.spills.iter().any(is_unordered).then_some("full.spill-order")
    }

    /// Keeps the lowest address of each space that has two objects or more above it.
    fn tidy(&mut self, generations: &Generations, pause: &Pause) {
        let is_single = |range| sizes(pause, range).nth(1).is_none();
        self.unordered
            .retain(|&mut start| up_to_top(generations, start).is_some_and(|it| !is_single(it)));
        self.unordered.sort_unstable();
        let mut previous = None;
        self.unordered.retain(|&mut start| {
            let space = generations.space_of(start);
            mem::replace(&mut previous, space) != space
        });
    }
}

/// The sizes of the objects from a bookmark on.
fn sizes(pause: &Pause, range: Range<Address>) -> impl Iterator<Item = Bytes> + Clone {
    // SAFETY: a bookmark lies between objects.
    pause.classes.walk(unsafe { Run::new(range) }).map(|(_, size)| size)
}

fn up_to_top(generations: &Generations, start: Address) -> Option<Range<Address>> {
    Some(start..generations.space(generations.space_of(start)?).top())
}

/// Whether promoting objects of these sizes makes `old` grow to one capacity in every order.
fn grows_alike(old: Occupancy, sizes: impl Iterator<Item = Bytes> + Clone, grow: Grow) -> bool {
    let growth = |size| grow(old, size) - old.capacity;
    let (Some(smallest), Some(largest)) = (sizes.clone().min(), sizes.clone().max()) else {
        return true;
    };
    let headroom = old.max - old.capacity;

    // Any of them makes old grow by one step, and there is room for as many steps as they need.
    let step = growth(smallest);
    let shortfall = sizes.clone().sum::<Bytes>().saturating_sub(old.free());
    let by_steps = step >= largest
        && step == growth(largest)
        && Bytes(shortfall.0.next_multiple_of(step.0)) <= headroom;

    // The small ones fit as it is, and no large one fits in what the others leave over.
    let small = sizes.clone().filter(|&size| size <= old.free());
    let mut large = sizes.filter(|&size| size > old.free());
    let spare = |size| growth(size).saturating_sub(size);
    let all_spare: Bytes = large.clone().map(spare).sum();
    let each_for_itself = small.sum::<Bytes>() <= old.free()
        && large.clone().map(growth).sum::<Bytes>() <= headroom
        && large.all(|size| growth(size) >= size && size + spare(size) > old.free() + all_spare);

    smallest == largest || by_steps || each_for_itself
}
