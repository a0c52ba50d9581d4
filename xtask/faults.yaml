# The regression set of `cargo xtask faults`. In `file`, below reference/src, each puts its `faulty` text in
# place of its `sound` text, which must be there exactly once. See docs/faults.md.

# Barriers and cards
---
name: no-write-barrier
about: A store leaves its card clean.
breaks: generational.old-keeps-young
file: spaces/barrier.rs
sound: cards.dirty(slot),
faulty: '{}'
---
name: no-barrier-on-elements
about: Only stores to fields have a barrier.
breaks: generational.old-keeps-young
file: mutator/access.rs
sound: self.store_slot::<Ref>(slot,
faulty: '<Ref as crate::classes::Encoded>::store(&self.mutator.format.oops, slot,'
---
name: barrier-marks-the-header
about: A store dirties the card of its object's header, not that of its slot.
breaks: generational.old-keeps-young
file: mutator/access.rs
sound: thread.barrier.store(&heap.0.classes, slot, target);
faulty: let header = unsafe { Slot::at(self.raw.address()) }; let mark = self.raw.mark(); thread.barrier.store(&heap.0.classes, header, target); self.raw.set_mark(mark); R::store(&format.oops, slot, target);
---
name: barrier-rounds-up
about: The last slot of a card dirties the next card.
breaks: generational.old-keeps-young
file: spaces/cards.rs
sound: self.table[self.index(slot.address())].store(
faulty: self.table[self.index(slot.address() + Bytes(4))].store(
---
name: card-scan-stops-short
about: The scan of a dirty card misses an array's last slot on it.
breaks: generational.old-keeps-young
file: tracing/scavenge/scavenger.rs
sound: object.scan_within(&cards,
faulty: object.scan_within(&(cards.start..cards.end - W::SIZE),
---
name: card-scan-starts-late
about: The scan of a dirty card misses a field in its first slot.
breaks: generational.old-keeps-young
file: tracing/scavenge/scavenger.rs
sound: object.scan_within(&cards,
faulty: object.scan_within(&(cards.start + W::SIZE..cards.end),
---
name: last-cards-unscanned
about: The cards nearest the top of old are not looked at.
breaks: generational.old-keeps-young
file: spaces/cards.rs
sound: '.div_ceil(CARD_WORD.0)'
faulty: '.div_euclid(CARD_WORD.0)'
---
name: card-not-dirtied-again
about: A card is left clean though its target stays young.
breaks: generational.remembered-until-promoted
file: tracing/scavenge/scavenger.rs
sound: self.old.cards.dirty(slot);
faulty: if slot.address() >= self.old_top_before { self.old.cards.dirty(slot) }
---
name: promoted-holder-forgotten
about: A promoted object's reference to a young one dirties no card.
breaks: generational.promoted-keeps-young
file: tracing/scavenge/scavenger.rs
sound: self.old.cards.dirty(slot);
faulty: if slot.address() < self.old_top_before { self.old.cards.dirty(slot) }
---
name: cards-clean-after-spill
about: A full collection cleans the cards though objects stay young.
breaks: full.spill
file: spaces/generations.rs
sound: old.cards.dirty_below(old.space.top());
faulty: ''
---
name: stale-block-offsets
about: Compaction leaves the table of object starts as it was.
breaks: generational.old-keeps-young
file: tracing/compact/slide.rs
sound: old.offsets.record(along(from), size);
faulty: ''

# Tracing and moving
---
name: last-element-unscanned
about: No collection looks at an array's last element.
breaks: graph.reachable-survives
file: classes/descriptor.rs
sound: array.offset(self.classes.header.length(self.object))
faulty: array.offset(self.classes.header.length(self.object).saturating_sub(1))
---
name: first-reference-unmapped
about: The reference map of a class with several leaves out the first.
breaks: graph.reachable-survives
file: classes/descriptor.rs
sound: references.sort_unstable();
faulty: references.sort_unstable(); if references.len() > 1 { references.remove(0); }
---
name: slice-skips-an-element
about: Marking a long array in slices loses the element between two.
breaks: graph.any-shape
file: tracing/backlog.rs
sound: self.arrays.push(rest);
faulty: self.arrays.push(rest.split::<W>(1).1);
---
name: mark-stack-overflows
about: Marking drops what does not fit on a stack of 1,024.
breaks: graph.any-shape
file: tracing/work_stack.rs
sound: self.items.pop()
faulty: self.items.truncate(1024); self.items.pop()
---
name: copied-twice
about: An array of primitives leaves no forwarding pointer, so each reference gets a copy.
breaks: graph.identity
file: tracing/scavenge/scavenger.rs
sound: object.set_mark(MarkWord::forwarded_to(copy));
faulty: if size < Bytes(64) { object.set_mark(MarkWord::forwarded_to(copy)) }
---
name: copy-drops-last-word
about: A young collection does not copy an object's last word.
breaks: moving.contents-follow
file: tracing/scavenge/scavenger.rs
sound: memory::copy(from, to, size);
faulty: memory::copy(from, to, (size - Bytes(8)).max(Bytes(16)));
---
name: roots-not-forwarded
about: Compaction moves objects and leaves the roots as they were.
breaks: moving.references-follow
file: tracing/compact/mod.rs
sound: pause.roots.update_strong(|object| relocation.forward(object));
faulty: ''
---
name: unmoved-holder-not-updated
about: Compaction updates only the objects that move.
breaks: moving.references-follow
file: tracing/compact/mod.rs
sound: prefix.update(width, (stopped, classes), old, reach, &relocation);
faulty: ''
---
name: failed-promotion-not-undone
about: Objects that found no room keep the mark that says so.
breaks: guarantee.failure
file: tracing/survivors.rs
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
sound: unsafe { memory::initialise(block.start(), &[0; 2], blank.size()) };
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
file: collectors/generational/mod.rs
sound: self.pretenuring.admits(size).then(|| self.eden.bump(size)).flatten();
faulty: self.pretenuring.admits(size).then(|| self.eden.bump(size)).flatten().map(|it| it.zero_from(Address::ZERO));
---
name: slow-path-not-zeroed
about: An object that goes to old, or follows a collection, is not zeroed.
breaks: graph.new-is-zero
file: collectors/generational/mod.rs
sound: policy.collect_and_allocate(heap, blank.size())
faulty: policy.collect_and_allocate(heap, blank.size()).map(|it| it.zero_from(Address::ZERO))
---
name: weak-is-strong-when-young
about: A young collection keeps what only a weak reference reaches.
breaks: young.survivors
file: tracing/scavenge/mod.rs
sound: scavenger.finish()
faulty: pause.roots.update_weak(|object| { scavenger.trace_root(object); Some(object) }); scavenger.finish()
---
name: weak-is-strong-when-full
about: A full collection keeps what only a weak reference reaches.
breaks: weak.cleared-when-unreachable
file: tracing/compact/mark.rs
sound: let mut overflowed = overflowed.into_inner();
faulty: with_marker(0, &mut |marker| pause.roots.update_weak(|object| { marker.mark_from(object); Some(object) })); let mut overflowed = overflowed.into_inner();
---
name: weak-to-old-cleared
about: A collection clears the weak references to objects that it does not move.
breaks: weak.kept-while-reachable
file: roots/mod.rs
sound: "weak.update(&mut update);"
faulty: "weak.update(|object| update(object).filter(|it| *it != object));"
---
name: weak-dangles
about: A young collection leaves a weak reference to a dead object as it is.
breaks: weak.never-dangles
file: tracing/survivors.rs
sound: object.mark().forwardee() }
faulty: object.mark().forwardee().or(Some(object)) }
---
name: weak-not-forwarded
about: Compaction leaves weak references at the old addresses.
breaks: weak.kept-while-reachable
file: tracing/compact/mod.rs
sound: pause.roots.update_weak(|object| Some(relocation.forward(object)));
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
file: startup/layout/class.rs
sound: Reverse(it.width)
faulty: it.width
---
name: gap-must-be-larger
about: A field that would fill a gap exactly does not go there.
breaks: layout.first-fit
file: startup/layout/first_fit.rs
sound: field.width <= gap.end
faulty: field.width < gap.end
---
name: subclass-not-padded
about: A subclass starts right after its superclass's last byte.
breaks: layout.superclass-padding
file: startup/layout/groups.rs
sound: aligned(inherited.end, model.reference())
faulty: inherited.end
---
name: shift-always-three
about: The shift takes no account of the object alignment.
breaks: oops.reach
file: startup/oops/encoding.rs
sound: '{ 0 } else { objects.log2() }'
faulty: '{ 0 } else { 3 }'
---
name: decoded-in-32-bits
about: A narrow oop is shifted before it is widened.
breaks: oops.encoding
file: startup/oops/encoding.rs
sound: ((oop.0 as u64) << self.shift)
faulty: ((oop.0 << self.shift) as u64)
---
name: compiled-in-shift-forgotten
about: A field whose encoding is compiled in is stored unshifted.
breaks: oops.encoding
file: classes/value.rs
sound: Baseless(SHIFT).store
faulty: Baseless(0).store
---
name: unscaled-boundary
about: A heap that ends at exactly 4g has a shift.
breaks: oops.unscaled
file: startup/oops/encoding.rs
sound: extent <= UNSCALED_REACH
faulty: extent < UNSCALED_REACH
---
name: zero-based-boundary
about: A heap that ends at exactly the reach has a base.
breaks: oops.zero-based
file: startup/oops/encoding.rs
sound: extent <= reach(objects)
faulty: extent < reach(objects)
---
name: largest-heap-boundary
about: The largest heap that narrow oops cover does without them.
breaks: oops.largest-heap
file: startup/oops/mod.rs
sound: size <= largest
faulty: size < largest
---
name: placement-boundary
about: A heap that just fits above the floor is placed as if it did not.
breaks: oops.unscaled
file: startup/reservation/search.rs
sound: self.size <= top
faulty: self.size < top

# Sizing
---
name: server-memory-boundary
about: A host with just enough memory is not a server.
breaks: collector.server-class
file: startup/collector/mod.rs
sound: memory < SERVER_MEMORY
faulty: memory <= SERVER_MEMORY
---
name: smallest-heap-boundary
about: The smallest heap is refused.
breaks: sizing.smallest-heap
file: startup/sizing/heap.rs
sound: size < least
faulty: size <= least
---
name: survivors-round-up
about: A survivor space is rounded up, not down.
breaks: sizing.survivors
file: startup/sizing/spaces.rs
sound: '.down(young / parts)'
faulty: '.up(young / parts)'
---
name: initial-heap-rounds-down
about: The initial heap is rounded down, not up.
breaks: sizing.heap-alignment
file: startup/sizing/heap.rs
sound: lower_alignment.up(size)
faulty: lower_alignment.down(size)

# The boundaries of the Serial collector's policy
---
name: exact-fit-boundary
about: An object that would fill a space exactly does not fit.
breaks: allocation.eden-first
file: spaces/contiguous.rs
sound: top <= end.0
faulty: top < end.0
---
name: pretenure-boundary
about: An object of exactly the threshold is not pretenured.
breaks: allocation.pretenure
file: policy/pretenuring.rs
sound: size < self.threshold
faulty: size <= self.threshold
---
name: larger-than-eden-boundary
about: An object as large as eden goes straight to old.
breaks: allocation.larger-than-eden
file: collectors/serial/mod.rs
sound: size > heap.occupancy(Space::Eden).capacity
faulty: size >= heap.occupancy(Space::Eden).capacity
---
name: last-resort-leaves-dead-space
about: The last resort is an ordinary full collection.
breaks: allocation.last-resort
file: collectors/serial/pause.rs
sound: Why::Common(Trigger::LastResort { .. }) => Bytes::ZERO,
faulty: ''
---
name: waste-limit-boundary
about: A TLAB with exactly the waste limit free is kept.
breaks: tlab.waste-limit
file: policy/tlab/mod.rs
sound: free > self.waste_limit
faulty: free >= self.waste_limit
---
name: tlab-fit-boundary
about: An object that would fill a TLAB exactly does not fit.
breaks: tlab.reserve
file: thread/buffer.rs
sound: size <= self.free()
faulty: size < self.free()
---
name: last-tlab-boundary
about: The smallest last TLAB of an eden is not made.
breaks: tlab.last
file: policy/tlab/mod.rs
sound: next >= size
faulty: next > size
---
name: survivor-boundary
about: An object that would fill the survivor space exactly overflows.
breaks: young.survivor-overflow
file: memory/block.rs
sound: (end <= self.end).then(
faulty: (end < self.end || size == self.size() && size < Bytes::kib(64)).then(
---
name: tenuring-boundary
about: Objects are promoted one collection late.
breaks: tenuring.threshold
file: tracing/scavenge/scavenger.rs
sound: mark.age() < self.threshold
faulty: mark.age() <= self.threshold
---
name: dynamic-threshold-boundary
about: Survivors of exactly the desired size lower the threshold.
breaks: tenuring.dynamic-threshold
file: policy/tenuring.rs
sound: total > desired
faulty: total >= desired
---
name: ages-not-summed
about: Each age is compared with the desired size on its own.
breaks: tenuring.dynamic-threshold
file: policy/tenuring.rs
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
file: policy/guarantee.rs
sound: room >= young
faulty: room > young
---
name: forecast-not-padded
about: The forecast is the plain average.
breaks: guarantee.average
file: policy/average.rs
sound: ' + self.padding * self.deviation'
faulty: ''
---
name: dead-space-boundary
about: A gap that would use up the allowance exactly is compacted.
breaks: full.dead-space
file: tracing/compact/prefix.rs
sound: size > allowance
faulty: size >= allowance
---
name: dead-space-cycle-boundary
about: The collection that leaves no dead space comes one early.
breaks: full.dead-space-cycle
file: policy/dead_space.rs
sound: nth.is_multiple_of(
faulty: (nth + 1).is_multiple_of(
---
name: spill-boundary
about: An object that would fill old exactly stays young.
breaks: full.spill
file: tracing/compact/relocation.rs
sound: size > limit
faulty: size >= limit
---
name: nearly-full-boundary
about: Old is nearly full one word early.
breaks: full.after-young
file: policy/shortage.rs
sound: old.free() < NEARLY_FULL
faulty: old.free() <= NEARLY_FULL
---
name: growth-boundary
about: Old does not grow by exactly the smallest step.
breaks: resizing.grow
file: policy/resizing/old.rs
sound: shortfall >= self.growth.step
faulty: shortfall > self.growth.step
---
name: shrink-boundary
about: Old does not shrink by exactly the smallest step.
breaks: resizing.shrink
file: policy/resizing/old.rs
sound: surplus >= self.growth.step
faulty: surplus > self.growth.step
---
name: on-demand-boundary
about: The last whole step of growth is not taken.
breaks: resizing.on-demand
file: policy/resizing/growth.rs
sound: self.step <= old.max
faulty: self.step < old.max
---
name: damping-boundary
about: Old starts to shrink one collection early.
breaks: resizing.damping
file: policy/resizing/old.rs
sound: '&[0, 10, 40, 100]'
faulty: '&[10, 40, 100]'

# Several workers
---
name: lost-race-to-forward
about: A worker that loses the race for an object goes on with its own copy.
breaks: parallel.workers
file: tracing/evacuate/worker.rs
sound: if let Err(winner) = object.swap_mark(mark, MarkWord::forwarded_to(copy)) {
faulty: if let Err(winner) = object.swap_mark(mark, MarkWord::forwarded_to(copy)).or(Ok::<_, MarkWord>(())) {
---
name: stolen-task-dropped
about: A thief leaves behind the first of the tasks that it takes.
breaks: parallel.workers
file: tracing/workers/stealing.rs
sound: tasks.drain(..count).for_each(&mut take);
faulty: tasks.drain(..count).skip(1).for_each(&mut take);
---
name: buffer-filler-missing
about: The unused end of a promotion buffer in old is left as it was.
breaks: parallel.buffers
file: tracing/evacuate/old_space.rs
sound: self.growing.old.offsets.record_all(self.classes, self.classes.filler.fill(unused));
faulty: drop(unused);
---
name: worker-forgets-a-card
about: A worker leaves a card clean though its target stays young.
breaks: parallel.workers
file: tracing/evacuate/worker.rs
sound: self.territory.remember(slot, copy);
faulty: ''
---
name: slide-does-not-wait
about: A worker moves its objects onto ones that another has yet to move.
breaks: parallel.workers
file: tracing/compact/slide.rs
sound: destination.inspect(|destination| claim.wait_for(destination));
faulty: ''

# The boundaries of Parallel's and ParNew's policies
---
name: large-object-boundary
about: An object of exactly half of eden is not large.
breaks: parallel.large-objects
file: collectors/parallel/mod.rs
sound: size >= heap.occupancy(Space::Eden).capacity / 2
faulty: size > heap.occupancy(Space::Eden).capacity / 2
---
name: declined-boundary
about: Room of exactly the forecast is enough.
breaks: parallel.declined
file: collectors/parallel/forecast.rs
sound: forecast.min(young) < room
faulty: forecast.min(young) <= room
---
name: buffer-opener-boundary
about: An object of exactly half a buffer opens none.
breaks: parallel.buffers
file: tracing/evacuate/plab.rs
sound: size > self.rules.largest_opener
faulty: size >= self.rules.largest_opener
---
name: rest-not-taken
about: ParNew gives up on a survivor space that has less than a buffer left.
breaks: parnew.short-of-a-buffer
file: tracing/evacuate/plab.rs
sound: rest >= least
faulty: 'false'

# Collection in steps, under CMS
---
name: no-update-barrier
about: A store during marking is not noted.
breaks: incremental.nothing-is-lost
under: cms
file: spaces/barrier.rs
sound: old.modified.insert(slot);
faulty: ''
---
name: no-roots-at-remark
about: The remark does not look at the roots again.
breaks: incremental.roots-may-change
under: cms
file: collectors/cms/cycle.rs
sound: |-
  let marks = &lists(heap).marks;
              shade_from_outside(pause, heap);
faulty: |-
  let marks = &lists(heap).marks;
  for space in &heap.all_spaces()[1..] {
      marking::shade_targets(marks, pause.classes, space.objects(pause.stopped));
  }
---
name: no-stores-at-remark
about: The remark does not follow the stores since precleaning.
breaks: incremental.nothing-is-lost
under: cms
file: collectors/cms/cycle.rs
sound: preclean(heap, pause.classes);
faulty: ''
---
name: young-not-scanned
about: Young objects are no roots of a cycle.
breaks: incremental.new-objects-survive
under: cms
file: collectors/cms/cycle.rs
sound: '&heap.all_spaces()[1..]'
faulty: '&heap.all_spaces()[2..]'
---
name: promoted-white
about: An object that is promoted during a cycle is not marked.
breaks: incremental.other-collections
under: cms
file: tracing/evacuate/old_space.rs
sound: self.lists.mark_new(start, size);
faulty: ''
---
name: promoted-not-scanned
about: A promoted object is marked, and what it refers to is not.
breaks: incremental.other-collections
under: cms
file: tracing/evacuate/old_space.rs
sound: self.lists.modified.insert(slot);
faulty: ''
---
name: sweep-frees-new-objects
about: What is promoted to the open old region during a cycle is born white, and swept.
breaks: incremental.other-collections
under: g1
file: collectors/g1/cycle.rs
sound: 'self.state.phase = Phase::Marking;'
faulty: |-
  for region in self.regions.of_kinds([Old]) {
      marks.set_limit(region.index, region.space().bottom() + self.regions.size.bytes());
  }
  self.state.phase = Phase::Marking;
---
name: lists-outlast-the-remark
about: The sweep adds blocks that are on the lists already.
breaks: incremental.other-collections
under: cms
file: spaces/free_lists.rs
sound: '([None; LISTS], false, space.filled())'
faulty: '(state.heads, false, space.filled())'
---
name: marks-outlast-the-cycle
about: The next cycle starts with the marks of the last.
breaks: incremental.floating-garbage
under: cms
file: spaces/free_lists.rs
sound: self.marks.reset([space.filled()]);
faulty: self.marks.reset([]);
---
name: weak-outlasts-the-remark
about: A cycle leaves weak references to what it frees.
breaks: incremental.dead-is-gone
under: cms
file: tracing/marking.rs
sound: "(!self.marks.is_white(object.address())).then_some(object)"
faulty: "Some(object)"
---
name: copy-without-barrier
about: A bulk copy has no barrier.
breaks: incremental.copies-are-seen
under: cms
file: mutator/access.rs
sound: self.store_element(index + offset, source.load_element(from + offset)?)
faulty: 'Ok::<_, Error>(<Ref as crate::classes::Encoded>::store(&self.mutator.format.oops, self.element_slot(index + offset)?, source.load_element(from + offset)?.map(|it| it.raw)))'
---
name: copy-always-forwards
about: A bulk copy takes no account of overlap.
breaks: graph.copy
file: mutator/access.rs
sound: index <= from
faulty: 'true'
---
name: marker-skips-a-slice
about: A step loses the rest of the array that it ends in.
breaks: incremental.nothing-is-lost
under: cms
file: tracing/marking.rs
sound: 'rest.count::<W>() > 0'
faulty: 'rest.count::<W>() > 8'

# G1
---
name: no-pre-write-barrier
about: A store does not note what it overwrites.
breaks: incremental.nothing-is-lost
under: g1
file: spaces/barrier.rs
sound: self.keep_alive(classes, former)
faulty: drop(former)
---
name: upgrade-does-not-mark
about: Reading a weak reference in mid-cycle keeps nothing alive.
breaks: incremental.upgrade-keeps
under: g1
file: mutator/global.rs
sound: "mutator.revive(object).raw"
faulty: "object"
---
name: buffer-not-flushed
about: What a thread has noted last is lost at a pause.
breaks: incremental.nothing-is-lost
under: g1
file: mutator/pause.rs
sound: barrier.flush(classes);
faulty: ''
---
name: buffer-lost-at-detach
about: What a thread has noted is lost when it ends.
breaks: incremental.nothing-is-lost
under: g1
file: mutator/mod.rs
sound: self.thread.barrier.flush(&self.heap.0.classes);
faulty: ''
---
name: no-post-write-barrier
about: A store is not remembered.
breaks: generational.old-keeps-young
under: g1
file: spaces/barrier.rs
sound: unremembered.push(slot);
faulty: ''
---
name: remembered-slot-lost
about: A slot is remembered for one collection only.
breaks: generational.remembered-until-promoted
under: g1
file: tracing/evacuate/regions.rs
sound: if self.states.must_remember(slot, target.address()) {
faulty: if false {
---
name: humongous-reclaimed-while-held
about: A reference from an object does not save a humongous array.
breaks: g1.eager-reclaim
file: tracing/evacuate/regions.rs
sound: self.regions.of(target).reach();
faulty: if slot.is_none() { self.regions.of(target).reach() }
---
name: humongous-holder-forgotten
about: A slot that refers to a humongous array leaves the remembered set.
breaks: g1.eager-reclaim
file: tracing/evacuate/regions.rs
sound: self.states.must_remember(slot, target))
faulty: self.states.must_remember(slot, target) && false)
---
name: remembered-set-not-rebuilt
about: A cycle does not find the slots that refer to its candidates.
breaks: g1.mixed
file: collectors/g1/cycle.rs
sound: regions.remembered.insert(slot);
faulty: ''
---
name: survivors-not-roots
about: A cycle does not mark what survivors refer to.
breaks: incremental.nothing-is-lost
under: g1
file: collectors/g1/cycle.rs
sound: self.regions.of_kinds([Survivor, Old])
faulty: self.regions.of_kinds([Survivor, Old]).take(0)
---
name: failed-region-freed
about: A region is freed though objects have stayed in it.
breaks: g1.evacuation-failure
file: tracing/evacuate/worker.rs
sound: self.territory.note_stayer(object);
faulty: ''
---
name: humongous-boundary
about: An object of exactly half a region is humongous.
breaks: g1.humongous
file: collectors/g1/mod.rs
sound: size > regions.size.bytes() / 2
faulty: size >= regions.size.bytes() / 2
---
name: second-region-boundary
about: A region with exactly the least TLAB free is filled.
breaks: g1.second-region
file: collectors/g1/eden.rs
sound: region.free_bytes() >= least
faulty: region.free_bytes() > least
---
name: marking-threshold-boundary
about: Reaching the threshold starts a cycle.
breaks: g1.marking-threshold
file: collectors/g1/ihop.rs
sound: old > threshold
faulty: old >= threshold
---
name: due-before-ephemerons
about: Finalizers become due before the values of ephemerons are kept.
breaks: finalize.not-while-reachable
file: tracing/references/mod.rs
sound: "    closure.close(globals);\n    for kind in"
faulty: "    closure.tracer.complete();\n    globals.references.make_due(|object| closure.tracer.is_dead(object));\n    closure.close(globals);\n    for kind in"
---
name: no-closure-after-finalizers
about: The tables and classes that a due object reaches are not kept.
breaks: finalize.object-is-intact
file: tracing/references/mod.rs
sound: "|&(_, object)| object)) {\n        closure.close(globals);"
faulty: "|&(_, object)| object)) {\n        closure.tracer.complete();"
---
name: finalized-again
about: A finalizer stays registered once it is due.
breaks: finalize.only-once
file: roots/references.rs
sound: "self.due.extend(self.finalizable.extract_if(.., |(_, object)| is_dead(*object)));"
faulty: "self.due.extend(self.finalizable.iter().copied().filter(|(_, object)| is_dead(*object)));"
---
name: one-finalizer-a-collection
about: A collection stops at the first finalizer that is due.
breaks: finalize.due-when-unreachable
file: roots/references.rs
sound: "is_dead(*object)));"
faulty: "is_dead(*object)).take(1));\n        self.finalizable.retain(|(_, object)| !is_dead(*object));"
---
name: resurrection-does-not-mark
about: An object that is resurrected in mid-cycle is not marked.
breaks: finalize.resurrection
under: g1
file: mutator/reference.rs
sound: "Some((tag, self.revive(object)))"
faulty: "Some((tag, self.object(object)))"
---
name: one-pass-over-ephemerons
about: The ephemerons are gone through once.
breaks: ephemeron.chains
file: tracing/references/closure.rs
sound: "if !has_grown && !self.keep_classes_of_instances(globals) {"
faulty: "if pass == 1 || !has_grown && !self.keep_classes_of_instances(globals) {\n                self.tracer.complete();"
---
name: value-outlives-its-table
about: An ephemeron looks only at its key.
breaks: ephemeron.dies-with-table
file: tracing/references/closure.rs
sound: "needs: [it.table, it.key]"
faulty: "needs: [it.key, it.key]"
---
name: value-is-strong
about: An ephemeron looks only at its table.
breaks: ephemeron.key-is-not-kept
file: tracing/references/closure.rs
sound: "needs: [it.table, it.key]"
faulty: "needs: [it.table, it.table]"
---
name: lookup-does-not-mark
about: A value that is looked up in mid-cycle is not marked.
breaks: incremental.nothing-is-lost
under: g1
file: mutator/ephemeron.rs
sound: "self.mutator.revive(entry.value)"
faulty: "self.mutator.object(entry.value)"
---
name: weak-slot-is-strong
about: A weak slot keeps its target.
breaks: weak.slot-is-cleared
file: tracing/references/mod.rs
sound: "    if !unloads {"
faulty: "    closure.keep(globals.weak_slots.iter().map(|it| it.target));\n    if !unloads {"
---
name: pin-ignored
about: A requested collection runs although an object is pinned.
breaks: pinning.stays-in-place
file: collectors/mod.rs
sound: "world.pause.roots.globals.pins.is_empty() || self.collects_round_pins()"
faulty: "let _ = world;\n        true"
---
name: pinned-region-compacted
about: G1's full collection slides a region with a pinned object.
breaks: pinning.stays-in-place
under: g1
file: tracing/repack.rs
sound: ".is_pinned = true;"
faulty: ".is_pinned = false;"
---
name: pinned-not-scanned
about: A pinned object's slots are not followed.
breaks: pinning.any-object
under: g1
file: tracing/evacuate/mod.rs
sound: "worker.trace_again(format.1.describe(object))"
faulty: "drop(object)"
---
name: instance-forgets-its-class
about: An instance does not keep its class.
breaks: unloading.instance-keeps-class
file: tracing/references/closure.rs
sound: "if !self.unloads ||"
faulty: "if true || !self.unloads ||"
---
name: mirror-forgets-its-loader
about: A mirror does not keep its loader.
breaks: unloading.instance-keeps-class
file: tracing/references/closure.rs
sound: "link(it.mirror, it.loader)"
faulty: "link(it.mirror, it.mirror)"
---
name: loader-forgets-its-classes
about: A loader does not keep its classes.
breaks: unloading.loader-keeps-classes
file: tracing/references/closure.rs
sound: "link(it.loader, it.mirror)"
faulty: "link(it.loader, it.loader)"
---
name: young-collection-unloads
about: A young collection does not take loaders and mirrors for roots.
breaks: unloading.instance-keeps-class
file: tracing/references/mod.rs
sound: "if !unloads {"
faulty: "if false {"
---
name: never-unloaded
about: Every collection takes loaders for roots.
breaks: unloading.all-go-together
file: tracing/references/mod.rs
sound: "if !unloads {"
faulty: "if true {"
---
name: soft-is-weak
about: A soft reference keeps nothing.
breaks: references.soft-expiry
file: tracing/references/mod.rs
sound: "if !pause.clears_soft {"
faulty: "if false {"
---
name: soft-outlasts-the-last-resort
about: Soft references are kept though memory has run out.
breaks: references.soft-last-resort
file: tracing/references/mod.rs
sound: "if !pause.clears_soft {"
faulty: "if true {"
---
name: phantom-before-finalizers
about: Phantom references are enqueued with the weak ones.
breaks: references.phantom
file: tracing/references/mod.rs
sound: "[ReferenceKind::Soft, ReferenceKind::Weak]"
faulty: "[ReferenceKind::Soft, ReferenceKind::Weak, ReferenceKind::Phantom]"
---
name: metadata-never-freed
about: An unloaded class goes on counting against the metaspace.
breaks: metaspace.full-unloads
file: roots/loaders.rs
sound: "self.used -= entry.metadata;"
faulty: ""
---
name: strings-are-strong
about: The table of interned strings keeps them alive.
breaks: metaspace.intern-is-weak
file: tracing/references/mod.rs
sound: "    if !unloads {"
faulty: "    closure.keep(globals.strings.iter().copied());\n    if !unloads {"
---
name: single-copy-unremembered
about: A copy of one reference misses the barrier.
after: https://github.com/mono/mono/pull/17236
breaks: generational.old-keeps-young
file: mutator/access.rs
sound: "        if index <= from {"
faulty: "        if let (1, offset) = (count, 0) {\n<Ref as crate::classes::Encoded>::store(&self.mutator.format.oops, self.element_slot(index + offset)?, source.load_element(from + offset)?.map(|it| it.raw));\nreturn Ok(());\n}\n        if index <= from {"
---
name: chunks-ignore-overlap
about: A copy of more than 16k is made in chunks from the bottom, whatever overlaps.
after: https://github.com/dotnet/coreclr/pull/27776
breaks: graph.copy
file: mutator/access.rs
sound: "        if index <= from {"
faulty: "        if count > 4096 {\nself.copy_elements(index, source, from, 4096)?;\nreturn self.copy_elements(index + 4096, source, from + 4096, count - 4096);\n}\n        if index <= from {"
---
name: copy-barrier-wrong-count
about: The barrier after a bulk copy covers only its start.
after: https://github.com/mmtk/mmtk-openjdk/pull/216
breaks: generational.old-keeps-young
file: mutator/access.rs
sound: "        if index <= from {"
faulty: "        if count > 256 && self != source {\nfor offset in 256..count {\n<Ref as crate::classes::Encoded>::store(&self.mutator.format.oops, self.element_slot(index + offset)?, source.load_element(from + offset)?.map(|it| it.raw));\n}\nreturn (0..256).try_for_each(copy);\n}\n        if index <= from {"
---
name: card-of-the-next-word
about: The barrier finds its card after it has stepped past the slot.
after: https://github.com/dotnet/coreclr/pull/5821
breaks: generational.old-keeps-young
file: spaces/cards.rs
sound: "self.table[self.index(slot.address())].store(DIRTY"
faulty: "self.table[self.index(slot.address() + Bytes(8))].store(DIRTY"
---
name: copy-barrier-too-late
about: A bulk copy runs its barrier after it has overwritten the slots.
after: https://github.com/JuliaLang/julia/pull/62687
breaks: incremental.copies-are-seen
under: g1
file: mutator/access.rs
sound: "        if index <= from {"
faulty: "        if self != source {\nfor offset in 0..count {\n<Ref as crate::classes::Encoded>::store(&self.mutator.format.oops, self.element_slot(index + offset)?, source.load_element(from + offset)?.map(|it| it.raw));\n}\n}\n        if index <= from {"
---
name: keys-of-one-type-never-die
about: A key of one special type is taken for alive.
after: https://github.com/ocaml/ocaml/pull/14338
breaks: ephemeron.key-is-not-kept
file: tracing/references/mod.rs
sound: "    if !unloads {"
faulty: "    closure.keep(globals.ephemerons.iter().map(|it| it.key).filter(|&it| classes.holds_values(it)));\n    if !unloads {"
---
name: compacting-a-full-space
about: Compaction fails when a space is used to its very end.
after: https://github.com/ocaml/ocaml/issues/9853
breaks: reclaim.exhaustion-is-clean
file: tracing/compact/mod.rs
sound: "    let is_shared = gang.size() > 1;"
faulty: "    assert!(old.space.used() < old.space.capacity());\n    let is_shared = gang.size() > 1;"
---
name: large-objects-unlogged
about: A store to a large object does not note what it overwrites.
after: https://github.com/mmtk/mmtk-core/pull/1412
breaks: incremental.nothing-is-lost
under: g1
file: mutator/access.rs
sound: "if thread.barrier.exempts(self.raw) {"
faulty: "if !thread.barrier.exempts(self.raw) && self.length().is_ok_and(|it| it > 1 << 17) {\nR::store(&format.oops, slot, target);\nthread.barrier.store(&heap.0.classes, slot, target);\n} else if thread.barrier.exempts(self.raw) {"
---
name: remembered-past-a-full-collection
missed: It shows only if a number happens to look like a reference to an object in eden.
about: Slots of objects that have died stay remembered after a full collection.
after: https://github.com/mmtk/mmtk-core/pull/1169
breaks: generational.old-keeps-young
under: g1
file: tracing/repack.rs
sound: "    extents.clone().for_each(|extent| regions.remembered.remove(extent));\n"
faulty: ""
---
name: unmoved-objects-swept-young
about: A young collection frees large objects that it does not trace.
after: https://github.com/mmtk/mmtk-core/issues/1560
breaks: graph.reachable-survives
under: g1
file: collectors/g1/young.rs
sound: "                && region.is_tracked()\n"
faulty: ""
---
name: large-holders-forgotten
about: Stores to large objects are not remembered.
after: https://github.com/mmtk/mmtk-core/pull/380
breaks: generational.old-keeps-young
file: mutator/access.rs
sound: "if thread.barrier.exempts(self.raw) {"
faulty: "if thread.barrier.exempts(self.raw) || self.length().is_ok_and(|it| it > 1 << 17) {"
---
name: joined-block-starts-late
about: A small dead object that joins a large free block gives it the wrong start.
after: https://github.com/pharo-project/pharo-vm/pull/490
breaks: incremental.other-collections
under: cms
file: spaces/free_lists.rs
sound: "self.add(state, unsafe { Block::new(gap) });"
faulty: "let shift = Bytes(if gap.end - gap.start > Bytes::kib(64) { 8 } else { 0 });\nself.add(state, unsafe { Block::new(gap.start + shift..gap.end + shift) });"
---
name: splinter-on-a-free-list
about: A free block may be smaller than the least one.
after: https://github.com/bytecodealliance/wasmtime/pull/10589
breaks: incremental.other-collections
under: cms
file: spaces/free_lists.rs
sound: "found == size || found >= size + self.least"
faulty: "found >= size"
---
name: grows-by-one-step
about: The heap grows by one step, however large the object.
after: https://github.com/aallan/vera/pull/571
breaks: graph.room
file: policy/resizing/growth.rs
sound: "if step_fits { size.max(self.step) } else { size }"
faulty: "if step_fits { self.step } else { size }"
---
name: finalizers-not-forwarded
about: The list of finalizers is not updated when objects move.
after: https://github.com/toitlang/toit/pull/648
breaks: finalize.not-while-reachable
file: roots/references.rs
sound: "self.finalizable.iter_mut().chain(&mut self.due)"
faulty: "&mut self.due"
---
name: due-not-forwarded
about: The finalizers that are about to run are not updated when objects move.
after: https://github.com/ruby/ruby/pull/3556
breaks: finalize.object-is-intact
file: roots/references.rs
sound: "self.finalizable.iter_mut().chain(&mut self.due)"
faulty: "&mut self.finalizable"
---
name: values-not-forwarded
about: A weak table's keys are updated when objects move, and its values are not.
after: https://github.com/ruby/ruby/pull/7518
breaks: ephemeron.value-lives-with-key
file: roots/mod.rs
sound: "[&mut it.table, &mut it.key, &mut it.value]"
faulty: "[&mut it.table, &mut it.key]"
---
name: large-pin-moved
about: Compaction moves a large object although it is pinned.
after: https://github.com/ruby/ruby/pull/18277
breaks: pinning.stays-in-place
under: g1
file: tracing/repack.rs
sound: "        let to = to.filter(|_| !moves[region.index].is_pinned);\n"
faulty: ""
---
name: upgrade-after-marking-ends
about: A weak reference that is read once marking has run dry keeps nothing alive.
after: https://github.com/golang/go/issues/69803
breaks: incremental.upgrade-keeps
under: g1
file: mutator/object.rs
sound: "self.thread.barrier.keep_alive(&self.heap.0.classes, raw);"
faulty: "if self.phase() != Some(crate::collectors::Phase::Marked) {\nself.thread.barrier.keep_alive(&self.heap.0.classes, raw);\n}"
---
name: weak-slot-read-does-not-mark
about: Reading a weak slot in mid-cycle keeps nothing alive.
after: https://github.com/golang/go/issues/69210
breaks: weak.slot-is-kept
under: g1
file: mutator/ephemeron.rs
sound: "Some(self.mutator.revive(slots"
faulty: "Some(self.mutator.object(slots"
---
name: worklist-overflows-silently
about: What does not fit in the mark stack is dropped, with no rescan.
after: https://github.com/aallan/vera/pull/571
breaks: graph.any-shape
under: g1
file: spaces/marks.rs
sound: "Ok(()) => stack.items.push(item),"
faulty: "Ok(()) if stack.items.len() > 16 * RESERVED => {}\nOk(()) => stack.items.push(item),"
