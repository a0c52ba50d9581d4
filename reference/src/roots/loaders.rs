//! The classes that loaders have defined, and what becomes of one whose loader dies.

use heapspec_spec::Bytes;

use super::hashed::Hashed;
use crate::{
    classes::Classes,
    error::Result,
    memory::{ClassNumber, ObjectRef, Stopped},
};

/// The objects of a loaded class.
#[derive(Clone, Copy)]
pub(crate) struct Loaded {
    pub(crate) loader: ObjectRef,
    pub(crate) mirror: ObjectRef,
    /// The mirror of its superclass, or if that has none its own.
    pub(crate) super_mirror: ObjectRef,
}

struct Entry {
    number: ClassNumber,
    metadata: Bytes,
    /// None once it is unloaded. Dead instances may outlast that until they are swept.
    loaded: Option<Loaded>,
}

#[derive(Default)]
pub(crate) struct Loaders {
    classes: Hashed<Entry>,
    /// The metadata of the classes that are loaded.
    pub(crate) used: Bytes,
}

impl Loaders {
    /// Makes sure that the next [`add`](Self::add) succeeds.
    pub(crate) fn reserve_one(&mut self) -> Result<()> {
        self.classes.reserve_one()
    }

    pub(crate) fn add(
        &mut self,
        number: ClassNumber,
        loaded: Loaded,
        metadata: Bytes,
    ) -> Result<()> {
        self.classes.set(
            number.0.into(),
            |_| true,
            Some(Entry { number, metadata, loaded: Some(loaded) }),
        )?;
        self.used += metadata;
        Ok(())
    }

    pub(crate) fn get(&self, number: ClassNumber) -> Option<Loaded> {
        self.classes.find(number.0.into(), |_| true)?.loaded
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Loaded> {
        self.classes.iter().filter_map(|entry| entry.loaded)
    }

    /// Frees the classes that an earlier collection unloaded.
    ///
    /// # Safety
    ///
    /// The whole heap has just been marked again, so their instances have been swept, or are about
    /// to be compacted away unseen.
    pub(crate) unsafe fn purge(&mut self, _: Stopped, classes: &Classes) {
        self.classes.update(|entry| {
            if entry.loaded.is_none() {
                // SAFETY: the world is stopped, and the caller vouches for the instances.
                unsafe { classes.forget(entry.number) };
            }
            entry.loaded.map(drop)
        });
    }

    pub(super) fn update(&mut self, mut update: impl FnMut(ObjectRef) -> Option<ObjectRef>) {
        self.classes.update(|entry| {
            if let Some(Loaded { loader, mirror, super_mirror }) = entry.loaded {
                entry.loaded = update(loader).and_then(|loader| {
                    Some(Loaded {
                        loader,
                        mirror: update(mirror)?,
                        super_mirror: update(super_mirror)?,
                    })
                });
                if entry.loaded.is_none() {
                    self.used = self.used - entry.metadata;
                }
            }
            Some(())
        });
    }
}
