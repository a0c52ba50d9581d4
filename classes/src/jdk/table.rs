//! The built-in table of the JDK's classes, which `cargo xtask jdk-table` takes from real JDKs.
//!
//! A line holds a class for a span of profiles, and the lines are sorted by name:
//!
//! ```text
//! NAME PROFILES LOADER CATEGORY[@] SUPERCLASS [static:]FIELD:TYPE[@GROUP]...
//! ```

use std::{fmt::Write, sync::LazyLock};

use heapspec_spec::Profile;

use crate::{Category, Contended, ContendedPackage, Declaration, Field, OBJECT};

const CATEGORIES: [(&str, Category); 3] = [
    ("class", Category::Concrete),
    ("abstract", Category::Abstract),
    ("interface", Category::Interface),
];

/// Each line's name, and the rest of it.
static ROWS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let lines = include_str!("table.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(' ')).collect()
});

/// The names of its classes, in order, some of them more than once.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    ROWS.iter().map(|(name, _)| *name)
}

pub(crate) fn contains(name: &str) -> bool {
    rows(name).next().is_some()
}

pub(crate) fn find(name: &str, profile: Profile) -> Option<Declaration> {
    let holds =
        |(span, _): &(&str, &str)| Profile::span(span).is_ok_and(|it| it.contains(&profile));
    let (_, text) = rows(name).filter_map(|row| row.split_once(' ')).find(holds)?;
    Some(parse(name, text).expect("the table is well formed"))
}

fn rows(name: &str) -> impl Iterator<Item = &'static str> {
    let first = ROWS.partition_point(|(other, _)| *other < name);
    ROWS[first..].iter().take_while(move |(other, _)| *other == name).map(|(_, rest)| *rest)
}

fn parse(name: &str, text: &str) -> Option<Declaration> {
    let contended = |group| Contended { package: ContendedPackage::Either, group };
    let field = |word: &str| {
        let (word, group) =
            word.split_once('@').map_or((word, None), |(it, group)| (it, Some(group)));
        let (name, kind) = word.rsplit_once(':')?;
        Some(Field {
            name: name.trim_start_matches("static:").to_owned(),
            kind: kind.parse().ok()?,
            is_static: name.starts_with("static:"),
            contended: group.map(str::parse).transpose().ok()?.map(contended),
        })
    };
    let mut words = text.split(' ');
    let (loader, category, superclass) = (words.next()?, words.next()?, words.next()?);
    Some(Declaration {
        name: name.to_owned(),
        superclass: (superclass != "-").then(|| superclass.to_owned()),
        category: CATEGORIES.iter().find(|(word, _)| category.starts_with(word))?.1,
        loader: loader.parse().ok()?,
        contended: category.ends_with('@').then(|| contended(0)),
        fields: words.map(field).collect::<Option<_>>()?,
    })
}

/// What follows a class's name and profiles in its line.
pub fn describe(class: &Declaration) -> String {
    let category = CATEGORIES.iter().find(|(_, it)| *it == class.category).map_or("", |it| it.0);
    let mark = if class.contended.is_some() { "@" } else { "" };
    let superclass = class.superclass.as_deref().filter(|name| *name != OBJECT).unwrap_or("-");
    let mut text = format!("{} {category}{mark} {superclass}", class.loader);
    let mut groups: Vec<_> =
        class.fields.iter().filter_map(|it| Some(it.contended?.group)).collect();
    groups.push(0);
    groups.sort_unstable();
    groups.dedup();
    for Field { name, kind, is_static, contended } in &class.fields {
        let prefix = if *is_static { "static:" } else { "" };
        let _ = write!(text, " {prefix}{name}:{kind}");
        if let Some(Contended { group, .. }) = contended {
            let _ = write!(text, "@{}", groups.partition_point(|other| other < group));
        }
    }
    text
}
