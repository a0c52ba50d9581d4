//! Instances of plain classes, with the inherited fields spelt out.

use heapspec_spec::{Bytes, Kind};

use super::{ClassLayout, DataModel, Declared, DeclaredField, FieldLayout};

/// The layout of a class's instances.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstanceLayout {
    fields: Vec<FieldLayout>,
    class: ClassLayout,
}

impl InstanceLayout {
    /// The whole object, padding included (`layout.instance-size`).
    pub fn size(&self) -> Bytes {
        self.class.size()
    }

    /// Every field in declaration order, inherited ones first.
    pub fn fields(&self) -> &[FieldLayout] {
        &self.fields
    }

    /// The offsets of the reference fields, lowest first: the class's reference map.
    pub fn references(&self) -> impl Iterator<Item = Bytes> + use<> {
        let references = self.fields.iter().filter(|field| field.kind == Kind::Ref);
        let mut offsets: Vec<_> = references.map(|field| field.offset).collect();
        offsets.sort();
        offsets.into_iter()
    }
}

impl DataModel {
    /// Lays out a class that adds `declared` to the fields of `superclass`, which keep their
    /// offsets (`layout.inheritance`). For annotations, static fields and the JDK's own classes,
    /// use [`class`](Self::class).
    pub fn instance(
        &self,
        superclass: Option<&InstanceLayout>,
        declared: impl IntoIterator<Item = Kind>,
    ) -> InstanceLayout {
        let fields = declared.into_iter().map(|kind| DeclaredField::new("", kind)).collect();
        let declared = Declared { fields, ..Declared::default() };
        let class = self.class(superclass.map(|superclass| &superclass.class), &declared);
        let inherited = superclass.map_or(&[][..], InstanceLayout::fields);
        InstanceLayout { fields: [inherited, class.declared()].concat(), class }
    }
}
