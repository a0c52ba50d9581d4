//! The list of peers, and running the suite on one.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{build, report::Report};
use crate::workspace;

type Build = fn(&Shell, &str) -> Result<String>;

#[derive(Clone, Copy)]
pub(super) struct Peer {
    /// Its folder in `adapters`.
    folder: &'static str,
    build: Build,
    /// Its `--adapter-arg`, if the adapter serves several collectors.
    collector: Option<&'static str>,
}

impl Peer {
    pub(super) const ALL: &[Self] = &[
        Self::new("mmtk", build::rust).with("SemiSpace"),
        Self::new("mmtk", build::rust).with("GenCopy"),
        Self::new("mmtk", build::rust).with("MarkSweep"),
        Self::new("mmtk", build::rust).with("MarkCompact"),
        Self::new("mmtk", build::rust).with("Compressor"),
        Self::new("mmtk", build::rust).with("Immix"),
        Self::new("mmtk", build::rust).with("GenImmix"),
        Self::new("mmtk", build::rust).with("StickyImmix"),
        Self::new("mmtk", build::rust).with("ConcurrentImmix"),
        Self::new("boehm", build::boehm),
        Self::new("gc-arena", build::rust),
        Self::new("dumpster", build::rust),
        Self::new("lua", build::lua).with("incremental"),
        Self::new("lua", build::lua).with("generational"),
        Self::new("v8", build::v8),
        Self::new("go", build::go),
        Self::new("ruby", build::ruby),
        Self::new("ocaml", build::ocaml),
    ];

    const fn new(folder: &'static str, build: Build) -> Self {
        Self { folder, build, collector: None }
    }

    const fn with(self, collector: &'static str) -> Self {
        Self { collector: Some(collector), ..self }
    }

    /// What the command line can call it.
    pub(super) fn names(self) -> impl Iterator<Item = &'static str> {
        [self.folder].into_iter().chain(self.collector)
    }

    pub(super) fn answers_to(self, name: &str) -> bool {
        self.names().any(|own| own.eq_ignore_ascii_case(name))
    }

    fn known_failures(self) -> String {
        match self.collector {
            Some(collector) => format!("adapters/{}/known-failures/{collector}.yaml", self.folder),
            None => format!("adapters/{}/known-failures.yaml", self.folder),
        }
    }

    pub(super) fn run(self, heapspec: &Path, more: &[String]) -> Result<Report> {
        let (shell, known) = (workspace::shell()?, self.known_failures());
        let name = Vec::from_iter(self.names()).join("-");
        let adapter = (self.build)(&shell, self.folder)?;
        let collector = self.collector.map(|it| format!("--adapter-arg={it}"));
        eprintln!("Running the suite on {name}");
        let run = cmd!(shell, "{heapspec} run --strict {adapter} {collector...} --format json");
        let run = run.args(["--known-failures", &known]).args(more);
        let json = run.quiet().ignore_status().read()?;
        shell.write_file(format!("target/peers/{name}.json"), &json)?;
        let report: Report =
            serde_json::from_str(&json).with_context(|| format!("{name} gave no report"))?;
        ensure!(report.ran_something(), "no case ran on {name}");
        Ok(report)
    }
}
