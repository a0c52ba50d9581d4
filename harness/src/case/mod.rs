//! Cases: what `docs/cases.md` describes, read and checked.

pub(crate) mod classes;
mod collector;
mod declaration;
mod document;
mod expand;
pub(crate) mod expect;
mod keys;
mod needs;
mod origin;
mod profiles;
pub(crate) mod read;
pub(crate) mod schema;
pub(crate) mod step;
pub(crate) mod warnings;
mod with;
pub(crate) mod words;

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use heapspec_spec::{Bytes, Description, Level, Profile, Rule, Setup, Strength};

use self::{classes::Classes, expect::Want, needs::Needs, origin::Origin, step::Step};
use crate::{
    LoadError, Place,
    yaml::{Mark, Placed, Source},
};

/// A case under one profile, or a portable case. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Case {
    pub(crate) script: Arc<Script>,
    profile: Option<Profile>,
    /// Its id in release 0.1.0, if that misread it.
    pub(crate) former_id: Option<Arc<str>>,
}

/// All of a case but its profile.
#[derive(Debug)]
pub(crate) struct Script {
    id: String,
    pub(crate) row: Option<String>,
    about: String,
    rules: Vec<&'static Rule>,
    just_misses: Vec<&'static Rule>,
    pub(crate) setup: Setup,
    pub(crate) needs: Needs,
    pub(crate) resident: Option<Bytes>,
    pub(crate) refused: bool,
    pub(crate) classes: Classes,
    pub(crate) steps: Vec<Placed<Step>>,
    /// How many objects the steps allocate, once they have been rehearsed.
    pub(crate) allocations: OnceLock<usize>,
    pub(crate) source: Arc<Source>,
    pub(crate) mark: Mark,
    /// Its document, and the position of its row there.
    origin: (Arc<Origin>, Option<usize>),
}

impl Case {
    /// Its id: its file's path in the suite, its name, and its row's name if it has one.
    pub fn id(&self) -> &str {
        &self.script.id
    }

    /// Whether `id` names this case. Release 0.1.0 took a name such as `1.10` for a number, and the
    /// id that it made of that, which ends in `1.1`, still does.
    pub fn has_id(&self, id: &str) -> bool {
        self.ids().any(|own| own == id)
    }

    /// Each id that names it.
    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.id()).chain(self.former_id.as_deref())
    }

    /// Its profile, unless it is portable.
    pub fn profile(&self) -> Option<Profile> {
        self.profile
    }

    /// What it shows.
    pub fn about(&self) -> &str {
        &self.script.about
    }

    /// The rules that apply in it, under its profile.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> {
        self.script.rules.iter().copied().filter(|rule| {
            rule.level.is_portable() || self.profile.is_some_and(|it| rule.profiles.contains(&it))
        })
    }

    /// The rules whose boundary it stays just short of. The boundary may be the release itself, so
    /// these include rules that do not hold under its profile.
    pub fn just_misses(&self) -> impl Iterator<Item = &'static Rule> {
        self.script.just_misses.iter().copied()
    }

    /// The level that reports count it under: that of its first rule, or else the last it needs.
    /// A rule that several collectors share counts under the level of the case's own.
    pub fn level(&self) -> Level {
        let Script { rules, just_misses, needs, .. } = &*self.script;
        let own = |rule: &&Rule| if rule.levels.len() > 1 { self.collector() } else { rule.level };
        let levels = rules.iter().chain(just_misses).map(own);
        let levels = levels.chain(needs.collector.then(|| self.collector()));
        let mut levels = levels.chain(needs.levels.last().copied());
        levels.find(|level| level.is_portable() == self.profile.is_none()).unwrap_or(Level::Graph)
    }

    fn collector(&self) -> Level {
        collector::level(&self.script.setup, self.profile)
    }

    /// The first thing that it needs and a heap does not claim.
    pub(crate) fn unmet_by(&self, heap: &Description) -> Option<String> {
        self.script.needs.unmet_by(heap, self.collector())
    }

    /// Whether it came from a JVM in bulk, and so cites no rule and is counted apart.
    pub fn is_recorded(&self) -> bool {
        self.id().starts_with("recorded/")
    }

    /// Where it is written.
    pub fn place(&self) -> Place {
        self.script.source.place(Some(self.script.mark))
    }

    /// The case as a tree of its own, with its row, its `with` and its profile's values filled in,
    /// and its `expect` as its last step. [`to_yaml`](crate::to_yaml) writes it out.
    pub fn document(&self) -> serde_json::Value {
        let Script { source, origin: (origin, row), .. } = &*self.script;
        origin.expanded(source, *row, self.profile)
    }

    /// The whole document that it is written in, with its comments and its other rows.
    pub(crate) fn text(&self) -> String {
        self.script.origin.0.text(&self.script.source)
    }

    /// Refuses a case that is still to be recorded: it could not fail.
    pub fn check_filled(&self) -> Result<(), LoadError> {
        let Script { steps, refused, source, mark, .. } = &*self.script;
        let hint = "`heapspec record` fills it in from a real JDK";
        let invalid = match first_blank(steps) {
            Some(blank) => blank.invalid(format_args!("this expectation is blank: {hint}")),
            None if steps.is_empty() && !refused => {
                mark.invalid(format_args!("the case has no steps and expects nothing: {hint}"))
            }
            None => return Ok(()),
        };
        Err(source.error(invalid))
    }

    /// What its heap is started with.
    #[doc(hidden)]
    pub fn setup(&self) -> Setup {
        let mut setup = self.script.setup.clone();
        setup.profile = self.profile;
        setup
    }

    /// Whether all that it checks, integrity aside, is a recommendation.
    pub(crate) fn is_advisory(&self) -> bool {
        let strengths = || self.rules().chain(self.just_misses()).map(|rule| rule.strength);
        strengths().next().is_some() && strengths().all(|strength| strength == Strength::Should)
    }
}

/// The id, then the profile in brackets.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())?;
        self.profile.map_or(Ok(()), |profile| write!(f, " [{profile}]"))
    }
}

fn first_blank(steps: &[Placed<Step>]) -> Option<Mark> {
    steps.iter().find_map(|step| match &step.1 {
        Step::Expect { expect } => {
            expect.all().iter().find(|it| it.want == Want::Blank).map(|it| it.mark)
        }
        step => first_blank(step.inner()),
    })
}
