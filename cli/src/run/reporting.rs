//! What `heapspec run` prints and writes.

use std::path::{Path, PathBuf};

use anyhow::Result;
use heapspec_harness::{KnownFailures, Outcome, Report, Suite};

use crate::output::{self, Format};

#[derive(clap::Args)]
pub(super) struct Reporting {
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Show the counts for every rule, and not only for those with failures
    #[arg(long)]
    by_rule: bool,
    /// Show each request to the adapter, and its reply
    #[arg(long)]
    pub(super) exchange: bool,
    /// Also write JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write a self-contained HTML page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The cases that are expected to fail; one that passes is then a failure
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,
    /// Make the --known-failures file fit this run, keeping its causes and what was not rerun
    #[arg(long, requires = "known_failures")]
    update_known_failures: bool,
}

impl Reporting {
    /// Refuses reports that would overwrite one of `inputs`, the known failures or each other.
    pub(super) fn spare(&self, inputs: Vec<PathBuf>) -> Result<()> {
        let reports: Vec<_> = self.junit.iter().chain(&self.html).collect();
        output::spare(inputs.iter().chain(&self.known_failures), &reports)
    }

    pub(super) fn known(&self, suite: &Suite) -> Result<KnownFailures> {
        let is_read = |file: &&Path| file.exists() || !self.update_known_failures;
        let file = self.known_failures.as_deref().filter(is_read);
        Ok(file.map(|file| KnownFailures::load(file, suite)).transpose()?.unwrap_or_default())
    }

    /// Brings the known failures up to date, if that is asked for. A file that fits is left as it is.
    pub(super) fn update(&self, known: &mut KnownFailures, outcomes: &[Outcome]) -> Result<()> {
        let Some(file) = self.known_failures.as_ref().filter(|_| self.update_known_failures) else {
            return Ok(());
        };
        let updated = known.updated(outcomes);
        if updated != *known || !file.exists() {
            output::write_file(file, updated.to_yaml())?;
        }
        *known = updated;
        Ok(())
    }

    /// Prints the report and writes its files. One that fails does not stop the others.
    pub(super) fn deliver(&self, report: &Report) -> Vec<Result<()>> {
        let printed = match self.format {
            Format::Text => output::print(report.to_text(self.by_rule)),
            Format::Json => output::print_json(&report.to_json()),
        };
        let junit = self.junit.iter().map(|file| output::write_file(file, report.to_junit()));
        let html = self.html.iter().map(|file| output::write_file(file, report.to_html()));
        [printed].into_iter().chain(junit).chain(html).collect()
    }
}
