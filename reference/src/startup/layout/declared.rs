//! All that a class file says which bears on layout.

use heapspec_spec::{Class, Field, Kind, Loader};

/// A class, apart from its superclass. The default is an application's, with no fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declared<'a> {
    /// Its binary name, by which the JVM knows some classes of the boot loader.
    pub name: &'a str,
    /// The loader that defines it.
    pub loader: Loader,
    /// Whether it is abstract.
    pub is_abstract: bool,
    /// Whether the class itself is annotated `@Contended`.
    pub is_contended: bool,
    /// Its instance and static fields, in the order of their declaration.
    pub fields: Vec<DeclaredField<'a>>,
}

impl Declared<'_> {
    /// Its name, if it is one of the JVM's own classes.
    pub(super) fn boot_name(&self) -> Option<&str> {
        (self.loader == Loader::Boot).then_some(self.name)
    }
}

/// A case's class, with its instance fields before its static ones.
impl<'a> From<&'a Class> for Declared<'a> {
    fn from(class: &'a Class) -> Self {
        let field = |is_static| {
            move |&Field { ref name, kind, contended, .. }: &'a Field| DeclaredField {
                name,
                kind,
                is_static,
                contended,
            }
        };
        let statics = class.statics.iter().map(field(true));
        Self {
            name: if class.is_jdk { &class.name } else { "" },
            loader: class.loader,
            is_abstract: class.is_abstract,
            is_contended: class.is_contended,
            fields: class.declared().iter().map(field(false)).chain(statics).collect(),
        }
    }
}

/// An instance field or a static one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeclaredField<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its type.
    pub kind: Kind,
    /// Whether it lies in the class's mirror.
    pub is_static: bool,
    /// The group of its `@Contended`: 0 if that names none, and otherwise a number that rises with
    /// the position of the name in the constant pool.
    pub contended: Option<u32>,
}

impl<'a> DeclaredField<'a> {
    /// An instance field with no annotation.
    pub const fn new(name: &'a str, kind: Kind) -> Self {
        Self { name, kind, is_static: false, contended: None }
    }
}
