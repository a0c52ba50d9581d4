//! A case's classes. Each is laid out, or made known to the heap, only when that is first needed.

use heapspec_reference::{
    self as reference, Heap, Mutator, Object,
    layout::{DataModel, InstanceLayout},
};
use heapspec_spec::{Class, ClassId, Error, Kind, Layout, Result};

use crate::failure;

#[derive(Default)]
pub(crate) struct Classes {
    declared: Vec<Class>,
    /// As many of `declared` as the heap has been told of.
    defined: Vec<Defined>,
    /// The fields of as many of `declared` as have been measured.
    layouts: Vec<InstanceLayout>,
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
            layouts
                .push(model.instance(class.extends.map(|id| &layouts[id.index()]), kinds(class)));
        }
        let instance = &layouts[id.index()];
        layout.size = Some(instance.size());
        layout.offsets = instance.fields().iter().map(|field| field.offset).collect();
        Ok(layout)
    }
}

fn kinds(class: &Class) -> impl Iterator<Item = Kind> {
    class.declared().iter().map(|field| field.kind)
}

fn undefined(class: ClassId) -> Error {
    Error::Failed(format!("class {} is not defined", class.0))
}
