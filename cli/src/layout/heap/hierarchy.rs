//! The classes of the JVM that wrote a file, to be laid out as any other JVM would.

use std::sync::Arc;

use heapspec_classes::{ContendedPackage, Declaration, LayoutId, Layouts, Library};
use heapspec_spec::{Bytes, Loader};

use super::Setting;

/// Classes are known by position, since those of several loaders may have one name.
pub(super) struct Hierarchy<'a> {
    library: &'a Library,
    /// Each with the position of its superclass.
    classes: Vec<(Arc<Declaration>, Option<usize>)>,
}

impl<'a> Hierarchy<'a> {
    pub(super) fn new(library: &'a Library) -> Self {
        Self { library, classes: Vec::new() }
    }

    /// Adds a class, and returns its position.
    pub(super) fn add(&mut self, mut class: Declaration, superclass: Option<usize>) -> usize {
        if class.loader != Loader::Application {
            // Each release marks its own classes with the annotation that it heeds.
            let on_fields = class.fields.iter_mut().flat_map(|field| &mut field.contended);
            on_fields
                .chain(&mut class.contended)
                .for_each(|it| it.package = ContendedPackage::Either);
        }
        self.classes.push((Arc::new(class), superclass));
        self.classes.len() - 1
    }

    pub(super) fn sizes(&self, setting: &Setting) -> Sizes<'_> {
        let layouts = Layouts::new(self.library, setting.profile, setting.model);
        Sizes { hierarchy: self, layouts, defined: vec![None; self.classes.len()] }
    }
}

/// The sizes in one setting. A class is laid out when it is first asked for.
pub(super) struct Sizes<'a> {
    hierarchy: &'a Hierarchy<'a>,
    layouts: Layouts<'a>,
    defined: Vec<Option<LayoutId>>,
}

impl Sizes<'_> {
    pub(super) fn instance(&mut self, class: usize) -> Bytes {
        let id = self.define(class);
        self.layouts[id].size()
    }

    /// The class's `java.lang.Class` object, which holds its static fields.
    pub(super) fn mirror(&mut self, class: usize) -> anyhow::Result<Bytes> {
        let id = self.define(class);
        Ok(self.layouts.mirror(id)?.size)
    }

    /// The mirror of a class without static fields.
    pub(super) fn bare_mirror(&mut self) -> anyhow::Result<Bytes> {
        let id = self.layouts.define(Declaration::new("void").into(), None);
        Ok(self.layouts.mirror(id)?.size)
    }

    fn define(&mut self, class: usize) -> LayoutId {
        if let Some(id) = self.defined[class] {
            return id;
        }
        let (declaration, superclass) = &self.hierarchy.classes[class];
        let superclass = superclass.map(|it| self.define(it));
        *self.defined[class].insert(self.layouts.define(declaration.clone(), superclass))
    }
}
