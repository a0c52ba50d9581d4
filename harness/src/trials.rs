//! The suite as part of an author's own `cargo test`.

use std::{
    env,
    error::Error,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use heapspec_spec::Adapter;
use libtest_mimic::{Arguments, Completion, Trial};

use crate::{
    Case, KnownFailures, Launcher, Options, Status, Suite,
    report::{Judged, printable},
    serve_batches,
};

/// The argument with which the test program runs itself as a heap.
const SERVE: &str = "--heapspec-serve";

/// Runs the suite as the `main` of a test with `harness = false`: a test for each case and profile,
/// filtered by name as usual, each on a new adapter in a new process. Unsupported cases are ignored.
///
/// ```no_run
/// # fn my_adapter() -> Box<dyn heapspec_spec::Adapter> { std::process::abort() }
/// fn main() -> std::process::ExitCode {
///     heapspec_harness::Tests::default().strict().run(my_adapter)
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tests {
    options: Vec<String>,
    known_failures: Option<PathBuf>,
    cases: Vec<PathBuf>,
    timeout: Option<Duration>,
    is_strict: bool,
}

impl Tests {
    /// Adds an option for [`Adapter::describe`].
    #[must_use]
    pub fn option(mut self, option: impl Into<String>) -> Self {
        self.options.push(option.into());
        self
    }

    /// Expects the cases listed in a file to fail.
    #[must_use]
    pub fn known_failures(self, file: impl Into<PathBuf>) -> Self {
        Self { known_failures: Some(file.into()), ..self }
    }

    /// Adds a file or folder of cases, to run in place of the embedded suite.
    #[must_use]
    pub fn cases(mut self, path: impl Into<PathBuf>) -> Self {
        self.cases.push(path.into());
        self
    }

    /// Sets the time limit of each case.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Fails a case that the heap claims and then answers with `unsupported`, or that has any other
    /// warning, as `heapspec run --strict` does.
    #[must_use]
    pub fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    /// Runs the tests on the adapters that `make` gives.
    pub fn run(self, make: impl FnOnce() -> Box<dyn Adapter>) -> ExitCode {
        let result = if env::args_os().nth(1).is_some_and(|first| first == SERVE) {
            serve_batches(&mut *make()).map(|()| ExitCode::SUCCESS).map_err(Into::into)
        } else {
            let arguments = Arguments::from_args();
            self.trials().map(|trials| libtest_mimic::run(&arguments, trials).exit_code())
        };
        result.unwrap_or_else(|error| {
            let _ = writeln!(io::stderr(), "error: {}", printable(&error.to_string()));
            ExitCode::from(2)
        })
    }

    fn trials(self) -> Result<Vec<Trial>, Box<dyn Error>> {
        let suite =
            if self.cases.is_empty() { Suite::embedded() } else { Suite::load(&self.cases) }?;
        suite.cases().iter().try_for_each(Case::check_filled)?;
        for warning in suite.warnings() {
            if self.is_strict {
                return Err(warning.clone().into());
            }
            let _ = writeln!(io::stderr(), "warning: {}", printable(&warning.to_string()));
        }
        let known = self.known_failures.map(|file| KnownFailures::load(&file, &suite));
        let known = known.transpose()?.unwrap_or_default();
        let launcher = Launcher::command(env::current_exe()?, [SERVE]).options(self.options);
        let heap = launcher.timeout(self.timeout.unwrap_or(Launcher::TIMEOUT)).describe()?;
        let cases = heap.select(suite.cases(), &[]);
        if cases.iter().all(|case| heap.objection(case, Options::default()).is_some()) {
            return Err("the heap claims too little for any case to run".into());
        }
        let shared = Arc::new((heap, known));
        let trial = |case: Case| {
            let shared = Arc::clone(&shared);
            Trial::ignorable_test(case.to_string(), move || {
                let (heap, known) = &*shared;
                let result = Judged::new(heap.run(&case, Options::default()), known);
                match (result.status, result.reason().unwrap_or_default()) {
                    _ if result.fails(self.is_strict) => {
                        Err(printable(&result.details(None)).into())
                    }
                    (Status::Passed, _) => Ok(Completion::Completed),
                    (status, reason) => {
                        Ok(Completion::ignored_with(printable(&format!("{status}: {reason}"))))
                    }
                }
            })
        };
        Ok(cases.into_iter().map(trial).collect())
    }
}
