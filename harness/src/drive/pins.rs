//! The steps on addresses and pins.

use std::collections::{BTreeMap, HashMap, HashSet};

use heapspec_spec::{
    Handle,
    protocol::{Reply, Request},
};

use super::{
    Driver, Halt, Result,
    check::Check,
    model::{ObjectId, Root},
};
use crate::yaml::Invalid;

#[derive(Default)]
pub(super) struct Places {
    /// The roots that are pinned, by handle, each with its object's address.
    pins: BTreeMap<u32, (Root, u64)>,
    /// The first address that each object has shown.
    first: HashMap<ObjectId, u64>,
    /// The objects that have shown another.
    pub(super) moved: HashSet<ObjectId>,
}

impl Places {
    pub(super) fn is_pinned(&self, handle: Handle) -> bool {
        self.pins.contains_key(&handle.0)
    }
}

impl Driver<'_> {
    pub(super) fn note_address(&mut self, Root { object, handle }: Root) -> Result<u64> {
        let address = match self.ask_all([Request::Address { object: handle }])?.pop() {
            None => 0,
            Some(Reply::Number(address)) => address,
            Some(other) => return Err(Halt::unfitting(&other)),
        };
        if *self.places.first.entry(object).or_insert(address) != address {
            self.places.moved.insert(object);
        }
        Ok(address)
    }

    pub(super) fn pin(&mut self, name: &str) -> Result {
        let root = self.root(name)?;
        if self.places.is_pinned(root.handle) {
            Err(Invalid::new(format_args!("`{name}` is pinned already")))?;
        }
        self.send(Request::Pin { object: root.handle }, Check::Done)?;
        let address = self.note_address(root)?;
        self.places.pins.insert(root.handle.0, (root, address));
        Ok(())
    }

    pub(super) fn unpin(&mut self, name: &str) -> Result {
        let Root { object, handle } = self.root(name)?;
        let Some((_, address)) = self.places.pins.remove(&handle.0) else {
            Err(Invalid::new(format_args!("`{name}` is not pinned at this step")))?
        };
        self.walks.is_due = true;
        self.send(Request::Address { object: handle }, Check::Pinned(object, address))?;
        self.send(Request::Unpin { object: handle }, Check::Done)
    }

    pub(super) fn check_pins(&mut self) -> Result {
        Vec::from_iter(self.places.pins.values().copied()).into_iter().try_for_each(
            |(root, address)| {
                self.send(
                    Request::Address { object: root.handle },
                    Check::Pinned(root.object, address),
                )
            },
        )
    }
}
