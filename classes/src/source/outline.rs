//! What a compilation unit declares: its package, its imports and its named types.

use std::collections::HashSet;

use tree_sitter::Node;

use super::Error;
use super::syntax::{Source, children, has_modifier};

/// The longest binary name, which also bounds how deep classes nest.
const MAX_NAME: usize = 1000;

// Each of the types is looked for behind each of the imports.
const MAX_TYPES: usize = 10_000;
const MAX_WILDCARD_IMPORTS: usize = 250;

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub(super) package: Vec<&'a str>,
    /// Each import that ends in a name.
    pub(super) single_imports: Vec<Vec<&'a str>>,
    /// Each that ends in `*`, without that.
    pub(super) wildcard_imports: Vec<Vec<&'a str>>,
    /// Each before those that it encloses.
    pub(super) types: Vec<Type<'a>>,
    pub(super) names: HashSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Class,
    Enum,
    Record,
    Interface,
}

pub(super) struct Type<'a> {
    pub(super) node: Node<'a>,
    pub(super) form: Form,
    /// Its binary name.
    pub(super) name: String,
    /// The position of the type that it is a member of.
    pub(super) enclosing: Option<usize>,
    /// How many enclosing instances each of its own has: none, unless it is an inner class.
    pub(super) outer_instances: usize,
    pub(super) type_parameters: Vec<&'a str>,
    pub(super) superclass: Option<Vec<&'a str>>,
    pub(super) interfaces: Vec<Vec<&'a str>>,
}

pub(super) fn of<'a>(source: &'a Source) -> Result<Outline<'a>, Error> {
    let mut outline = Outline::default();
    for node in children(source.root()) {
        match (node.kind(), Form::of(node)) {
            (_, Some(form)) => outline.add(node, form, None, source)?,
            ("package_declaration", _)
                if outline.package.is_empty() && outline.types.is_empty() =>
            {
                outline.package = path(node, source)?;
            }
            ("import_declaration", _) if children(node).any(|it| it.kind() == "asterisk") => {
                outline.wildcard_imports.push(path(node, source)?);
                let count = outline.wildcard_imports.len();
                source.limit(node, count, MAX_WILDCARD_IMPORTS, "imports with `*` in a source")?;
            }
            ("import_declaration", _) => outline.single_imports.push(path(node, source)?),
            _ => return Err(source.unexpected(node, "is outside of any class")),
        }
    }
    Ok(outline)
}

impl<'a> Outline<'a> {
    /// The binary name of a top-level class of this package.
    pub(super) fn in_package(&self, name: &str) -> String {
        [&self.package[..], &[name]].concat().join(".")
    }

    /// Adds a type and its member types.
    fn add(
        &mut self,
        node: Node<'a>,
        form: Form,
        enclosing: Option<usize>,
        source: &'a Source,
    ) -> Result<(), Error> {
        let outer = enclosing.map(|position| &self.types[position]);
        let name = match outer {
            Some(outer) => format!("{}${}", outer.name, source.name(node)),
            None => self.in_package(source.name(node)),
        };
        source.limit(node, name.len(), MAX_NAME, "bytes in a name")?;
        source.limit(node, self.types.len() + 1, MAX_TYPES, "classes in a source")?;
        if !self.names.insert(name.clone()) {
            return Err(source.error(node, format!("the class `{name}` is declared twice")));
        }
        let is_static = form != Form::Class || has_modifier(node, "static");
        let outer = outer.filter(|outer| !is_static && outer.form != Form::Interface);
        let parts = |kinds: &'static [&str]| {
            children(node).filter(|it| kinds.contains(&it.kind())).flat_map(children)
        };
        let interfaces = parts(&["super_interfaces", "extends_interfaces"]).flat_map(children);
        let parameters =
            parts(&["type_parameters"]).flat_map(|it| source.path(it).first().copied());
        let position = self.types.len();
        self.types.push(Type {
            node,
            form,
            name,
            enclosing,
            outer_instances: outer.map_or(0, |outer| outer.outer_instances + 1),
            type_parameters: parameters.collect(),
            superclass: parts(&["superclass"]).next().map(|it| path(it, source)).transpose()?,
            interfaces: interfaces.map(|it| path(it, source)).collect::<Result<_, _>>()?,
        });
        if let Some(superclass) = parts(&["superclass"]).next().filter(|it| !names_a_class(*it)) {
            return Err(source.unexpected(superclass, "cannot be extended"));
        }
        for member in self.types[position].members() {
            Form::of(member)
                .map_or(Ok(()), |form| self.add(member, form, Some(position), source))?;
        }
        Ok(())
    }
}

fn path<'a>(name: Node, source: &'a Source) -> Result<Vec<&'a str>, Error> {
    let path = source.path(name);
    source.limit(name, path.join(".").len(), MAX_NAME, "bytes in a name").map(|()| path)
}

fn names_a_class(node: Node) -> bool {
    ["type_identifier", "scoped_type_identifier", "generic_type", "annotated_type"]
        .contains(&node.kind())
}

impl<'a> Type<'a> {
    /// All that its body declares, an enum's constants included.
    pub(super) fn members(&self) -> Vec<Node<'a>> {
        let unpack = |member: Node<'a>| match member.kind() {
            "enum_body_declarations" => children(member).collect(),
            _ => vec![member],
        };
        let body = self.node.child_by_field_name("body");
        body.into_iter().flat_map(children).flat_map(unpack).collect()
    }
}

impl Form {
    pub(super) fn of(node: Node) -> Option<Self> {
        match node.kind() {
            "class_declaration" => Some(Self::Class),
            "enum_declaration" => Some(Self::Enum),
            "record_declaration" => Some(Self::Record),
            "interface_declaration" | "annotation_type_declaration" => Some(Self::Interface),
            _ => None,
        }
    }
}
