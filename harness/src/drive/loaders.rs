//! The steps on loaders, their classes, and interned strings.

use std::collections::BTreeMap;

use heapspec_spec::{Bytes, ClassId, protocol::Request};

use super::{
    Driver, Result,
    check::Check,
    links::{Link, Role},
    model::{ObjectId, Root, Shape},
    sample::Coverage,
};
use crate::yaml::Invalid;

impl<'a> Driver<'a> {
    pub(super) fn new_loader(&mut self, name: &'a str) -> Result {
        let role = Role::Loader { mirrors: BTreeMap::new() };
        let loader = self.new_opaque(role, |into| Request::NewLoader { into })?;
        self.bind(name, loader)
    }

    /// Gives the mirror, unless the metaspace is to be `exhausted`.
    pub(super) fn load_class(
        &mut self,
        (class, loader): (&str, &str),
        metadata: Bytes,
        exhausted: bool,
    ) -> Result<Option<Root>> {
        let (loader, class, None) = self.loaded(class, loader)? else {
            Err(Invalid::new(format_args!("`{loader}` has loaded `{class}` already")))?
        };
        let request = |into| Request::LoadClass { loader: loader.handle, class, metadata, into };
        if exhausted {
            self.in_vain(|driver, into| driver.send(request(into), Check::MetaspaceExhausted))?;
            return self.check_null_link(loader, Link::Loaded(class)).map(|()| None);
        }
        let role = Role::Mirror { loader: loader.object, extends: class, target: None };
        let mirror = self.new_opaque(role, request)?;
        if let Some(Role::Loader { mirrors }) = self.model.links.roles.get_mut(&loader.object) {
            mirrors.insert(class, mirror.object);
        }
        self.check_null_link(mirror, Link::Static).map(|()| Some(mirror))
    }

    pub(super) fn find_class(&mut self, class: &str, loader: &str) -> Result<Root> {
        let (loader, class, Some(mirror)) = self.loaded(class, loader)? else {
            Err(Invalid::new(format_args!("`{loader}` has not loaded `{class}` at this step")))?
        };
        self.follow_link(loader, Link::Loaded(class), mirror)
    }

    /// A loader, a class, and the mirror of the one's subclass of the other.
    fn loaded(&self, class: &str, loader: &str) -> Result<(Root, ClassId, Option<ObjectId>)> {
        self.spend_on_text(class)?;
        let (loader, class) = (self.root_of("loader", loader)?, self.script.classes.named(class)?);
        match self.model.links.roles.get(&loader.object) {
            Some(Role::Loader { mirrors }) => Ok((loader, class, mirrors.get(&class).copied())),
            _ => Ok((loader, class, None)),
        }
    }

    pub(super) fn instantiate(&mut self, name: &str) -> Result<Root> {
        let (mirror, into) = (self.root(name)?, self.handles.take());
        let Some(&Role::Mirror { extends, .. }) = self.model.links.roles.get(&mirror.object) else {
            Err(Invalid::new(format_args!("`{name}` is not a mirror")))?
        };
        self.before_allocation()?;
        self.send(Request::Instantiate { mirror: mirror.handle, into }, Check::Allocated)?;
        let root = self.adopt(Shape { class: extends, length: 0 }, into, Coverage::Sample)?;
        self.model.links.roles.insert(root.object, Role::Instance { mirror: mirror.object });
        Ok(root)
    }

    pub(super) fn class_of(&mut self, name: &str) -> Result<Root> {
        let object = self.root(name)?;
        let Some(&Role::Instance { mirror }) = self.model.links.roles.get(&object.object) else {
            Err(Invalid::new(format_args!("`{name}` is not an instance of a loaded class")))?
        };
        self.follow_link(object, Link::Class, mirror)
    }

    /// A string that is still reachable must come back, which the next walk checks.
    pub(super) fn intern(&mut self, text: String) -> Result<Root> {
        self.spend_on_text(&text)?;
        let request = |into| Request::Intern { text: text.clone(), into };
        if let Some(&string) = self.model.strings.get(&text)
            && self.is_reachable(string)?
        {
            let into = self.handles.take();
            self.before_allocation()?;
            self.send(request(into), Check::Allocated)?;
            return Ok(self.handles.fill(into, string));
        }
        let string = self.new_opaque(Role::String, request)?;
        self.model.strings.insert(text, string.object);
        Ok(string)
    }
}
