//! The write barrier. It is data in each thread, which every pause renews.

use std::{ops::Range, sync::Arc};

use super::Cards;
use crate::{
    classes::{Encoded, Ref},
    memory::{ObjectRef, Slot},
    startup::oops::Encoding,
    units::{Address, Span},
};

/// What a store of a reference must do besides. The default is for a thread that is parked.
#[derive(Clone, Default)]
pub(crate) struct Barrier {
    /// A store to an object here needs nothing.
    exempt: Span,
    kind: Option<Kind>,
}

#[derive(Clone)]
enum Kind {
    /// Dirties the card of an old slot if its target is young (`generational.old-keeps-young`).
    OldToYoung(Arc<Cards>),
}

impl Barrier {
    pub(crate) fn old_to_young(young: &Range<Address>, cards: Arc<Cards>) -> Self {
        Self { exempt: Span::new(young), kind: Some(Kind::OldToYoung(cards)) }
    }

    /// Most stores are to new objects, and pay only this comparison.
    #[inline(always)]
    pub(crate) fn exempts(&self, holder: ObjectRef) -> bool {
        self.exempt.contains(holder.address())
    }

    /// Sets a slot of an object that is not exempt.
    #[cold]
    #[inline(never)]
    pub(crate) fn store(&self, encoding: &Option<Encoding>, slot: Slot, target: Option<ObjectRef>) {
        match self.kind.as_ref().expect("a parked thread stores nothing") {
            Kind::OldToYoung(cards) => {
                Ref::store(encoding, slot, target);
                if target.is_some_and(|target| self.exempts(target)) {
                    cards.dirty(slot);
                }
            }
        }
    }
}
