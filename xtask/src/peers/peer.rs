//! Building one peer's adapter, and running the suite on it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{lua, report::Report};
use crate::{boehm, workspace};

#[derive(Clone, Copy)]
pub(super) enum Peer {
    Mmtk { plan: &'static str },
    Boehm,
    GcArena,
    Dumpster,
    Lua { mode: &'static str },
}

impl Peer {
    pub(super) const ALL: [Self; 12] = [
        Self::Mmtk { plan: "SemiSpace" },
        Self::Mmtk { plan: "GenCopy" },
        Self::Mmtk { plan: "MarkSweep" },
        Self::Mmtk { plan: "MarkCompact" },
        Self::Mmtk { plan: "Immix" },
        Self::Mmtk { plan: "GenImmix" },
        Self::Mmtk { plan: "StickyImmix" },
        Self::Boehm,
        Self::GcArena,
        Self::Dumpster,
        Self::Lua { mode: "incremental" },
        Self::Lua { mode: "generational" },
    ];

    /// Its folder in `adapters`.
    fn folder(self) -> &'static str {
        match self {
            Self::Mmtk { .. } => "mmtk",
            Self::Boehm => "boehm",
            Self::GcArena => "gc-arena",
            Self::Dumpster => "dumpster",
            Self::Lua { .. } => "lua",
        }
    }

    pub(super) fn name(self) -> &'static str {
        if let Self::Mmtk { plan } = self { plan } else { self.folder() }
    }

    pub(super) fn answers_to(self, name: &str) -> bool {
        [self.name(), self.folder()].iter().any(|own| own.eq_ignore_ascii_case(name))
    }

    fn known_failures(self) -> String {
        match self {
            Self::Mmtk { plan } => format!("adapters/mmtk/known-failures/{plan}.yaml"),
            _ => format!("adapters/{}/known-failures.yaml", self.folder()),
        }
    }

    pub(super) fn run(self, heapspec: &Path, more: &[String]) -> Result<Report> {
        let (shell, name, known) = (workspace::shell()?, self.name(), self.known_failures());
        let adapter = self.build(&shell, heapspec)?;
        eprintln!("Running the suite on {name}");
        let run = cmd!(shell, "{heapspec} run --strict {adapter...} --known-failures {known}");
        let json = run.args(["--format", "json"]).args(more).quiet().ignore_status().read()?;
        let report: Report =
            serde_json::from_str(&json).with_context(|| format!("{name} gave no report"))?;
        ensure!(report.ran_something(), "no case ran on {name}");
        Ok(report)
    }

    /// Builds the adapter beside `heapspec`, and gives the arguments that choose it.
    fn build(self, shell: &Shell, heapspec: &Path) -> Result<Vec<String>> {
        let folder = self.folder();
        if let Self::Boehm = self {
            let library = heapspec.with_file_name("libheapspec_boehm.so");
            let options = ["-shared", "-fPIC", "-Iadapters/library/include"];
            boehm::compile(shell, Path::new("adapters/boehm/adapter.c"), &library, &options)?;
            return Ok(vec![format!("--library={}", library.display())]);
        }
        if let Self::Lua { mode } = self {
            let library = heapspec.with_file_name("libheapspec_lua.so");
            lua::compile(shell, &library)?;
            return Ok(vec![
                format!("--library={}", library.display()),
                format!("--adapter-arg={mode}"),
            ]);
        }
        let target = heapspec.ancestors().nth(2).context("heapspec lies in a target folder")?;
        let build = cmd!(shell, "cargo build --quiet --manifest-path adapters/{folder}/Cargo.toml");
        build.arg("--target-dir").arg(target).quiet().run()?;
        let program = target.join(format!("debug/heapspec-adapter-{folder}"));
        shell.set_var("ADAPTER", program);
        let mut arguments = vec![r#"--command=exec "$ADAPTER""#.to_owned()];
        if let Self::Mmtk { plan } = self {
            arguments.push(format!("--adapter-arg={plan}"));
        }
        Ok(arguments)
    }
}
