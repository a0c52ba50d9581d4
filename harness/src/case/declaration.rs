//! One of a case's `classes`, as it is written.

use std::collections::HashMap;

use heapspec_spec::{Class, ClassId, Field, Kind, Loader};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::yaml::{Invalid, Placed, unknown};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Declaration {
    /// The type of each field, in declaration order.
    #[serde(default)]
    fields: IndexMap<String, Kind>,
    /// The superclass.
    pub(super) extends: Option<Placed<String>>,
    /// The type of each static field, in declaration order.
    statics: Option<Box<IndexMap<String, Kind>>>,
    /// Whether the class is annotated `@Contended`.
    #[serde(default)]
    contended: bool,
    /// The fields that are annotated `@Contended`, with no group.
    #[serde(default)]
    contended_fields: Vec<String>,
    /// The fields of each group of `@Contended`, with the groups in the order of the constant pool.
    contended_groups: Option<Box<IndexMap<String, Vec<String>>>>,
    /// Whether only its subclasses can have instances.
    #[serde(default)]
    r#abstract: bool,
    /// Whether it is the JDK's own class of this binary name, with its instance fields listed.
    #[serde(default)]
    jdk: bool,
    /// The loader that defines it: `boot` for a class of the JDK, and otherwise `application`.
    loader: Option<Loader>,
}

impl Declaration {
    /// Whether it says more than a heap without the trait `java` is told.
    pub(super) fn needs_java(&self) -> bool {
        self.contended
            || self.r#abstract
            || self.jdk
            || self.loader.is_some()
            || self.statics.is_some()
            || self.contended_groups.is_some()
            || !self.contended_fields.is_empty()
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        let marks = |it: &Self| (it.contended, it.r#abstract, it.jdk, it.loader);
        self.fields.iter().eq(&other.fields)
            && self.extends.as_deref() == other.extends.as_deref()
            && self.statics().eq(other.statics())
            && self.groups().eq(other.groups())
            && marks(self) == marks(other)
    }

    pub(super) fn class(
        &self,
        id: ClassId,
        name: &str,
        superclass: Option<&Class>,
    ) -> Result<Class, Invalid> {
        let mut groups = HashMap::new();
        for (field, group) in self.groups() {
            if !self.fields.contains_key(field)
                && self.statics.as_ref().is_none_or(|it| !it.contains_key(field))
            {
                let names = self.fields.keys().chain(self.statics().map(|(name, _)| name));
                return Err(unknown(&format!("field of `{name}`:"), field, names));
            } else if groups.insert(field, group).is_some() {
                return Err(Invalid::new(format_args!("`{field}` is contended twice")));
            }
        }
        let field = |(name, &kind): (&String, &Kind)| {
            let mut field = Field::new(name, kind);
            field.contended = groups.get(name).copied();
            field
        };
        let mut class = Class::instance(id, name, superclass, self.fields.iter().map(field));
        class.statics = self.statics().map(field).collect();
        (class.is_contended, class.is_abstract, class.is_jdk) =
            (self.contended, self.r#abstract, self.jdk);
        class.loader =
            self.loader.unwrap_or(if self.jdk { Loader::Boot } else { Loader::Application });
        check(&class, superclass)
            .map(|()| class)
            .map_err(|cause| Invalid::new(format_args!("`{name}` {cause}")))
    }

    fn statics(&self) -> impl Iterator<Item = (&String, &Kind)> {
        self.statics.iter().flat_map(|statics| statics.iter())
    }

    /// Each contended field with the number of its group.
    fn groups(&self) -> impl Iterator<Item = (&String, u32)> {
        let named = self.contended_groups.iter().flat_map(|groups| groups.values());
        let all = [&self.contended_fields].into_iter().chain(named).zip(0..);
        all.flat_map(|(fields, group)| fields.iter().map(move |field| (field, group)))
    }
}

/// Refuses what no JVM could load.
fn check(class: &Class, superclass: Option<&Class>) -> Result<(), &'static str> {
    let distance_from_boot = |class: &Class| match class.loader {
        Loader::Boot => 0,
        Loader::Platform => 1,
        _ => 2,
    };
    if class.is_jdk && !class.statics.is_empty() {
        Err("is a class of the JDK, so only its instance fields are listed")
    } else if class.is_jdk && superclass.is_some_and(|it| !it.is_jdk) {
        Err("is a class of the JDK, so its superclass is one too")
    } else if superclass.is_some_and(|it| distance_from_boot(it) > distance_from_boot(class)) {
        Err("has a loader that cannot see its superclass")
    } else {
        Ok(())
    }
}
