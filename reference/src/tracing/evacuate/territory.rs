//! What the workers need of a heap during one evacuation.

use std::ops::Range;

use heapspec_spec::Bytes;

use super::plab::Destination;
use crate::{
    classes::Described,
    memory::{ObjectRef, Run, Slot},
    units::{Address, Span},
};

/// The addresses that are being evacuated.
pub(super) trait CollectionSet: Copy {
    fn contains(self, address: Address) -> bool;

    /// Whether an object in the set has been promoted before.
    #[inline(always)]
    fn is_old(self, _: Address) -> bool {
        false
    }
}

impl CollectionSet for Span {
    #[inline(always)]
    fn contains(self, address: Address) -> bool {
        Span::contains(self, address)
    }
}

/// Where a reference into the collection set may be.
pub(super) enum Remembered<'a> {
    /// In those slots of these objects that lie on some cards.
    Cards(Run, &'a Range<Address>),
    Slot(Slot),
}

pub(super) trait Territory: Sync {
    fn collection_set(&self) -> impl CollectionSet;

    /// Whether an object is a copy, although the collection set spans it.
    fn is_copy(&self, address: Address) -> bool;

    fn survivors(&self) -> &impl Destination;

    fn old(&self) -> &impl Destination;

    /// Notes a copy that has been made in old.
    fn record(&self, start: Address, size: Bytes);

    /// Notes an object of the collection set that stays where it is.
    fn note_stayer(&self, _: ObjectRef) {}

    /// Notes a slot, of any generation, whose target has been evacuated.
    fn remember(&self, slot: Slot, target: ObjectRef);

    /// Notes a slot, or else a root, whose target is null or outside the collection set.
    fn pass(&self, slot: Option<Slot>, target: Address);

    /// Claims parts of the remembered set until none is left.
    fn each_remembered(&self, visit: impl FnMut(Remembered));

    /// Visits every object that outlasts the collection, while no worker has a buffer.
    fn each_kept(&self, visit: impl FnMut(Described));
}
