//! Loaders, their classes, and interned strings.

use std::sync::Arc;

use heapspec_spec::{Bytes, ClassId, Error, Handle, Result};

use super::Mutator;
use crate::jni::Loaders;

impl Mutator {
    pub(crate) fn new_loader(&self, into: Handle) -> Result<()> {
        self.create(into, || self.loaders()?.new_loader(&self.env))
    }

    pub(crate) fn load_class(
        &self,
        loader: Handle,
        id: ClassId,
        metadata: Bytes,
        into: Handle,
    ) -> Result<()> {
        let (loader, specimen) = (self.root(loader)?, self.heap.classes.get(id.index())?);
        self.create(into, || {
            if self.heap.subclass_names.get(id.index()).is_err() {
                let name = self.env.string(&specimen.class.subclass_name())?;
                self.heap.subclass_names.put(id.index(), Some(Arc::new(name)));
            }
            self.env.subclass(&loader, &specimen.class, metadata)
        })
    }

    pub(crate) fn find_class(&self, loader: Handle, id: ClassId, into: Handle) -> Result<bool> {
        let Ok(name) = self.heap.subclass_names.get(id.index()) else { return Ok(false) };
        let mirror = self.loaders()?.loaded(&self.env, &*self.root(loader)?, &name)?;
        Ok(self.root_if_some(into, mirror))
    }

    pub(crate) fn instantiate(&self, mirror: Handle, into: Handle) -> Result<()> {
        self.create(into, || self.env.instantiate(&*self.root(mirror)?))
    }

    pub(crate) fn class_of(&self, object: Handle, into: Handle) -> Result<()> {
        self.root_if_some(into, Some(self.env.class_of(&*self.root(object)?)?));
        Ok(())
    }

    pub(crate) fn loader_of(&self, mirror: Handle, into: Handle) -> Result<()> {
        self.root_if_some(into, Some(self.env.loader_of(&*self.root(mirror)?)?));
        Ok(())
    }

    pub(crate) fn set_static(&self, mirror: Handle, target: Option<Handle>) -> Result<()> {
        let target = target.map(|target| self.root(target)).transpose()?;
        self.env.set_static(&*self.root(mirror)?, target.as_deref())
    }

    pub(crate) fn get_static(&self, mirror: Handle, into: Handle) -> Result<bool> {
        Ok(self.root_if_some(into, self.env.get_static(&*self.root(mirror)?)?))
    }

    /// The new string is one of the case's objects, and garbage at once if the table has its like.
    pub(crate) fn intern(&self, text: &str, into: Handle) -> Result<()> {
        let (env, heap) = (&self.env, &*self.heap);
        let interned = self.allocating(|| {
            let string = env.string(text)?;
            heap.census.enrol(env, &string);
            heap.services.intern(env, &heap.jdk.library, &string)
        })?;
        self.root_if_some(into, Some(interned));
        Ok(())
    }

    fn loaders(&self) -> Result<&Loaders> {
        let find = || Loaders::find(&self.env, &self.heap.jdk.library);
        self.heap.loaders.get_or_init(find).as_ref().map_err(Error::clone)
    }
}
