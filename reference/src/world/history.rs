//! What is kept of past collections.

use std::mem;

use heapspec_spec::{Collection, Gc};

use super::order::Order;
use crate::{Pauses, generations::Generations};

#[derive(Default)]
pub(crate) struct History {
    pub(crate) pauses: Pauses,
    /// Whether the verifier follows each collection.
    pub(crate) verifies: bool,
    pub(super) order: Order,
    /// An account of each collection, if one is wanted.
    records: Option<Vec<Collection>>,
}

impl History {
    pub(crate) fn keep(&mut self) {
        self.records.get_or_insert_default();
    }

    pub(crate) fn take(&mut self) -> Vec<Collection> {
        self.records.as_mut().map(mem::take).unwrap_or_default()
    }

    pub(super) fn begin(&mut self, kind: Gc, generations: &Generations) {
        if let Some(records) = &mut self.records {
            let mut record = Collection::default();
            (record.kind, record.before) = (kind, generations.spaces());
            records.push(record);
        }
    }

    /// The account of the latest collection, if one is wanted.
    pub(super) fn current(&mut self) -> Option<(&mut Collection, &mut Order)> {
        Some((self.records.as_mut()?.last_mut()?, &mut self.order))
    }
}
