//! Evacuating G1's collection set into fresh regions.

use std::{
    iter,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use heapspec_spec::Bytes;

use super::{
    plab::Destination,
    territory::{CollectionSet, Remembered, Territory},
};
use crate::{
    classes::{Classes, Described},
    memory::{Block, ObjectRef, Slot, Stopped},
    spaces::{RegionKind, RegionStates, Regions},
    tracing::survivors,
    units::Address,
};

/// A series of regions of one kind that copies go to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Series {
    /// The region that is being filled.
    pub(crate) open: Option<usize>,
    /// How many more it may take.
    pub(crate) allowed: u64,
    pub(crate) opened: u64,
    pub(crate) taken: Taken,
}

/// The blocks that have been taken: buffers, and objects that are placed alone.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Taken {
    pub(crate) count: u64,
    pub(crate) bytes: Bytes,
    pub(crate) largest: Bytes,
}

impl Taken {
    pub(crate) fn add(&mut self, size: Bytes) {
        *self = Self {
            count: self.count + 1,
            bytes: self.bytes + size,
            largest: self.largest.max(size),
        };
    }
}

/// One of the two series, which share a lock since both take free regions.
pub(super) struct Filling<'a> {
    pub(super) regions: &'a Regions,
    pub(super) classes: &'a Classes,
    pub(super) series: &'a Mutex<[Series; 2]>,
    pub(super) kind: RegionKind,
}

impl Destination for Filling<'_> {
    fn take(&self, size: Bytes) -> Option<Block> {
        let mut both = self.series.lock().expect("a collection panicked");
        let series = &mut both[usize::from(self.kind == RegionKind::Old)];
        let open = series.open.map(|index| self.regions.get(index));
        let block = open.and_then(|region| region.space().bump(size)).or_else(|| {
            let next =
                (series.opened < series.allowed).then(|| self.regions.claim(self.kind))??;
            open.inspect(|region| region.close(&self.classes.filler));
            (series.open, series.opened) = (Some(next.index), series.opened + 1);
            next.space().bump(size)
        });
        block.inspect(|_| series.taken.add(size))
    }

    fn retire(&self, unused: Block) {
        self.classes.filler.fill(unused);
    }
}

impl CollectionSet for RegionStates<'_> {
    #[inline(always)]
    fn contains(self, address: Address) -> bool {
        self.is_condemned(address)
    }

    #[inline(always)]
    fn is_old(self, address: Address) -> bool {
        RegionStates::is_old(self, address)
    }
}

pub(super) struct Regional<'a> {
    pub(super) stopped: Stopped<'a>,
    pub(super) regions: &'a Regions,
    pub(super) states: RegionStates<'a>,
    pub(super) survivors: Filling<'a>,
    pub(super) old: Filling<'a>,
    pub(super) next_region: AtomicUsize,
}

impl Territory for Regional<'_> {
    fn collection_set(&self) -> impl CollectionSet {
        self.states
    }

    fn is_copy(&self, _: Address) -> bool {
        false
    }

    fn survivors(&self) -> &impl Destination {
        &self.survivors
    }

    fn old(&self) -> &impl Destination {
        &self.old
    }

    #[inline(always)]
    fn record(&self, _: Address, _: Bytes) {}

    fn note_stayer(&self, object: ObjectRef) {
        self.regions.of(object.address()).reach();
    }

    #[inline(always)]
    fn remember(&self, slot: Slot, target: ObjectRef) {
        if self.states.must_remember(slot, target.address()) {
            self.regions.remembered.insert(slot);
        }
    }

    /// A slot whose target is no longer tracked thus leaves the remembered set.
    #[inline(always)]
    fn pass(&self, slot: Option<Slot>, target: Address) {
        if self.states.is_tracked(target) {
            self.regions.of(target).reach();
            if let Some(slot) = slot.filter(|&slot| self.states.must_remember(slot, target)) {
                self.regions.remembered.insert(slot);
            }
        }
    }

    fn each_remembered(&self, mut visit: impl FnMut(Remembered)) {
        let claims = iter::repeat_with(|| self.next_region.fetch_add(1, Relaxed));
        let claims = claims.take_while(|&index| index < self.regions.iter().len());
        for region in claims.map(|index| self.regions.get(index)) {
            if !region.is_young() && !region.is_condemned() {
                let filled = region.space().filled();
                self.regions.remembered.drain(filled, |slot| visit(Remembered::Slot(slot)));
            }
        }
    }

    fn each_kept(&self, mut visit: impl FnMut(Described)) {
        let classes = self.old.classes;
        for (region, objects) in self.regions.in_use().map(|it| (it, it.objects(self.stopped))) {
            if region.is_condemned() {
                survivors::self_forwarded(classes, objects).for_each(&mut visit);
            } else {
                classes.walk(objects).for_each(|(object, _)| visit(object));
            }
        }
    }
}
