//! Rustdoc's types and generics, written as Rust that compiles outside their crate.
//!
//! Each function gives `None` for what cannot be named from there.

use std::collections::HashMap;

use rustdoc_types::{
    AssocItemConstraint, AssocItemConstraintKind, Crate, GenericArg, GenericArgs, GenericBound,
    GenericParamDef, GenericParamDefKind, Generics, Path, Term, TraitBoundModifier, Type,
    WherePredicate,
};

/// For the path at which an item is defined, one by which a user can reach it.
pub(super) type PublicPaths = HashMap<Vec<String>, String>;

#[derive(Clone, Copy)]
pub(super) struct Syntax<'a> {
    pub(super) library: &'a Crate,
    pub(super) public: &'a PublicPaths,
    /// What `Self` stands for.
    pub(super) this: &'a str,
    /// What an elided lifetime stands for.
    pub(super) elided: &'a str,
}

pub(super) fn joined(parts: impl IntoIterator<Item = Option<String>>, by: &str) -> Option<String> {
    Some(parts.into_iter().collect::<Option<Vec<_>>>()?.join(by))
}

impl Syntax<'_> {
    pub(super) fn of_type(self, of: &Type) -> Option<String> {
        let list = |types: &[Type]| joined(types.iter().map(|it| self.of_type(it)), ",");
        Some(match of {
            Type::ResolvedPath(path) => self.path(path)?,
            Type::Generic(name) if name == "Self" => self.this.into(),
            Type::Generic(name) | Type::Primitive(name) => name.clone(),
            Type::Tuple(types) if types.is_empty() => "()".into(),
            Type::Tuple(types) => format!("({},)", list(types)?),
            Type::Slice(element) => format!("[{}]", self.of_type(element)?),
            Type::Array { type_, len } => format!("[{}; {len}]", self.of_type(type_)?),
            Type::ImplTrait(bounds) => format!("(impl {})", self.bounds(bounds)?),
            Type::DynTrait(object) => {
                let traits = object.traits.iter().map(|it| self.path(&it.trait_));
                format!("(dyn {})", joined(traits.chain(object.lifetime.clone().map(Some)), "+")?)
            }
            Type::BorrowedRef { lifetime, is_mutable, type_ } => {
                let lifetime = self.lifetime(lifetime.as_deref().unwrap_or("'_"));
                format!(
                    "&{lifetime} {}{}",
                    if *is_mutable { "mut " } else { "" },
                    self.of_type(type_)?
                )
            }
            Type::QualifiedPath { name, self_type, .. } => {
                format!("{}::{name}", self.of_type(self_type)?)
            }
            _ => return None,
        })
    }

    fn lifetime(self, name: &str) -> String {
        if name == "'_" { self.elided } else { name }.into()
    }

    pub(super) fn path(self, path: &Path) -> Option<String> {
        let defined = &self.library.paths.get(&path.id)?.path;
        let name = match &defined.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["std" | "core" | "alloc", module, .., name] => format!("std::{module}::{name}"),
            ["serde_core", .., name] => format!("serde::{name}"),
            [library, .., name] if !library.starts_with("heapspec") => format!("{library}::{name}"),
            _ => self.public.get(defined)?.clone(),
        };
        Some(name + &path.args.as_deref().map_or(Some(String::new()), |it| self.arguments(it))?)
    }

    fn arguments(self, arguments: &GenericArgs) -> Option<String> {
        match arguments {
            GenericArgs::AngleBracketed { args, constraints } => {
                let arguments = args.iter().map(|argument| match argument {
                    GenericArg::Lifetime(name) => Some(self.lifetime(name)),
                    GenericArg::Type(of) => self.of_type(of),
                    GenericArg::Const(constant) => Some(constant.expr.clone()),
                    GenericArg::Infer => None,
                });
                let constraints = constraints.iter().map(|it| self.constraint(it));
                Some(format!("<{}>", joined(arguments.chain(constraints), ",")?))
            }
            GenericArgs::Parenthesized { inputs, output } => {
                // These have elided lifetimes of their own.
                let inner = Self { elided: "'_", ..self };
                let output = output.as_ref().map_or(Some("()".into()), |it| inner.of_type(it))?;
                let inputs = joined(inputs.iter().map(|it| inner.of_type(it)), ",")?;
                Some(format!("({inputs}) -> {output}"))
            }
            GenericArgs::ReturnTypeNotation => None,
        }
    }

    fn constraint(
        self,
        AssocItemConstraint { name, binding, .. }: &AssocItemConstraint,
    ) -> Option<String> {
        match binding {
            AssocItemConstraintKind::Equality(Term::Type(of)) => {
                Some(format!("{name} = {}", self.of_type(of)?))
            }
            AssocItemConstraintKind::Constraint(bounds) => {
                Some(format!("{name}: {}", self.bounds(bounds)?))
            }
            AssocItemConstraintKind::Equality(Term::Constant(_)) => None,
        }
    }

    fn bounds(self, bounds: &[GenericBound]) -> Option<String> {
        let bound = |bound: &GenericBound| match bound {
            GenericBound::TraitBound { trait_, generic_params, modifier } => {
                let binder = joined(generic_params.iter().map(|it| self.parameter(it)), ",")?;
                let prefix = match modifier {
                    TraitBoundModifier::Maybe => "?".into(),
                    _ => format!("for<{binder}> "),
                };
                Some(prefix + &self.path(trait_)?)
            }
            GenericBound::Outlives(name) => Some(self.lifetime(name)),
            GenericBound::Use(_) => Some("Sized".into()),
        };
        joined(bounds.iter().map(bound), "+")
    }

    fn parameter(self, GenericParamDef { name, kind }: &GenericParamDef) -> Option<String> {
        Some(match kind {
            GenericParamDefKind::Lifetime { outlives } if outlives.is_empty() => name.clone(),
            GenericParamDefKind::Lifetime { outlives } => format!("{name}: {}", outlives.join("+")),
            GenericParamDefKind::Type { bounds, .. } => format!("{name}: {}", self.bounds(bounds)?),
            GenericParamDefKind::Const { type_, .. } => {
                format!("const {name}: {}", self.of_type(type_)?)
            }
        })
    }

    /// The parameters of all the generics, lifetimes first, and their `where` clause.
    pub(super) fn generics(self, all: &[&Generics]) -> Option<(String, String)> {
        let mut parameters: Vec<_> = all.iter().flat_map(|it| &it.params).collect();
        parameters.retain(|it| !it.name.starts_with("impl "));
        parameters.sort_by_key(|it| !it.name.starts_with('\''));
        let predicates = all.iter().flat_map(|it| &it.where_predicates).map(|it| match it {
            WherePredicate::BoundPredicate { type_, bounds, .. } => {
                Some(format!("{}: {}", self.of_type(type_)?, self.bounds(bounds)?))
            }
            _ => None,
        });
        let parameters = joined(parameters.into_iter().map(|it| self.parameter(it)), ",")?;
        Some((parameters, format!("where {}", joined(predicates, ",")?)))
    }
}
