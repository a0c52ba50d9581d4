//! The index of rules, read from the chapters themselves.
//!
//! A rule is a third-level heading that holds its id, then a line of terms, then its text up to
//! the next heading:
//!
//! ```markdown
//! ### `graph.hash-is-stable`
//!
//! *MUST · graph · any heap · needs hash · no boundary*
//! ```
//!
//! The second term is a level, or the levels of all the collectors that share the rule.
//! The third term is `any heap`, `all profiles`, or spans such as `jdk7, jdk17+`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Serialize;
use strum::{Display, EnumString};

use crate::{Level, Profile, Trait};

static CHAPTERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/chapters");

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    let chapters = CHAPTERS.files().filter_map(|file| file.contents_utf8());
    let sections = chapters.flat_map(|chapter| chapter.split("\n### `").skip(1));
    let mut rules: Vec<Rule> = sections
        .map(|text| Rule::parse(text).unwrap_or_else(|| panic!("malformed rule: `{text}")))
        .collect();
    rules.sort_by_key(|rule| rule.level);
    rules
});

/// How firmly a rule binds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, Serialize)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
#[non_exhaustive]
pub enum Strength {
    /// A heap that breaks it does not conform.
    Must,
    /// A recommendation: breaking it is reported, and fails nothing.
    Should,
}

/// A rule of the spec.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rule {
    /// Its permanent id: the chapter, a dot and a name.
    pub id: &'static str,
    /// MUST or SHOULD.
    pub strength: Strength,
    /// The first of its [`levels`](Self::levels).
    pub level: Level,
    /// The levels it belongs to: one, unless several collectors share it.
    pub levels: Vec<Level>,
    /// The profiles it holds for: none if its level is portable.
    pub profiles: Vec<Profile>,
    /// The traits that a heap needs for it to apply.
    pub traits: Vec<Trait>,
    /// Whether there are inputs for which it just fails to apply.
    pub has_boundary: bool,
    /// Its text, in Markdown.
    pub text: &'static str,
}

impl Rule {
    /// Every rule, by level, then by chapter, then in the chapter's order.
    pub fn all() -> &'static [Rule] {
        &RULES
    }

    /// The rule with this id.
    pub fn find(id: &str) -> Option<&'static Rule> {
        RULES.iter().find(|rule| rule.id == id)
    }

    /// The first paragraph, which states the rule without its example or reason.
    pub fn statement(&self) -> &'static str {
        self.text.split_once("\n\n").map_or(self.text, |(first, _)| first)
    }

    /// Reads a section from just after the backtick that opens its heading.
    fn parse(section: &'static str) -> Option<Self> {
        let (id, rest) = section.split_once("`\n\n*")?;
        let (terms, rest) = rest.split_once("*\n\n")?;
        let mut terms = terms.split(" · ");
        let strength = terms.next()?.parse().ok()?;
        let levels = terms.next()?.split(", ").map(|name| name.parse().ok());
        let levels: Vec<_> = levels.collect::<Option<_>>()?;
        let mut rule = Self {
            id,
            strength,
            level: levels[0],
            levels,
            profiles: profiles(terms.next()?)?,
            traits: Vec::new(),
            has_boundary: true,
            text: rest.split("\n#").next()?.trim(),
        };
        for term in terms {
            if term == "no boundary" {
                rule.has_boundary = false;
            } else {
                let names = term.strip_prefix("needs ")?.split(", ");
                rule.traits = names.map(|name| name.parse().ok()).collect::<Option<_>>()?;
            }
        }
        (rule.level.is_portable() == rule.profiles.is_empty()).then_some(rule)
    }
}

fn profiles(term: &str) -> Option<Vec<Profile>> {
    match term {
        "any heap" => Some(Vec::new()),
        "all profiles" => Some(Profile::ALL.to_vec()),
        spans => {
            let spans: Result<Vec<_>, _> = spans.split(", ").map(Profile::span).collect();
            Some(spans.ok()?.concat())
        }
    }
}
