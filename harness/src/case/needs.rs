//! What a heap must claim for a case to apply to it.

use std::collections::BTreeSet;

use heapspec_spec::{Description, Gc, Level, Trait};

use super::{
    document::Document,
    expect::{Expectation, Want},
    step::Step,
};
use crate::yaml::Placed;

#[derive(Debug, Default)]
pub(crate) struct Needs {
    pub(crate) levels: BTreeSet<Level>,
    traits: BTreeSet<Trait>,
}

impl Needs {
    /// What follows from the rules that a case cites, and the steps and expectations that it uses.
    pub(super) fn of(case: &Document, varies_by_profile: bool) -> Self {
        let mut needs = Self::default();
        for cited in case.rules.iter().chain(&case.just_misses) {
            needs.levels.insert(cited.0.level);
            needs.traits.extend(&cited.0.traits);
        }
        needs.traits.extend(&case.needs);
        needs.levels.extend(case.resident.map(|_| Level::Serial));
        if case.classes.values().any(|class| class.needs_java()) {
            needs.levels.insert(Level::Layout);
            needs.traits.insert(Trait::Java);
        }
        needs.add_steps(&case.steps);
        if needs.are_portable() && (case.is_for_a_jvm() || varies_by_profile) {
            needs.levels.insert(Level::Sizing);
        }
        needs
    }

    fn add_steps(&mut self, steps: &[Placed<Step>]) {
        for Placed(_, step) in steps {
            self.add_steps(step.inner());
            let (level, needed_trait) = match step {
                Step::Expect { expect } => {
                    expect.all().iter().for_each(|it| self.add_expectation(it));
                    continue;
                }
                Step::Repeat(_) => continue,
                Step::New { exhausted: true, .. } | Step::Fill(_) => {
                    (Level::Reclaim, Some(Trait::Limit))
                }
                Step::Gc { gc: Gc::Young } => (Level::Generational, None),
                Step::Weak { .. } | Step::Upgrade { .. } => (Level::Weak, None),
                Step::Threads(_) => (Level::Threads, None),
                Step::Hash { .. } => (Level::Graph, Some(Trait::Hash)),
                _ => (Level::Graph, None),
            };
            self.levels.extend([Level::Graph, level]);
            self.traits.extend(needed_trait);
        }
    }

    fn add_expectation(&mut self, expectation: &Expectation) {
        self.levels.insert(expectation.level());
        self.traits.extend((expectation.part(0) == Some("census")).then_some(Trait::Census));
        self.traits.extend((expectation.want == Want::Word("cleared")).then_some(Trait::Precise));
    }

    pub(crate) fn are_portable(&self) -> bool {
        self.levels.iter().all(|level| level.is_portable())
    }

    /// The first thing needed that the heap does not claim.
    pub(crate) fn unmet_by(&self, heap: &Description) -> Option<String> {
        let level = self.levels.difference(&heap.levels).last().map(|it| format!("level {it}"));
        level
            .or_else(|| self.traits.difference(&heap.traits).next().map(|it| format!("trait {it}")))
    }
}
