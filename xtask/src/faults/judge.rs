//! The suite as the judge of a heap that may be broken.

use std::{
    fmt,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use heapspec_harness::{Case, Fault, Launcher, Options, Outcome, Suite, Verdict};

use crate::workspace;

/// A case that the sound reference passes and a broken one fails. An answer of `unsupported` fails
/// nothing, so it catches nothing.
pub(super) struct Catch(Outcome);

impl Catch {
    pub(super) fn case(&self) -> &Case {
        &self.0.case
    }

    /// How it ended, in a word.
    pub(super) fn kind(&self) -> String {
        self.0.failure().map(|it| format!("{:?}", it.fault).to_lowercase()).unwrap_or_default()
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
    fn limit(&self) -> Duration {
        limit_for(self.time)
    }
}

/// The time limit of a case that should take `time`. It is a power of two, so that cases of about the
/// same length can run together.
fn limit_for(time: Duration) -> Duration {
    Duration::from_secs((3 + (time * 8).as_secs()).next_power_of_two())
}

/// The cases that the sound reference passes. Their chapters are mixed and the slow ones come last,
/// so that a catch comes early.
pub(super) struct Judge {
    sound: PathBuf,
    /// The reference adapter's options.
    options: Vec<String>,
    cases: Vec<Timed>,
}

impl Judge {
    /// Runs the whole suite on the sound reference, which must fail none of it. With a `collector`,
    /// it is the portable cases under that one.
    pub(super) fn calibrate(sound: &Path, collector: Option<&str>) -> Result<Self> {
        let options = Vec::from_iter(collector.map(String::from));
        let suite = Suite::load(&[workspace::root().join("cases")])?;
        let heap = launcher(sound, &options).describe()?;
        let wanted =
            suite.cases().iter().filter(|case| collector.is_none() || case.profile().is_none());
        let mut cases = Vec::new();
        for outcome in heap.run_all(&Vec::from_iter(wanted.cloned()), Options::default(), |_| ()) {
            match outcome.verdict {
                Verdict::Passed => cases.push(Timed { case: outcome.case, time: outcome.time }),
                Verdict::Failed(_) => bail!("with no fault, this fails: {}", Catch(outcome)),
                _ => {}
            }
        }
        fastrand::Rng::with_seed(0).shuffle(&mut cases);
        cases.sort_by_key(Timed::limit);
        println!("With no fault, {} cases pass and none fails.\n", cases.len());
        Ok(Self { sound: sound.to_owned(), options, cases })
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
            let heap = launcher(program, &self.options).timeout(batch[0].limit()).describe()?;
            let cases: Vec<_> = batch.iter().map(|timed| timed.case.clone()).collect();
            let mut options = Options::default();
            options.fail_fast = one_is_enough;

            let mut waiting = &cases[..];
            while !waiting.is_empty() {
                let outcomes = heap.run_all(waiting, options, |_| ());
                waiting = &waiting[outcomes.len()..];
                for catch in outcomes.into_iter().filter_map(caught) {
                    let Some(catch) = self.confirmed(catch, program)? else { continue };
                    catches.push(catch);
                    if one_is_enough {
                        return Ok(catches);
                    }
                }
            }
        }
        Ok(catches)
    }

    /// A busy machine can make any heap late. So a hang must happen again, under a limit that is set
    /// by how long the sound reference takes just then.
    fn confirmed(&self, catch: Catch, program: &Path) -> Result<Option<Catch>> {
        if !catch.is_timeout() {
            return Ok(Some(catch));
        }
        let sound =
            launcher(&self.sound, &self.options).describe()?.run(catch.case(), Options::default());
        let heap =
            launcher(program, &self.options).timeout(limit_for(sound.time * 4)).describe()?;
        Ok(caught(heap.run(catch.case(), Options::default())))
    }
}

fn caught(outcome: Outcome) -> Option<Catch> {
    outcome.failure().is_some().then_some(Catch(outcome))
}

pub(super) fn launcher(program: &Path, options: &[String]) -> Launcher {
    Launcher::command(program, [""; 0]).options(options.to_vec())
}
