//! The objects that are pinned.

use triomphe::Arc;

use super::SharedRoot;
use crate::{
    error::{Error, Result},
    memory::ObjectRef,
};

/// What no two running threads have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ThreadKey(usize);

impl ThreadKey {
    fn current() -> Self {
        thread_local!(static PLACE: u8 = const { 0 });
        Self(PLACE.with(|place| std::ptr::from_ref(place).addr()))
    }
}

/// A pin lasts while anything but this table holds it. Each is listed with the thread that made it.
#[derive(Default)]
pub(crate) struct Pins(Vec<(Arc<SharedRoot>, ThreadKey)>);

impl Pins {
    pub(crate) fn add(&mut self, object: ObjectRef) -> Result<Arc<SharedRoot>> {
        if self.0.len() == self.0.capacity() {
            self.prune();
            self.0.try_reserve(self.0.len() + 1).map_err(Error::no_memory)?;
        }
        let root = Arc::try_new(SharedRoot::new(object)).map_err(Error::no_memory)?;
        self.0.push((root.clone(), ThreadKey::current()));
        Ok(root)
    }

    pub(crate) fn prune(&mut self) {
        self.0.retain(|(root, _)| Arc::strong_count(root) > 1);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has_any_of_this_thread(&self) -> bool {
        self.0.iter().any(|(_, maker)| *maker == ThreadKey::current())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = ObjectRef> {
        self.0.iter().filter_map(|(root, _)| root.get())
    }
}
