//! `@Contended`, the one annotation that changes a layout.

use std::collections::HashMap;

use tree_sitter::Node;

use super::syntax::{Source, children, is_annotation, modifiers};
use super::{Error, outline::Type, scope::Scope};
use crate::{Contended, ContendedPackage};

/// Reads the annotations of one class, and numbers its groups.
pub(super) struct Reader<'a> {
    class: &'a Type<'a>,
    source: &'a Source<'a>,
    scope: &'a Scope<'a>,
    groups: HashMap<&'a str, u32>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(class: &'a Type, source: &'a Source, scope: &'a Scope) -> Self {
        Self { class, source, scope, groups: HashMap::new() }
    }

    pub(super) fn on_class(&self) -> Option<Contended> {
        self.find(self.class.node).map(|(_, package)| Contended { package, group: 0 })
    }

    pub(super) fn on_field(&mut self, declaration: Node) -> Result<Option<Contended>, Error> {
        let Some((annotation, package)) = self.find(declaration) else { return Ok(None) };
        let next = self.groups.len() as u32 + 1;
        let group = match self.group(annotation)? {
            "" => 0,
            name => *self.groups.entry(name).or_insert(next),
        };
        Ok(Some(Contended { package, group }))
    }

    fn find<'t>(&self, declaration: Node<'t>) -> Option<(Node<'t>, ContendedPackage)> {
        let mut annotations = modifiers(declaration).into_iter().filter(|it| is_annotation(*it));
        annotations.find_map(|it| Some((it, self.package(it.child_by_field_name("name")?)?)))
    }

    fn package(&self, name: Node) -> Option<ContendedPackage> {
        let path = self.source.path(name);
        let [name @ "Contended"] = path[..] else { return ContendedPackage::of(&path.join(".")) };
        let imported = self.scope.on_demand(name).find_map(|it| ContendedPackage::of(&it));
        match self.scope.simple(name, Some(self.class)) {
            Some(class) => ContendedPackage::of(&class),
            None => imported.or(Some(ContendedPackage::Either)),
        }
    }

    /// The name in `@Contended("name")` or `@Contended(value = "name")`.
    fn group(&self, annotation: Node) -> Result<&'a str, Error> {
        let arguments = annotation.child_by_field_name("arguments");
        let Some(argument) = arguments.and_then(|list| children(list).next()) else {
            return Ok("");
        };
        let value = argument.child_by_field_name("value").unwrap_or(argument);
        let name = self.source.text(value).strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        name.filter(|name| !name.contains(['"', '\\'])).ok_or_else(|| {
            self.source.unexpected(value, "is not worked out: write the group as a plain string")
        })
    }
}
