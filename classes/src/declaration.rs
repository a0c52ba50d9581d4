//! A class as its class file or its source declares it, with nothing said about offsets.

use heapspec_spec::{Class, Kind, Loader};

/// The root of all classes. It has no fields.
pub const OBJECT: &str = "java.lang.Object";

/// A class's name, superclass and own fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    /// Its binary name, such as `java.util.HashMap$Node`.
    pub name: String,
    /// The binary name of its superclass, unless that is [`OBJECT`].
    pub superclass: Option<String>,
    /// Whether it can have instances of its own.
    pub category: Category,
    /// The loader that defines it.
    pub loader: Loader,
    /// The `@Contended` on the class itself, whose group means nothing.
    pub contended: Option<Contended>,
    /// Its instance and static fields, in the order of their declaration.
    pub fields: Vec<Field>,
}

impl Declaration {
    /// An application's concrete class that extends `Object` and has no fields.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            superclass: None,
            category: Category::Concrete,
            loader: Loader::Application,
            contended: None,
            fields: Vec::new(),
        }
    }

    /// One of a case's `classes`.
    pub fn of_case(class: &Class, classes: &[Class]) -> Self {
        let contended = |group| Contended { package: ContendedPackage::Either, group };
        let field = |is_static| {
            move |field: &heapspec_spec::Field| Field {
                is_static,
                contended: field.contended.map(contended),
                ..Field::new(&field.name, field.kind)
            }
        };
        let statics = class.statics.iter().map(field(true));
        Self {
            name: class.name.clone(),
            superclass: class.extends.map(|id| classes[id.index()].name.clone()),
            category: if class.is_abstract { Category::Abstract } else { Category::Concrete },
            loader: class.loader,
            contended: class.is_contended.then(|| contended(0)),
            fields: class.declared().iter().map(field(false)).chain(statics).collect(),
        }
    }
}

/// Whether a class can have instances of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// It can.
    Concrete,
    /// Only its subclasses can.
    Abstract,
    /// It has static fields at most.
    Interface,
}

/// An instance field or a static one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its name.
    pub name: String,
    /// Its type.
    pub kind: Kind,
    /// Whether it lies in the class's mirror, and not in each instance.
    pub is_static: bool,
    /// Its `@Contended`.
    pub contended: Option<Contended>,
}

impl Field {
    /// An instance field with no annotation.
    pub fn new(name: impl Into<String>, kind: Kind) -> Self {
        Self { name: name.into(), kind, is_static: false, contended: None }
    }
}

/// A `@Contended` annotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contended {
    /// Which of the two annotations of that name it is.
    pub package: ContendedPackage,
    /// 0 if it names no group. Otherwise a number for the group's name: within a class, names that
    /// come earlier in the constant pool have lower numbers.
    pub group: u32,
}

/// Where a `@Contended` comes from. A release heeds only its own (`layout.contended-enabled`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContendedPackage {
    /// `sun.misc`
    SunMisc,
    /// `jdk.internal.vm.annotation`
    JdkInternal,
    /// Whichever the release has: the text does not say, or both are present.
    Either,
}

impl ContendedPackage {
    /// The package of the annotation with this binary name, if it is a `@Contended`.
    pub fn of(annotation: &str) -> Option<Self> {
        match annotation {
            "sun.misc.Contended" => Some(Self::SunMisc),
            "jdk.internal.vm.annotation.Contended" => Some(Self::JdkInternal),
            _ => None,
        }
    }
}
