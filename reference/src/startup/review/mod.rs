//! Every problem of a command line at once, and the command line without them.
//!
//! A JVM stops at its first refusal, and so does a [`Plan`]. The review finds the rest as a user
//! would: it replaces the option at fault, and tries again.

mod assumptions;
mod blame;
mod correction;
mod gc_log;
mod overridden;
mod replacement;
mod spelling;

use heapspec_spec::{Collector, Setup};

pub use self::assumptions::Assumption;
use self::correction::Correction;
use crate::startup::{
    flags::{Arguments, Effect, reader::Reading},
    plan::Plan,
    state::{Derivation, Error, Startup, Warning},
};

/// All that one release makes of some [`Arguments`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The heap, or the first reason why there is none.
    pub plan: Result<Plan, Error>,
    /// The steps that led there. Its warnings include those of [`unread`](super::flags::unread).
    pub derivation: Derivation,
    /// The options that are not simply obeyed, in the order of reading.
    pub problems: Vec<Problem>,
    /// What else must hold for the JVM to start.
    pub assumptions: Vec<Assumption>,
    /// The setup with the replacements made, if there are any to make. A deprecated option stays
    /// unless its replacement gives the same heap.
    pub corrected: Option<Setup>,
}

/// An option that is not simply obeyed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The word as it was written.
    pub flag: String,
    /// The variable or file that holds it, unless it is on the command line.
    pub place: Option<String>,
    /// What becomes of it.
    pub effect: Effect,
    /// The id of the rule that applies.
    pub rule: &'static str,
    /// The cause, with the release that brought it about.
    pub why: String,
    /// The words to write in its place, if any.
    pub replacement: Vec<String>,
}

/// How the names of each collector's own flags begin.
const PREFIXES: [(&str, &str); 4] =
    [("G1", "g1"), ("CMS", "cms"), ("Z", "z"), ("Shenandoah", "shenandoah")];

impl Arguments {
    /// Finds the heap, every problem, and the corrected command line.
    pub fn review(&self) -> Review {
        let (plan, mut derivation) = self.explain();
        derivation.warnings.splice(..0, self.unread());
        if let Ok(plan) = &plan {
            derivation.warnings.extend(self.idle_flags(plan.collector));
            derivation.warnings.extend(overcommitment(plan));
        }
        let correction = Correction::of(self);
        let corrected = correction.arguments();
        Review {
            plan,
            derivation,
            problems: correction.problems(),
            assumptions: assumptions::of(corrected.as_ref().unwrap_or(self)),
            corrected: corrected.map(|arguments| arguments.to_setup()),
        }
    }

    fn explain(&self) -> (Result<Plan, Error>, Derivation) {
        Plan::explain_arguments(&self.rest, self)
    }

    /// What each option does on its own, and the flags that result.
    fn reading(&self) -> (Reading, Startup) {
        let mut startup = Startup::new(self.profile, &self.rest);
        (Reading::of(self, &mut startup), startup)
    }

    /// A warning for each collector that is tuned, but does not run.
    fn idle_flags(&self, collector: Collector) -> Vec<Warning> {
        let given = self.reading().1.flags.given;
        let idle = PREFIXES.iter().filter(|(_, owner)| *owner != collector.to_string());
        let warning = |(prefix, owner): &(&str, &str)| {
            let is_own = |name: &&str| {
                name.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(char::is_uppercase))
            };
            let names = given.keys().copied().filter(is_own).collect::<Vec<_>>().join(", ");
            let text =
                format!("the collector is {collector}, but these flags are for {owner}: {names}");
            (!names.is_empty()).then_some(Warning { rule: "collector.named", text })
        };
        idle.filter_map(warning).collect()
    }
}

/// Whether such a heap starts depends on the kernel, on swap, and on whether it is touched.
fn overcommitment(plan: &Plan) -> Option<Warning> {
    let (initial, memory) = (plan.sizes.heap.initial, plan.host.memory);
    let text = format!(
        "the initial heap, {initial}, exceeds the host's {memory}: the system may not grant it"
    );
    (initial > memory).then_some(Warning { rule: "sizing.given-heap", text })
}
