//! A case's classes. Each is laid out, or made known to the heap, only when that is first needed.

use heapspec_reference::{
    self as reference, Heap, Mutator, Object,
    layout::{ClassLayout, DataModel, FieldLayout},
};
use heapspec_spec::{Bytes, Class, ClassId, Error, Kind, Layout, Result};

use crate::access::failure;

#[derive(Default)]
pub(crate) struct Classes {
    declared: Vec<Class>,
    /// As many of `declared` as the heap has been told of.
    defined: Vec<Defined>,
    /// The subclasses that loaders have defined.
    pub(crate) loaded: Vec<reference::Class>,
    /// As many of `declared` as have been measured, each with the offsets of all its instance fields.
    layouts: Vec<(ClassLayout, Vec<Bytes>)>,
}

/// A class as the heap knows it.
#[derive(Clone)]
pub(crate) enum Defined {
    Instance(reference::Class),
    Array(Kind),
}

impl Defined {
    pub(crate) fn allocate<'m>(
        &self,
        mutator: &'m mut Mutator,
        length: u32,
    ) -> reference::Result<Object<'m>> {
        match self {
            Self::Instance(class) => mutator.allocate(class),
            Self::Array(element) => mutator.allocate_array(*element, length),
        }
    }
}

impl Classes {
    pub(crate) fn declare(&mut self, class: &Class) -> Result<()> {
        if class.id.index() != self.declared.len() || class.extends.is_some_and(|it| it >= class.id)
        {
            return Err(Error::Failed(format!("class {} is defined out of order", class.id.0)));
        }
        self.declared.push(class.clone());
        Ok(())
    }

    /// A class to allocate with, once the heap knows it and all before it.
    pub(crate) fn define(&mut self, heap: &Heap, id: ClassId) -> Result<Defined> {
        let Self { declared, defined, .. } = self;
        for class in &declared[defined.len()..] {
            if class.is_jdk || class.has_contended() {
                let why =
                    "the runtime allocates beside no class of the JDK, and none with @Contended";
                return Err(Error::Unsupported(why.into()));
            }
            let superclass = class.extends.and_then(|id| match &defined[id.index()] {
                Defined::Instance(superclass) => Some(superclass),
                Defined::Array(_) => None,
            });
            defined.push(match class.element {
                Some(element) => Defined::Array(element),
                None => Defined::Instance(heap.define(superclass, kinds(class)).map_err(failure)?),
            });
        }
        defined.get(id.index()).cloned().ok_or_else(|| undefined(id))
    }

    /// A layout, which needs no heap.
    pub(crate) fn measure(
        &mut self,
        model: &DataModel,
        id: ClassId,
        length: u32,
    ) -> Result<Layout> {
        let Self { declared, layouts, .. } = self;
        let class = declared.get(id.index()).ok_or_else(|| undefined(id))?;
        let mut layout = Layout::default();
        if let Some(array) = class.element.map(|element| model.array(element)) {
            (layout.size, layout.base) = (Some(array.size(length)), Some(array.base()));
            return Ok(layout);
        }
        for class in &declared[layouts.len()..] {
            let superclass = class.extends.map(|id| &layouts[id.index()]);
            let own = model.class(superclass.map(|(layout, _)| layout), &class.into());
            let mut all = superclass.map(|(_, all)| all.clone()).unwrap_or_default();
            all.extend(offsets(&own.declared()[..class.declared().len()]));
            layouts.push((own, all));
        }
        let (own, all) = &layouts[id.index()];
        layout.size = (!class.is_abstract).then(|| own.size());
        layout.offsets.clone_from(all);
        layout.statics = offsets(&own.declared()[class.declared().len()..]).collect();
        layout.statics_size = (!class.statics.is_empty()).then(|| model.statics_size(own));
        Ok(layout)
    }
}

fn offsets(fields: &[FieldLayout]) -> impl Iterator<Item = Bytes> {
    fields.iter().map(|field| field.offset)
}

fn kinds(class: &Class) -> impl Iterator<Item = Kind> {
    class.declared().iter().map(|field| field.kind)
}

fn undefined(class: ClassId) -> Error {
    Error::Failed(format!("class {} is not defined", class.0))
}
