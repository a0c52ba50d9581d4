# The regression set of `cargo xtask faults`. In `file`, below reference/src, each puts its `faulty` text in
# place of its `sound` text, which must be there exactly once. See docs/faults.md.

# Barriers and cards
---
name: no-write-barrier
about: A store leaves its card clean.
breaks: generational.old-keeps-young
file: mutator/access.rs
sound: mutator.heap.0.cards.dirty(slot);
faulty: ''
---
name: no-barrier-on-elements
about: Only stores to fields have a barrier.
breaks: generational.old-keeps-young
file: mutator/access.rs
sound: self.store_slot::<Ref>(slot,
faulty: '<Ref as crate::value::Encoded>::store(&self.mutator.format.encoding, slot,'
---
name: barrier-marks-the-header
about: A store dirties the card of its object's header, not that of its slot.
breaks: generational.old-keeps-young
file: mutator/access.rs
sound: write_barrier(self.mutator, slot,
faulty: write_barrier(self.mutator, Slot(self.raw.address()),
---
name: barrier-rounds-up
about: The last slot of a card dirties the next card.
breaks: generational.old-keeps-young
file: generations/cards.rs
sound: self.table[self.index(slot.0)].store(
faulty: self.table[self.index(slot.0 + Bytes(4))].store(
---
name: card-scan-stops-short
about: The scan of a dirty card misses an array's last slot on it.
breaks: generational.old-keeps-young
file: young/scavenger.rs
sound: object, &cards)
faulty: object, &(cards.start..cards.end - W::SIZE))
---
name: card-scan-starts-late
about: The scan of a dirty card misses a field in its first slot.
breaks: generational.old-keeps-young
file: young/scavenger.rs
sound: cards.contains(&slot.0)
faulty: cards.contains(&slot.0) && slot.0 != cards.start
---
name: last-cards-unscanned
about: The cards nearest the top of old are not looked at.
breaks: generational.old-keeps-young
file: generations/cards.rs
sound: '.div_ceil(CARD.0 * CARDS_PER_WORD as u64)'
faulty: '.div_euclid(CARD.0 * CARDS_PER_WORD as u64)'
---
name: card-not-dirtied-again
about: A card is left clean though its target stays young.
breaks: generational.remembered-until-promoted
file: young/scavenger.rs
sound: self.old.cards.dirty(slot);
faulty: if slot.0 >= self.old_top_before { self.old.cards.dirty(slot) }
---
name: promoted-holder-forgotten
about: A promoted object's reference to a young one dirties no card.
breaks: generational.promoted-keeps-young
file: young/scavenger.rs
sound: self.old.cards.dirty(slot);
faulty: if slot.0 < self.old_top_before { self.old.cards.dirty(slot) }
---
name: cards-clean-after-spill
about: A full collection cleans the cards though objects stay young.
breaks: full.spill
file: full/mod.rs
sound: generations.old.cards.dirty_below(generations.old.space.top());
faulty: ''
---
name: stale-block-offsets
about: Compaction leaves the table of object starts as it was.
breaks: generational.old-keeps-young
file: full/mod.rs
sound: old.offsets.record(moved.address(), size);
faulty: ''

# Tracing and moving
---
name: last-element-unscanned
about: No collection looks at an array's last element.
breaks: graph.reachable-survives
file: descriptor.rs
sound: layout.offset(self.header.length(array))
faulty: layout.offset(self.header.length(array).saturating_sub(1))
---
name: first-reference-unmapped
about: The reference map of a class with several leaves out the first.
breaks: graph.reachable-survives
file: descriptor.rs
sound: references.sort_unstable();
faulty: references.sort_unstable(); if references.len() > 1 { references.remove(0); }
---
name: slice-skips-an-element
about: Marking a long array in slices loses the element between two.
breaks: graph.any-shape
file: full/mark.rs
sound: self.arrays.push(end..elements.end);
faulty: self.arrays.push(end + W::SIZE..elements.end);
---
name: mark-stack-overflows
about: Marking drops what does not fit on a stack of 1,024.
breaks: graph.any-shape
file: work_stack.rs
sound: self.items.pop()
faulty: self.items.truncate(1024); self.items.pop()
---
name: copied-twice
about: An array of primitives leaves no forwarding pointer, so each reference gets a copy.
breaks: graph.identity
file: young/scavenger.rs
sound: object.set_mark(MarkWord::forwarded_to(copy));
faulty: if !matches!(descriptor, Descriptor::Values(_)) { object.set_mark(MarkWord::forwarded_to(copy)) }
---
name: copy-drops-last-word
about: A young collection does not copy an object's last word.
breaks: moving.contents-follow
file: young/scavenger.rs
sound: memory::copy(object.address(), address, size);
faulty: memory::copy(object.address(), address, (size - Bytes(8)).max(Bytes(16)));
---
name: roots-not-forwarded
about: Compaction moves objects and leaves the roots as they were.
breaks: moving.references-follow
file: full/mod.rs
sound: roots.update_strong(|object| relocation.forward(object));
faulty: ''
---
name: unmoved-holder-not-updated
about: Compaction updates only the objects that move.
breaks: moving.references-follow
file: full/mod.rs
sound: prefix.update(width, descriptors, &generations.old, reach, &relocation);
faulty: ''
---
name: failed-promotion-not-undone
about: Objects that found no room keep the mark that says so.
breaks: guarantee.failure
file: young/mod.rs
sound: object.mark().with_self_forwarded(false)
faulty: object.mark()

# Hashes, zeroing and references
---
name: hash-lost-in-copy
about: Ageing an object rebuilds its mark without the hash.
breaks: graph.hash-is-stable
file: memory/header.rs
sound: Self(self.0 + (u64::from(
faulty: Self((self.0 & !HASH) + (u64::from(
---
name: hash-lost-in-compaction
about: A full collection resets the whole mark of an object that has aged.
breaks: full.ages
file: memory/header.rs
sound: if self.0 & HASH == 0 { Self(self.0 & !AGE) } else { self }
faulty: Self(self.0 & !AGE & !HASH)
---
name: one-hash-for-all
about: Every object has the same hash.
breaks: graph.hashes-differ
file: mutator/object.rs
sound: scramble(state.hashes)
faulty: scramble(1)
---
name: array-not-zeroed
about: A small array is handed out as the last collection left its memory.
breaks: graph.new-is-zero
file: mutator/allocate.rs
sound: memory::zero(address, size);
faulty: ''
---
name: instance-half-zeroed
about: Only the first bytes of an instance are zeroed.
breaks: graph.new-is-zero
file: memory/raw.rs
sound: zero_rest(start + STEP, size - STEP);
faulty: ''
---
name: large-object-not-zeroed
about: An object that goes to eden outside a buffer is not zeroed.
breaks: graph.new-is-zero
file: mutator/allocate.rs
sound: buffer::zero(address..address + size, eden.stale_until());
faulty: ''
---
name: slow-path-not-zeroed
about: An object that goes to old, or follows a collection, is not zeroed.
breaks: graph.new-is-zero
file: mutator/allocate.rs
sound: buffer::zero(address..address + size, generations.space(space).stale_until());
faulty: ''
---
name: weak-is-strong-when-young
about: A young collection keeps what only a weak reference reaches.
breaks: young.survivors
file: young/mod.rs
sound: let outcome = scavenger.finish();
faulty: >-
  roots.update_weak(|object| { scavenger.trace_root(object); Some(object) }); let outcome =
  scavenger.finish();
---
name: weak-is-strong-when-full
about: A full collection keeps what only a weak reference reaches.
breaks: weak.cleared-when-unreachable
file: full/mark.rs
sound: marker.drain();
faulty: roots.update_weak(|object| { marker.stack.push(object); Some(object) }); marker.drain();
---
name: weak-to-old-cleared
about: A young collection clears weak references to old objects.
breaks: weak.kept-while-reachable
file: young/mod.rs
sound: '!young.contains(&object.address()) || '
faulty: ''
---
name: weak-dangles
about: A young collection leaves a weak reference to a dead object as it is.
breaks: weak.never-dangles
file: young/mod.rs
sound: object.mark().forwardee() }
faulty: object.mark().forwardee().or(Some(object)) }
---
name: weak-not-forwarded
about: Compaction leaves weak references at the old addresses.
breaks: weak.kept-while-reachable
file: full/mod.rs
sound: roots.update_weak(|object| Some(relocation.forward(object)));
faulty: ''

# Roots
---
name: outer-scopes-forgotten
about: Only the innermost scope's handles are roots.
breaks: graph.roots-hold
file: roots/scopes.rs
sound: next = outer;
faulty: next = outer; break;
---
name: last-frame-slot-unscanned
about: The last slot of the innermost frame is not a root.
breaks: graph.roots-hold
file: roots/mod.rs
sound: self.slots.iter().zip(&self.map)
faulty: self.slots.iter().zip(&self.map).rev().skip(1)

# Threads
---
name: pause-does-not-wait
about: A collection starts while other threads still run.
breaks: threads.all-roots-are-found
file: safepoint/protocol.rs
sound: it.running > 1
faulty: 'false'
---
name: safe-region-holds-up
about: A thread in a safe region still counts as running.
breaks: threads.safe-region
file: mutator/pause.rs
sound: 'let _parked = Parked { mutator: self, ticket };'
faulty: 'drop(Parked { mutator: self, ticket });'

# Layout and narrow oops
---
name: fields-narrowest-first
about: Primitive fields are laid out in the opposite order.
breaks: layout.field-order
file: layout/class.rs
sound: Reverse(it.width)
faulty: it.width
---
name: gap-must-be-larger
about: A field that would fill a gap exactly does not go there.
breaks: layout.first-fit
file: layout/first_fit.rs
sound: field.width <= gap.end
faulty: field.width < gap.end
---
name: subclass-not-padded
about: A subclass starts right after its superclass's last byte.
breaks: layout.superclass-padding
file: layout/groups.rs
sound: aligned(inherited.end, model.reference())
faulty: inherited.end
---
name: shift-always-three
about: The shift takes no account of the object alignment.
breaks: oops.reach
file: oops/encoding.rs
sound: '{ 0 } else { objects.log2() }'
faulty: '{ 0 } else { 3 }'
---
name: decoded-in-32-bits
about: A narrow oop is shifted before it is widened.
breaks: oops.encoding
file: oops/encoding.rs
sound: ((oop.0 as u64) << self.shift)
faulty: ((oop.0 << self.shift) as u64)
---
name: compiled-in-shift-forgotten
about: A field whose encoding is compiled in is stored unshifted.
breaks: oops.encoding
file: memory/object.rs
sound: (object.address().0 >> SHIFT) as u32
faulty: object.address().0 as u32
---
name: unscaled-boundary
about: A heap that ends at exactly 4g has a shift.
breaks: oops.unscaled
file: oops/encoding.rs
sound: extent <= UNSCALED_REACH
faulty: extent < UNSCALED_REACH
---
name: zero-based-boundary
about: A heap that ends at exactly the reach has a base.
breaks: oops.zero-based
file: oops/encoding.rs
sound: extent <= reach(objects)
faulty: extent < reach(objects)
---
name: largest-heap-boundary
about: The largest heap that narrow oops cover does without them.
breaks: oops.largest-heap
file: oops/mod.rs
sound: size <= largest
faulty: size < largest
---
name: placement-boundary
about: A heap that just fits above the floor is placed as if it did not.
breaks: oops.unscaled
file: reservation/search.rs
sound: self.size <= top
faulty: self.size < top

# Sizing
---
name: server-memory-boundary
about: A host with just enough memory is not a server.
breaks: collector.server-class
file: collector/mod.rs
sound: memory < SERVER_MEMORY
faulty: memory <= SERVER_MEMORY
---
name: smallest-heap-boundary
about: The smallest heap is refused.
breaks: sizing.smallest-heap
file: sizing/heap.rs
sound: size < least
faulty: size <= least
---
name: survivors-round-up
about: A survivor space is rounded up, not down.
breaks: sizing.survivors
file: sizing/spaces.rs
sound: '.down(young / parts)'
faulty: '.up(young / parts)'
---
name: initial-heap-rounds-down
about: The initial heap is rounded down, not up.
breaks: sizing.heap-alignment
file: sizing/heap.rs
sound: lower_alignment.up(size)
faulty: lower_alignment.down(size)

# The boundaries of the Serial collector's policy
---
name: exact-fit-boundary
about: An object that would fill a space exactly does not fit.
breaks: allocation.eden-first
file: generations/space.rs
sound: size <= end - Address(top)
faulty: size < end - Address(top)
---
name: pretenure-boundary
about: An object of exactly the threshold is not pretenured.
breaks: allocation.pretenure
file: allocation/mod.rs
sound: size < self.threshold
faulty: size <= self.threshold
---
name: larger-than-eden-boundary
about: An object as large as eden goes straight to old.
breaks: allocation.larger-than-eden
file: allocation/mod.rs
sound: size > heap.occupancy(Space::Eden).capacity
faulty: size >= heap.occupancy(Space::Eden).capacity
---
name: last-resort-leaves-dead-space
about: The last resort is an ordinary full collection.
breaks: allocation.last-resort
file: allocation/pause.rs
sound: 'Cause::LastResort { .. } => Bytes::ZERO,'
faulty: ''
---
name: waste-limit-boundary
about: A TLAB with exactly the waste limit free is kept.
breaks: tlab.waste-limit
file: tlab/mod.rs
sound: free > self.waste_limit
faulty: free >= self.waste_limit
---
name: tlab-fit-boundary
about: An object that would fill a TLAB exactly does not fit.
breaks: tlab.reserve
file: mutator/buffer.rs
sound: size <= self.free()
faulty: size < self.free()
---
name: last-tlab-boundary
about: The smallest last TLAB of an eden is not made.
breaks: tlab.last
file: tlab/mod.rs
sound: next >= size
faulty: next > size
---
name: survivor-boundary
about: An object that would fill the survivor space exactly overflows.
breaks: young.survivor-overflow
file: young/scavenger.rs
sound: start + size <= self.end
faulty: start + size < self.end
---
name: tenuring-boundary
about: Objects are promoted one collection late.
breaks: tenuring.threshold
file: young/scavenger.rs
sound: mark.age() < self.threshold
faulty: mark.age() <= self.threshold
---
name: dynamic-threshold-boundary
about: Survivors of exactly the desired size lower the threshold.
breaks: tenuring.dynamic-threshold
file: tenuring.rs
sound: total > desired
faulty: total >= desired
---
name: ages-not-summed
about: Each age is compared with the desired size on its own.
breaks: tenuring.dynamic-threshold
file: tenuring.rs
sound: '*total += bytes'
faulty: '*total = bytes'
---
name: age-wraps
about: The sixteenth collection takes an age back to zero.
breaks: tenuring.age
file: memory/header.rs
sound: u64::from(self.0 & AGE != AGE)
faulty: '1'
---
name: guarantee-boundary
about: Exactly enough room in old is not enough.
breaks: guarantee.check
file: guarantee.rs
sound: room >= young
faulty: room > young
---
name: forecast-not-padded
about: The forecast is the plain average.
breaks: guarantee.average
file: guarantee.rs
sound: ' + self.padding * self.deviation'
faulty: ''
---
name: dead-space-boundary
about: A gap that would use up the allowance exactly is compacted.
breaks: full.dead-space
file: full/prefix.rs
sound: size > allowance
faulty: size >= allowance
---
name: dead-space-cycle-boundary
about: The collection that leaves no dead space comes one early.
breaks: full.dead-space-cycle
file: full/dead_space.rs
sound: nth.is_multiple_of(
faulty: (nth + 1).is_multiple_of(
---
name: spill-boundary
about: An object that would fill old exactly stays young.
breaks: full.spill
file: full/relocation.rs
sound: size <= limit
faulty: size < limit
---
name: nearly-full-boundary
about: Old is nearly full one word early.
breaks: full.after-young
file: allocation/pause.rs
sound: old.free() < NEARLY_FULL
faulty: old.free() <= NEARLY_FULL
---
name: growth-boundary
about: Old does not grow by exactly the smallest step.
breaks: resizing.grow
file: resizing/old.rs
sound: shortfall >= self.step
faulty: shortfall > self.step
---
name: shrink-boundary
about: Old does not shrink by exactly the smallest step.
breaks: resizing.shrink
file: resizing/old.rs
sound: surplus >= self.step
faulty: surplus > self.step
---
name: on-demand-boundary
about: The last whole step of growth is not taken.
breaks: resizing.on-demand
file: resizing/old.rs
sound: self.step <= old.max
faulty: self.step < old.max
---
name: damping-boundary
about: Old starts to shrink one collection early.
breaks: resizing.damping
file: resizing/old.rs
sound: '&[0, 10, 40, 100]'
faulty: '&[10, 40, 100]'
