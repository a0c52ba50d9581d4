//! Which class a name stands for, by Java's rules of scope.

use std::{collections::HashMap, iter};

use heapspec_spec::Profile;

use super::outline::{Outline, Type};
use crate::Library;

/// What a snippet sees besides `java.lang`, if it has neither a package nor imports.
const SNIPPET_IMPORTS: [&str; 6] = [
    "java.io",
    "java.lang.ref",
    "java.util",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.util.concurrent.locks",
];

/// How many supertypes are searched for a member type. This also ends a cycle.
const MAX_SUPERTYPES: usize = 64;

pub(super) struct Scope<'a> {
    outline: &'a Outline<'a>,
    library: &'a Library,
    /// What each single import makes of its last name.
    imported: HashMap<&'a str, String>,
    /// How the binary names start that are imported on demand: `java.util.`, `java.util.Map$`.
    prefixes: Vec<String>,
    /// The direct supertypes of the outline's types.
    supertypes: HashMap<&'a str, Vec<String>>,
}

impl<'a> Scope<'a> {
    pub(super) fn new(outline: &'a Outline, library: &'a Library) -> Self {
        let (imported, supertypes) = Default::default();
        let mut scope = Self { outline, library, imported, prefixes: Vec::new(), supertypes };
        let Outline { package, single_imports, wildcard_imports, .. } = outline;
        let import = |path: &Vec<&'a str>| Some((*path.last()?, scope.qualified(path)));
        scope.imported = single_imports.iter().filter_map(import).collect();
        // What comes before the `*` is a package or a class.
        let prefixes = |path: &Vec<_>| [path.join(".") + ".", scope.qualified(path) + "$"];
        let prefixes = wildcard_imports.iter().flat_map(prefixes);
        scope.prefixes = prefixes.chain(["java.lang.".into()]).collect();
        if package.is_empty() && single_imports.is_empty() && wildcard_imports.is_empty() {
            scope.prefixes.extend(SNIPPET_IMPORTS.map(|package| format!("{package}.")));
        }
        // Twice, since a name may be inherited through a class that is declared further down.
        for class in outline.types.iter().chain(&outline.types) {
            let written = class.superclass.iter().chain(&class.interfaces).take(MAX_SUPERTYPES);
            let resolved = written.map(|path| scope.resolve(path, scope.enclosing(class)));
            scope.supertypes.insert(&class.name, resolved.collect());
        }
        scope
    }

    /// The binary name of the class after `extends`.
    pub(super) fn superclass(&self, class: &Type) -> Option<String> {
        class.superclass.as_ref().and(self.supertypes[class.name.as_str()].first().cloned())
    }

    /// Whether `name` is a type or a type variable in the body of `class`.
    pub(super) fn has(&self, name: &str, class: &Type) -> bool {
        self.outwards(Some(class)).any(|it| it.type_parameters.contains(&name))
            || self.simple(name, Some(class)).is_some()
    }

    /// The binary name for a simple one in the body of a class, or outside of all.
    pub(super) fn simple(&self, name: &str, within: Option<&Type>) -> Option<String> {
        let mut candidates = iter::once(self.outline.in_package(name)).chain(self.on_demand(name));
        (self.outwards(within).find_map(|class| self.member(&class.name, name)))
            .or_else(|| self.imported.get(name).cloned())
            .or_else(|| candidates.find(|candidate| self.exists(candidate)))
    }

    /// The binary names that the wildcard imports would give `name`, whether or not they exist.
    pub(super) fn on_demand(&self, name: &str) -> impl Iterator<Item = String> {
        self.prefixes.iter().map(move |prefix| format!("{prefix}{name}"))
    }

    /// A class that is nowhere to be found is taken to be in this package, and is missed later.
    fn resolve(&self, path: &[&str], within: Option<&Type>) -> String {
        let [first, members @ ..] = path else { return String::new() };
        match self.simple(first, within) {
            Some(class) => self.nested(class, members),
            None if members.is_empty() || is_capitalized(first) => {
                self.nested(self.outline.in_package(first), members)
            }
            None => self.qualified(path),
        }
    }

    /// The binary name for one that starts with its package. Where no class of that name is known,
    /// the package ends before the first capital.
    fn qualified(&self, path: &[&str]) -> String {
        let top_level = (1..path.len())
            .find(|&last| self.exists(&path[..=last].join(".")))
            .or_else(|| path.iter().position(|name| is_capitalized(name)));
        let (class, members) = path.split_at(top_level.map_or(path.len(), |last| last + 1));
        self.nested(class.join("."), members)
    }

    fn nested(&self, class: String, members: &[&str]) -> String {
        members.iter().fold(class, |class, name| {
            self.member(&class, name).unwrap_or_else(|| format!("{class}${name}"))
        })
    }

    /// The member type called `name` that `class` declares or inherits.
    fn member(&self, class: &str, name: &str) -> Option<String> {
        let mut owners = vec![class.to_owned()];
        for next in 0..MAX_SUPERTYPES {
            let member = format!("{}${name}", owners.get(next)?);
            if self.exists(&member) {
                return Some(member);
            }
            owners.extend(self.supertypes_of(&owners[next]));
        }
        None
    }

    /// The library knows a class's superclass, but not its interfaces.
    fn supertypes_of(&self, class: &str) -> Vec<String> {
        self.supertypes.get(class).cloned().unwrap_or_else(|| {
            let mut newest_first = Profile::ALL.iter().rev();
            let found = newest_first.find_map(|&profile| self.library.find(class, profile).ok()?);
            found.and_then(|it| it.superclass.clone()).into_iter().collect()
        })
    }

    fn exists(&self, class: &str) -> bool {
        self.outline.names.contains(class) || self.library.knows(class)
    }

    fn enclosing(&self, class: &Type) -> Option<&'a Type<'a>> {
        class.enclosing.map(|position| &self.outline.types[position])
    }

    fn outwards<'t>(&'t self, class: Option<&'t Type>) -> impl Iterator<Item = &'t Type<'t>> {
        iter::successors(class, |class| self.enclosing(class))
    }
}

fn is_capitalized(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}
