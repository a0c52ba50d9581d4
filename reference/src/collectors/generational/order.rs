//! Whether another order of traversal could have given a collection other figures.
//!
//! The answer errs towards *unspecified*: an outcome is specified only if every order is sure to give it.

#![allow(unsafe_code)]

use std::{iter, mem, ops::Range};

use arrayvec::ArrayVec;
use heapspec_spec::Bytes;

use crate::{
    memory::Run,
    spaces::{Generations, Occupancy, Space},
    tracing::{
        Grow, Pause, Scavenged,
        compact::{Ages, Bookmarks, Compacted, Packing},
        evacuate::{Buffering, Copying},
    },
    units::Address,
};

/// How workers copy into buffers.
#[derive(Clone, Copy)]
pub(crate) struct Buffered {
    pub(crate) copying: Copying,
    /// The rule that leaves the buffers' waste unspecified.
    pub(crate) rule: &'static str,
    /// Whether nothing is left of a failed promotion once the full collection after it has moved
    /// all that is alive to old.
    pub(crate) failure_leaves_no_trace: bool,
}

/// A young collection that has just ended.
pub(super) struct YoungCollection<'a> {
    /// Old as it was before.
    pub(super) old: Occupancy,
    pub(super) grow: Grow<'a>,
    pub(super) buffered: Option<Buffered>,
    pub(super) workers: usize,
    pub(super) outcome: &'a Scavenged,
}

/// Where objects lie in the order that a young collection happened to reach them.
#[derive(Default)]
pub(super) struct Order {
    /// From each of these addresses to the top of its space.
    pub(super) unordered: Bookmarks,
    /// Whether the order decided which promotions failed, in the collection just before.
    has_arbitrary_failure: bool,
    /// Whether an object with an age has been promoted.
    has_aged: bool,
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
        &YoungCollection { old, grow, buffered, workers, outcome }: &YoungCollection,
    ) -> Option<&'static str> {
        // What goes to free lists takes the same room in any order, and lies nowhere in particular.
        let (space, is_listed) = (&generations.old.space, generations.old.free_lists.is_some());
        let promoted = if is_listed { space.top() } else { space.bottom() + old.used }..space.top();
        let survivors = generations.space(if outcome.failed { Space::To } else { Space::From });
        self.unordered.extend([promoted.start, survivors.bottom()]);
        self.tidy(generations, pause);

        self.has_aged |= outcome.promoted_aged;

        let could_fit = |size: Option<Bytes>, room| size.is_some_and(|size| size <= room);
        if could_fit(outcome.smallest_overflow, survivors.capacity()) {
            return Some("young.overflow-order");
        }
        let is_arbitrary = could_fit(outcome.smallest_failure, old.max - old.used);
        if outcome.failed && buffered.is_some_and(|it| it.failure_leaves_no_trace) {
            // An object that stays loses its age, and one that is promoted keeps it.
            self.has_arbitrary_failure = is_arbitrary || outcome.promoted > Bytes::ZERO;
            return (self.has_arbitrary_failure && outcome.promoted_aged)
                .then_some("guarantee.failure-order");
        } else if is_arbitrary {
            return Some("guarantee.failure-order");
        }

        let copies =
            |range| sizes(pause, range).filter(|&(_, is_filler)| !is_filler).map(|(size, _)| size);
        let (survived, promoted) = (copies(survivors.filled()), copies(promoted));
        if let Some(Buffered { copying, rule, .. }) = buffered {
            let is_raced = workers > 1 && survived.clone().chain(promoted.clone()).next().is_some();
            let alike = fills_alike(survived, copying.survivors)
                && fills_alike(promoted.clone(), copying.old);
            if is_raced || outcome.lacked_buffer || !alike {
                return Some(rule);
            }
        }
        let growth_is_specified = || match (outcome.failed, buffered.map(|it| it.copying.old)) {
            (true, _) => generations.old.space.capacity() == old.max,
            (false, Some(buffers))
                if promoted.clone().any(|size| size <= buffers.largest_opener) =>
            {
                let alone = promoted.filter(|&size| size > buffers.largest_opener);
                let count = (outcome.promoted - alone.clone().sum()).0 / buffers.size.0;
                grows_alike(old, alone.chain(iter::repeat_n(buffers.size, count as usize)), grow)
            }
            (false, _) => grows_alike(old, promoted, grow),
        };
        (outcome.grew && (is_listed || !growth_is_specified()))
            .then_some("resizing.promotion-order")
    }

    /// Returns the rule that leaves a full collection unspecified, if one does. `unordered` is what
    /// [`ranges`](Self::ranges) gave before it.
    pub(super) fn after_full(
        &mut self,
        generations: &Generations,
        pause: &Pause,
        unordered: &[Range<Address>],
        Packing { allowance, ages, .. }: Packing,
        outcome: &Compacted,
    ) -> Option<&'static str> {
        self.tidy(generations, pause);

        let is_packed = outcome.spills.is_empty() && allowance == Bytes::ZERO;
        if mem::take(&mut self.has_arbitrary_failure) && !is_packed {
            return Some("guarantee.failure-order");
        }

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
        let splits = |range: &Range<Address>| {
            let is_all_dead = |gap: &Range<_>| gap.start == range.start && range.end <= gap.end;
            gap.is_some_and(|gap| range.contains(&gap.start) && !is_all_dead(gap))
        };
        if ages == Ages::LostIfMoved && self.has_aged && unordered.iter().any(splits) {
            return Some("parallel.ages");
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

/// The size of each object from a bookmark on, and whether it is a filler.
fn sizes(pause: &Pause, range: Range<Address>) -> impl Iterator<Item = (Bytes, bool)> + Clone {
    // SAFETY: a bookmark lies between objects.
    pause
        .classes
        .walk(unsafe { Run::new(range) })
        .map(|(it, size)| (size, pause.classes.is_filler(it.object())))
}

fn up_to_top(generations: &Generations, start: Address) -> Option<Range<Address>> {
    Some(start..generations.space(generations.space_of(start)?).top())
}

/// Whether one worker takes as many buffers for objects of these sizes in every order.
fn fills_alike(sizes: impl Iterator<Item = Bytes> + Clone, buffers: Buffering) -> bool {
    let usable = buffers.size.saturating_sub(buffers.reserve);
    let fitting = sizes.filter(|&size| size <= usable);
    let (Some(smallest), Some(largest)) = (fitting.clone().min(), fitting.clone().max()) else {
        return true;
    };
    let all_open = largest <= buffers.largest_opener;
    smallest > buffers.largest_opener
        || all_open && (smallest == largest || fitting.sum::<Bytes>() <= usable)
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
