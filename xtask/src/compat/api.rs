//! A program that uses every public item of some crates, as a user could. It stops compiling if an
//! item goes, changes its type, loses a trait, or gains a field or a variant where it was exhaustive.
//! It does not mind where an item is defined, or which toolchain builds it.

use rustdoc_types::{
    Attribute, Crate, Function, Generics, Id, Impl, Item, ItemEnum, StructKind, Type, VariantKind,
};

use super::syntax::{PublicPaths, Syntax, joined};

/// Traits that rustdoc lists, and that stable Rust cannot name.
const UNSTABLE: [&str; 4] = ["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];

pub(super) fn program(libraries: &[Crate]) -> String {
    let items: Vec<_> = libraries.iter().map(|it| (it, exported(it, it.root, None))).collect();
    let mut public = PublicPaths::new();
    for (library, items) in &items {
        let defined = items.iter().filter_map(|(path, id)| Some((library.paths.get(id)?, path)));
        public.extend(defined.map(|(defined, path)| (defined.path.clone(), path.clone())));
    }
    let mut lines = vec!["#![allow(warnings)]".to_owned()];
    for (library, items) in &items {
        let syntax = Syntax { library, public: &public, this: "Self", elided: "'_" };
        for (path, id) in items {
            lines.push(format!("use {path} as _;"));
            let uses = library.index.get(id).map(|item| uses(syntax, path, item));
            lines.extend(uses.into_iter().flatten().map(|function| match function {
                Some(function) => format!("const _: () = {{ {function} }};"),
                None => format!("// A member of {path} has a type that cannot be named."),
            }));
        }
    }
    lines.join("\n") + "\n"
}

/// Each item below a module, with the path by which a user reaches it.
fn exported(library: &Crate, id: Id, parent: Option<&str>) -> Vec<(String, Id)> {
    let item = &library.index[&id];
    let (name, id) = match &item.inner {
        ItemEnum::Use(import) => (Some(&import.name), import.id.unwrap_or(id)),
        _ => (item.name.as_ref(), id),
    };
    let Some(name) = name else { return Vec::new() };
    let path = parent.map_or(name.clone(), |parent| format!("{parent}::{name}"));
    let inside = match library.index.get(&id).map(|item| &item.inner) {
        Some(ItemEnum::Module(module)) => &module.items[..],
        _ => &[],
    };
    let inside = inside.iter().flat_map(|&id| exported(library, id, Some(&path)));
    inside.chain([(path.clone(), id)]).collect()
}

/// A function for each thing that a user can do with an item.
fn uses(syntax: Syntax, path: &str, item: &Item) -> Vec<Option<String>> {
    let item_of = |id| &syntax.library.index[id];
    let (matching, impls) = match &item.inner {
        ItemEnum::Function(function) => return vec![call(syntax, path, function, &[])],
        ItemEnum::Constant { type_, .. } => return vec![constant(syntax, path, type_)],
        ItemEnum::TypeAlias(alias) => {
            let check = |to| format!("let _: {to} = it;");
            return vec![taking(
                syntax,
                path,
                &alias.generics,
                syntax.of_type(&alias.type_).map(check),
            )];
        }
        ItemEnum::Trait(definition) => {
            let this = format!("(impl {path})");
            let syntax = Syntax { this: &this, ..syntax };
            let methods = definition.items.iter().map(item_of).filter_map(|item| {
                let ItemEnum::Function(method) = &item.inner else { return None };
                Some(call(syntax, &format!("{path}::{}", item.name.as_ref()?), method, &[]))
            });
            return methods.collect();
        }
        ItemEnum::Struct(definition) => {
            let (fields, is_partial) = match &definition.kind {
                StructKind::Unit => (Vec::new(), false),
                StructKind::Tuple(fields) => {
                    (fields.iter().flatten().copied().collect(), fields.contains(&None))
                }
                StructKind::Plain { fields, has_stripped_fields } => {
                    (fields.clone(), *has_stripped_fields)
                }
            };
            let arm = arm(syntax, path, &fields, is_partial || is_open(item));
            let body = arm.map(|arm| format!("match it {{ {arm} }}"));
            (taking(syntax, path, &definition.generics, body), &definition.impls)
        }
        ItemEnum::Enum(definition) => {
            let arms = definition.variants.iter().map(item_of).map(|item| {
                let ItemEnum::Variant(variant) = &item.inner else { return None };
                let fields = match &variant.kind {
                    VariantKind::Plain => Vec::new(),
                    VariantKind::Tuple(fields) => fields.iter().flatten().copied().collect(),
                    VariantKind::Struct { fields, .. } => fields.clone(),
                };
                arm(syntax, &format!("{path}::{}", item.name.as_ref()?), &fields, is_open(item))
            });
            let rest =
                if is_open(item) || definition.has_stripped_variants { "_ => {}" } else { "" };
            let body = joined(arms, " ").map(|arms| format!("match it {{ {arms} {rest} }}"));
            (taking(syntax, path, &definition.generics, body), &definition.impls)
        }
        _ => return Vec::new(),
    };
    let members = impls.iter().flat_map(|id| match &item_of(id).inner {
        ItemEnum::Impl(block) => members(syntax, block),
        _ => Vec::new(),
    });
    members.chain([matching]).collect()
}

fn is_open(item: &Item) -> bool {
    item.attrs.contains(&Attribute::NonExhaustive)
}

/// A function that takes a value of the type at `path` as `it`.
fn taking(syntax: Syntax, path: &str, generics: &Generics, body: Option<String>) -> Option<String> {
    let (parameters, clause) = syntax.generics(&[generics])?;
    let arguments: Vec<_> = generics.params.iter().map(|it| it.name.as_str()).collect();
    Some(format!(
        "fn f<{parameters}>(it: {path}<{}>) {clause} {{ {} }}",
        arguments.join(","),
        body?
    ))
}

/// An arm of a `match` that gives the type of each field.
fn arm(syntax: Syntax, path: &str, fields: &[Id], is_open: bool) -> Option<String> {
    let (mut pattern, mut body) = (String::new(), String::new());
    for field in fields.iter().map(|id| &syntax.library.index[id]) {
        let (Some(name), ItemEnum::StructField(of)) = (&field.name, &field.inner) else { continue };
        pattern += &format!("{name}: ref _{name},");
        body += &format!("let _: Option<&{}> = Some(_{name});", syntax.of_type(of)?);
    }
    Some(format!("{path} {{ {pattern} {} }} => {{ {body} }}", if is_open { ".." } else { "" }))
}

/// The uses of an `impl` block: its trait, or else its methods and constants.
fn members(syntax: Syntax, block: &Impl) -> Vec<Option<String>> {
    let is_unstable = block.trait_.as_ref().is_some_and(|it| UNSTABLE.contains(&&*it.path));
    if block.is_negative || block.blanket_impl.is_some() || is_unstable {
        return Vec::new();
    }
    let Some(this) = &syntax.of_type(&block.for_) else { return vec![None] };
    let syntax = Syntax { this, ..syntax };
    if let Some(implemented) = &block.trait_ {
        let implemented = Syntax { elided: "'this", ..syntax }.path(implemented);
        let parts = syntax.generics(&[&block.generics]).zip(implemented);
        return vec![parts.map(|((parameters, clause), implemented)| {
            format!("fn f<'this, {parameters}>(it: {this}) -> impl {implemented} {clause} {{ it }}")
        })];
    }
    let member = |id| {
        let item = &syntax.library.index[id];
        let path = format!("<{this}>::{}", item.name.as_ref()?);
        match &item.inner {
            ItemEnum::Function(function) => call(syntax, &path, function, &[&block.generics]),
            ItemEnum::AssocConst { type_, .. } => constant(syntax, &path, type_),
            _ => None,
        }
    };
    block.items.iter().map(member).collect()
}

fn constant(syntax: Syntax, path: &str, of: &Type) -> Option<String> {
    Some(format!("fn f() {{ let _: {} = {path}; }}", syntax.of_type(of)?))
}

/// A function with the same signature, which calls it.
fn call(syntax: Syntax, path: &str, function: &Function, outer: &[&Generics]) -> Option<String> {
    let Function { sig, generics, header, .. } = function;
    let (parameters, clause) = syntax.generics(&[outer, &[generics]].concat())?;
    // A free function cannot elide a lifetime of `self`, so that is given a name.
    let this = syntax.this.replace("'_", "'this");
    let takes_self = sig.inputs.first().is_some_and(|(_, of)| *of == Type::Generic("Self".into()));
    let syntax = if takes_self { Syntax { this: &this, ..syntax } } else { syntax };
    let mut result = syntax;
    let inputs = sig.inputs.iter().enumerate().map(|(number, (name, of))| {
        let mut of = of.clone();
        if let ("self", Type::BorrowedRef { lifetime, .. }) = (name.as_str(), &mut of) {
            result.elided = "'this";
            lifetime.get_or_insert("'this".into());
        }
        Some(format!("a{number}: {}", syntax.of_type(&of)?))
    });
    let inputs = joined(inputs, ",")?;
    let output = sig.output.as_ref().map_or(Some("()".into()), |of| result.of_type(of))?;
    let arguments = joined((0..sig.inputs.len()).map(|number| Some(format!("a{number}"))), ",")?;
    let constness = if header.is_const { "const" } else { "" };
    let safety = if header.is_unsafe { "unsafe" } else { "" };
    Some(format!(
        "{constness} {safety} fn f<'this, {parameters}>({inputs}) -> {output} {clause} \
         {{ {path}({arguments}) }}"
    ))
}
