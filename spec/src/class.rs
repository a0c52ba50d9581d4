//! Classes: what an object holds, with nothing said about where.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// The type of a field or an array element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, VariantArray, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "these are Java's types")]
pub enum Kind {
    Boolean,
    Byte,
    Char,
    Short,
    Int,
    Float,
    Long,
    Double,
    Ref,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// A primitive's width in bytes. That of a reference is the heap's choice.
    pub const fn width(self) -> Option<u32> {
        match self {
            Self::Boolean | Self::Byte => Some(1),
            Self::Char | Self::Short => Some(2),
            Self::Int | Self::Float => Some(4),
            Self::Long | Self::Double => Some(8),
            Self::Ref => None,
        }
    }
}

/// A class's number: classes count from 0 in the order of their definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ClassId(pub u32);

impl ClassId {
    /// The number as an index into a table of classes.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which of a JVM's class loaders defines a class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Loader {
    /// The loader of the class path, or any that a program makes.
    #[default]
    Application,
    /// The loader of the JDK's outer modules. Up to jdk8 it is called the extension loader.
    Platform,
    /// The JVM's own loader, which defines `java.lang` and the rest of the core.
    Boot,
}

/// A field of an instance class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Field {
    /// Its name: any text. A subclass may reuse the name of an inherited field.
    pub name: String,
    /// Its type.
    pub kind: Kind,
    /// The group of its `@Contended`, if it has one: 0 if that names none. Groups are numbered in the
    /// order that their names have in the constant pool.
    #[serde(default, skip_serializing_if = "is_default")]
    pub contended: Option<u32>,
}

impl Field {
    /// A field called `name`.
    pub fn new(name: impl Into<String>, kind: Kind) -> Self {
        Self { name: name.into(), kind, contended: None }
    }
}

/// An instance class or an array class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Class {
    /// Its number.
    pub id: ClassId,
    /// Its name: any text.
    pub name: String,
    /// The element type, if it is an array class. An array class has no fields.
    pub element: Option<Kind>,
    /// The superclass, which is always defined first.
    pub extends: Option<ClassId>,
    /// Every field in declaration order, inherited ones first.
    pub fields: Vec<Field>,
    /// How many of `fields` are inherited.
    pub inherited: usize,
    /// Its own static fields, in declaration order. This and all that follow, and `@Contended` on a
    /// field, are only for a heap with [`Trait::Java`](crate::Trait::Java).
    #[serde(default, skip_serializing_if = "is_default")]
    pub statics: Vec<Field>,
    /// Whether the class itself is annotated `@Contended`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_contended: bool,
    /// Whether only its subclasses can have instances.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_abstract: bool,
    /// Whether it is the JDK's own class of this binary name, with its instance fields listed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_jdk: bool,
    /// The loader that defines it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub loader: Loader,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Class {
    /// An instance class that adds `declared` to the fields of its superclass.
    pub fn instance(
        id: ClassId,
        name: impl Into<String>,
        superclass: Option<&Class>,
        declared: impl IntoIterator<Item = Field>,
    ) -> Self {
        let mut fields = superclass.map(|class| class.fields.clone()).unwrap_or_default();
        let inherited = fields.len();
        fields.extend(declared);
        let extends = superclass.map(|class| class.id);
        Self {
            id,
            name: name.into(),
            element: None,
            extends,
            fields,
            inherited,
            statics: Vec::new(),
            is_contended: false,
            is_abstract: false,
            is_jdk: false,
            loader: Loader::Application,
        }
    }

    /// The class of all arrays of `element`.
    pub fn array(id: ClassId, element: Kind) -> Self {
        Self { element: Some(element), ..Self::instance(id, format!("{element}[]"), None, []) }
    }

    /// The fields that the class itself declares.
    pub fn declared(&self) -> &[Field] {
        self.fields.get(self.inherited..).unwrap_or_default()
    }

    /// Whether the class, or a field that it declares, is annotated `@Contended`.
    pub fn has_contended(&self) -> bool {
        self.is_contended
            || self.declared().iter().chain(&self.statics).any(|it| it.contended.is_some())
    }

    /// The type of slot `index`: an element of an array, or a position in [`fields`](Self::fields).
    ///
    /// # Panics
    /// If an instance class has no such field.
    pub fn kind(&self, index: u32) -> Kind {
        self.element.unwrap_or_else(|| self.fields[index as usize].kind)
    }

    /// The number of slots in an object of this class that was allocated with `length`.
    pub fn slots(&self, length: u32) -> u32 {
        if self.element.is_some() { length } else { self.fields.len() as u32 }
    }
}
