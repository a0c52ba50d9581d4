//! A class's fields: those that it declares, then those that `javac` adds.

use std::collections::HashSet;

use heapspec_spec::Kind;
use tree_sitter::Node;

use super::outline::{Form, Type};
use super::syntax::{Source, children, descendants, has_modifier};
use super::{Error, contended, scope::Scope};
use crate::Field;

pub(super) fn of(class: &Type, source: &Source, scope: &Scope) -> Result<Vec<Field>, Error> {
    let contended = contended::Reader::new(class, source, scope);
    let (fields, names) = Default::default();
    let mut reader = Reader { class, source, scope, contended, fields, names };
    let components = class.node.child_by_field_name("parameters").into_iter().flat_map(children);
    for member in components.chain(class.members()) {
        reader.member(member)?;
    }
    if class.form == Form::Enum {
        reader.add_synthetic("$VALUES".into(), Kind::Ref, true);
    }
    if class.form != Form::Interface && asserts(class) {
        reader.add_synthetic("$assertionsDisabled".into(), Kind::Boolean, true);
    }
    if let Some(depth) = class.outer_instances.checked_sub(1) {
        reader.add_synthetic(format!("this${depth}"), Kind::Ref, false);
    }
    Ok(reader.fields)
}

/// Whether the class's own code has an `assert`.
fn asserts(class: &Type) -> bool {
    let is_own = |node: Node| node.kind() != "class_body" && Form::of(node).is_none();
    let mut code = class.members().into_iter().flat_map(|member| descendants(member, is_own));
    code.any(|node| node.kind() == "assert_statement")
}

struct Reader<'a> {
    class: &'a Type<'a>,
    source: &'a Source<'a>,
    scope: &'a Scope<'a>,
    contended: contended::Reader<'a>,
    fields: Vec<Field>,
    names: HashSet<&'a str>,
}

impl Reader<'_> {
    fn member(&mut self, member: Node) -> Result<(), Error> {
        let variables = || children(member).filter(|it| it.kind() == "variable_declarator");
        match member.kind() {
            "field_declaration" | "constant_declaration" => {
                let is_static =
                    self.class.form == Form::Interface || has_modifier(member, "static");
                if self.class.form == Form::Record && !is_static {
                    return Err(self.source.error(member, "a record's fields go in its heading"));
                }
                self.add(member, variables(), is_static)
            }
            "enum_constant" => self.add(member, [member], true),
            // A record's components.
            "formal_parameter" => self.add(member, [member], false),
            "spread_parameter" => self.add(member, variables(), false),
            _ => Ok(()),
        }
    }

    /// Adds the `variables` of one declaration, which share its type and annotations.
    fn add<'t>(
        &mut self,
        declaration: Node,
        variables: impl IntoIterator<Item = Node<'t>>,
        is_static: bool,
    ) -> Result<(), Error> {
        // An enum's constants and a variable number of arguments have no type of their own.
        let written = declaration.child_by_field_name("type");
        let kind = written.map_or(Ok(Kind::Ref), |written| self.kind(written))?;
        let contended = self.contended.on_field(declaration)?;
        for variable in variables {
            let name = self.source.name(variable);
            if !self.names.insert(name) {
                let cause = format!("the field `{name}` is declared twice");
                return Err(self.source.error(variable, cause));
            }
            let is_array = variable.child_by_field_name("dimensions").is_some();
            let kind = if is_array { Kind::Ref } else { kind };
            self.fields.push(Field { is_static, contended, ..Field::new(name, kind) });
        }
        Ok(())
    }

    /// A name without a capital is more likely a misspelled primitive than a class, so it must be
    /// one that is in scope.
    fn kind(&self, written: Node) -> Result<Kind, Error> {
        let name = self.source.text(written);
        let is_class = || name.contains(char::is_uppercase) || self.scope.has(name, self.class);
        match (name.parse(), written.kind()) {
            (Ok(kind), _) => Ok(kind),
            (_, "void_type" | "type_identifier") if !is_class() => {
                let kinds: Vec<_> = Kind::ALL.iter().map(Kind::to_string).collect();
                let advice = format!("write a class's name, or one of {}", kinds.join(", "));
                Err(self.source.unexpected(written, &format!("is not a type: {advice}")))
            }
            _ => Ok(Kind::Ref),
        }
    }

    /// `javac` adds `$` to a name for as long as it is taken.
    fn add_synthetic(&mut self, mut name: String, kind: Kind, is_static: bool) {
        while self.names.contains(name.as_str()) {
            name.push('$');
        }
        self.fields.push(Field { is_static, ..Field::new(name, kind) });
    }
}
