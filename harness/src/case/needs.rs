//! What a heap must claim for a case to apply to it.

use std::collections::BTreeSet;

use heapspec_spec::{Description, Gc, Level, Trait};

use super::{
    document::Document,
    expect::{Expectation, Want},
    keys::COLLECTOR,
    step::Step,
};
use crate::yaml::Placed;

#[derive(Debug, Default)]
pub(crate) struct Needs {
    pub(crate) levels: BTreeSet<Level>,
    /// Whether it needs the level of its collector too.
    pub(super) collector: bool,
    traits: BTreeSet<Trait>,
    /// Whether it needs time to pass.
    pub(crate) waits: bool,
}

impl Needs {
    /// What follows from the rules that a case cites, and the steps and expectations that it uses.
    pub(super) fn of(case: &Document, varies_by_profile: bool) -> Self {
        let mut needs = Self::default();
        for cited in case.rules.iter().chain(&case.just_misses) {
            match cited.0.levels[..] {
                [level] => _ = needs.levels.insert(level),
                _ => needs.collector = true,
            }
            needs.traits.extend(&cited.0.traits);
        }
        needs.traits.extend(&case.needs);
        needs.collector |= case.resident.is_some();
        if case.classes.values().any(|class| class.needs_java()) {
            needs.levels.insert(Level::Layout);
            needs.traits.insert(Trait::Java);
        }
        needs.add_steps(&case.steps);
        if needs.are_portable() && (case.is_for_a_jvm() || varies_by_profile) {
            needs.levels.insert(Level::Sizing);
        }
        // A JVM's cycles are its collector's affair.
        needs.collector |= !needs.are_portable() && needs.levels.remove(&Level::Incremental);
        needs
    }

    fn add_steps(&mut self, steps: &[Placed<Step>]) {
        for Placed(_, step) in steps {
            self.add_steps(step.inner());
            self.waits |= matches!(step, Step::Wait { .. });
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
                Step::Gc { gc: Gc::Cycle } | Step::Cycle { .. } | Step::Move { .. } => {
                    (Level::Incremental, None)
                }
                Step::Copy { .. } => (Level::Graph, Some(Trait::Copy)),
                Step::Weak { .. } | Step::Upgrade { .. } => (Level::Weak, None),
                Step::Threads(_) => (Level::Threads, None),
                Step::Hash { .. } => (Level::Graph, Some(Trait::Hash)),
                Step::NewWeakArray { .. } => (Level::Weak, Some(Trait::WeakSlots)),
                Step::Refer { .. } => (Level::References, None),
                Step::Run { into: Some(_), .. } => (Level::Finalize, Some(Trait::Resurrection)),
                Step::Finalize { .. } | Step::Run { .. } => (Level::Finalize, None),
                Step::NewTable { .. } => (Level::Ephemeron, None),
                Step::Address { .. } => (Level::Graph, Some(Trait::Address)),
                Step::Pin { .. } => (Level::Pinning, Some(Trait::Address)),
                Step::Load { metadata: Some(_), .. } | Step::Intern { .. } => {
                    (Level::Metaspace, None)
                }
                Step::NewLoader { .. } => (Level::Unloading, None),
                _ => (Level::Graph, None),
            };
            self.levels.extend([Level::Graph, level]);
            self.traits.extend(needed_trait);
        }
    }

    fn add_expectation(&mut self, expectation: &Expectation) {
        match expectation.level() {
            COLLECTOR => self.collector = true,
            level => _ = self.levels.insert(level),
        }
        self.traits.extend(match expectation.part(0) {
            Some("census") => Some(Trait::Census),
            Some("footprint" | "footprint_growth") => Some(Trait::Footprint),
            _ => None,
        });
        self.traits.extend((expectation.want == Want::Word("cleared")).then_some(Trait::Precise));
    }

    pub(crate) fn are_portable(&self) -> bool {
        !self.collector && self.levels.iter().all(|level| level.is_portable())
    }

    /// The first thing needed that the heap does not claim, given the level of the case's `collector`.
    pub(super) fn unmet_by(&self, heap: &Description, collector: Level) -> Option<String> {
        let levels = self.levels.iter().copied().chain(self.collector.then_some(collector));
        let level =
            levels.filter(|it| !heap.levels.contains(it)).max().map(|it| format!("level {it}"));
        level
            .or_else(|| self.traits.difference(&heap.traits).next().map(|it| format!("trait {it}")))
    }
}
