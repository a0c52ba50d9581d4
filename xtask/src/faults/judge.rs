//! The suite as the judge of a heap that may be broken.

use std::{fmt, path::Path, time::Duration};

use anyhow::{Result, bail};
use heapspec_harness::{Case, Fault, Launcher, Options, Outcome, Suite, Verdict};

use crate::workspace;

/// A case that the sound reference passes and a broken one does not.
pub(super) struct Catch(Outcome);

impl Catch {
    pub(super) fn case(&self) -> &Case {
        &self.0.case
    }

    /// How it ended, in a word.
    pub(super) fn kind(&self) -> String {
        let fault = self.0.failure().map(|failure| format!("{:?}", failure.fault));
        fault.map_or("unsupported".into(), |fault| fault.to_lowercase())
    }

    fn is_timeout(&self) -> bool {
        self.0.failure().is_some_and(|failure| failure.fault == Fault::Timeout)
    }
}

impl fmt::Display for Catch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.case(), self.kind())
    }
}

/// A case, and how long it takes on the sound reference.
struct Timed {
    case: Case,
    time: Duration,
}

impl Timed {
    /// A power of two, so that cases of about the same length can run together.
    fn limit(&self) -> Duration {
        Duration::from_secs((3 + (self.time * 8).as_secs()).next_power_of_two())
    }
}

/// The cases that the sound reference passes. Their chapters are mixed and the slow ones come last,
/// so that a catch comes early.
pub(super) struct Judge {
    cases: Vec<Timed>,
}

impl Judge {
    /// Runs the whole suite on the sound reference, which must fail none of it.
    pub(super) fn calibrate(sound: &Path) -> Result<Self> {
        let suite = Suite::load(&[workspace::root().join("cases")])?;
        let heap = launcher(sound).describe()?;
        let mut cases = Vec::new();
        for outcome in heap.run_all(suite.cases(), Options::default(), |_| ()) {
            match outcome.verdict {
                Verdict::Passed => cases.push(Timed { case: outcome.case, time: outcome.time }),
                Verdict::Failed(_) => bail!("with no fault, this fails: {}", Catch(outcome)),
                _ => {}
            }
        }
        fastrand::Rng::with_seed(0).shuffle(&mut cases);
        cases.sort_by_key(Timed::limit);
        println!("With no fault, {} cases pass and none fails.\n", cases.len());
        Ok(Self { cases })
    }

    /// Each of the `chosen` cases that catches a program.
    pub(super) fn catches(
        &self,
        program: &Path,
        chosen: impl Fn(&Case) -> bool,
    ) -> Result<Vec<Catch>> {
        self.run(program, chosen, false)
    }

    /// The first of the `chosen` cases that catches a program.
    pub(super) fn first_catch(
        &self,
        program: &Path,
        chosen: impl Fn(&Case) -> bool,
    ) -> Result<Option<Catch>> {
        Ok(self.run(program, chosen, true)?.into_iter().next())
    }

    fn run(
        &self,
        program: &Path,
        chosen: impl Fn(&Case) -> bool,
        one_is_enough: bool,
    ) -> Result<Vec<Catch>> {
        let mut catches = Vec::new();
        let chosen: Vec<_> = self.cases.iter().filter(|timed| chosen(&timed.case)).collect();
        for batch in chosen.chunk_by(|one, other| one.limit() == other.limit()) {
            let heap = launcher(program).timeout(batch[0].limit()).describe()?;
            let cases: Vec<_> = batch.iter().map(|timed| timed.case.clone()).collect();
            let mut options = Options::default();
            options.fail_fast = one_is_enough;

            let mut waiting = &cases[..];
            while !waiting.is_empty() {
                let outcomes = heap.run_all(waiting, options, |_| ());
                waiting = &waiting[outcomes.len()..];
                // A busy machine can make a sound heap late once, so a hang must happen twice.
                let is_real = |catch: &Catch| {
                    !catch.is_timeout() || caught(heap.run(catch.case(), options)).is_some()
                };
                for catch in outcomes.into_iter().filter_map(caught).filter(is_real) {
                    catches.push(catch);
                    if one_is_enough {
                        return Ok(catches);
                    }
                }
            }
        }
        Ok(catches)
    }
}

fn caught(outcome: Outcome) -> Option<Catch> {
    (!matches!(outcome.verdict, Verdict::Passed)).then_some(Catch(outcome))
}

fn launcher(program: &Path) -> Launcher {
    Launcher::command(program, [""; 0])
}
