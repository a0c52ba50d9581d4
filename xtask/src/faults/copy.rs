//! A copy of the workspace under `target/`, in which the reference can be broken without a trace.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use walkdir::{DirEntry, WalkDir};
use xshell::cmd;

use crate::workspace;

/// In the copy the reference's adapter is a program, so that an edit rebuilds nothing else.
const ADAPTER: &str = "adapters/reference";
const MAIN: &str = "//! The reference, as a program.
fn main() -> std::io::Result<()> {
    heapspec_harness::serve_batches(&mut heapspec_adapter_reference::Reference::default())
}";

/// What came of a build.
pub(super) enum Build {
    /// A program that serves the heap, until the next build replaces it.
    Program(PathBuf),
    /// The compiler's errors.
    Rejected(String),
}

pub(super) struct Scratch {
    sources: PathBuf,
    target: PathBuf,
}

impl Scratch {
    /// Brings a task's copy up to date. What is the same already is not touched, so not rebuilt.
    pub(super) fn refresh(task: &str) -> Result<Self> {
        let home = workspace::root().join("target/scratch").join(task);
        let copy = Self { sources: home.join("sources"), target: home.join("target") };
        fs::create_dir_all(&copy.sources)?;

        let mut wanted = files_below(workspace::root())?;
        let manifest = Path::new(ADAPTER).join("Cargo.toml");
        let dependency = b"\n[dependencies.heapspec-harness]\nworkspace = true\n";
        wanted.get_mut(&manifest).context("the adapter has no manifest")?.extend(dependency);
        wanted.insert(Path::new(ADAPTER).join("src/main.rs"), MAIN.into());
        let present = files_below(&copy.sources)?;
        for file in present.keys().filter(|&file| !wanted.contains_key(file)) {
            fs::remove_file(copy.sources.join(file))?;
        }
        for (file, bytes) in wanted.iter().filter(|&(file, it)| present.get(file) != Some(it)) {
            workspace::shell()?.write_file(copy.sources.join(file), bytes)?;
        }
        Ok(copy)
    }

    /// The top of the copy.
    pub(super) fn root(&self) -> &Path {
        &self.sources
    }

    /// Builds the reference as it is, as a program that later builds leave alone.
    pub(super) fn build_sound(&self) -> Result<PathBuf> {
        match self.build()? {
            Build::Program(program) => {
                let sound = self.target.join("sound");
                fs::copy(program, &sound)?;
                Ok(sound)
            }
            Build::Rejected(errors) => bail!("the reference does not compile:\n{errors}"),
        }
    }

    /// Builds it with one file edited, and puts that file back.
    pub(super) fn build_with(
        &self,
        file: &Path,
        edit: impl FnOnce(&str) -> Result<String>,
    ) -> Result<Build> {
        let (shell, file) = (workspace::shell()?, self.sources.join(file));
        let sound = shell.read_file(&file)?;
        shell.write_file(&file, edit(&sound)?)?;
        let build = self.build();
        shell.write_file(&file, sound)?;
        build
    }

    fn build(&self) -> Result<Build> {
        let (shell, target) = (workspace::shell()?, &self.target);
        shell.change_dir(&self.sources);
        let build =
            cmd!(shell, "cargo build --quiet -p heapspec-adapter-reference --target-dir {target}");
        // Optimising across a crate's units would take most of each rebuild.
        let build = build.args(["--config", r#"profile.dev.lto="off""#]);
        let output = build.quiet().ignore_status().output()?;
        Ok(match output.status.success() {
            true => Build::Program(target.join("debug/heapspec-adapter-reference")),
            false => Build::Rejected(String::from_utf8_lossy(&output.stderr).into()),
        })
    }
}

/// What a build reads. The heap's side needs no cases, and a new one would rebuild the harness.
fn files_below(root: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    let is_source = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !(name.starts_with('.') || name.ends_with(".yaml") || name == "target" || name == "dist")
    };
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(root).min_depth(1).into_iter().filter_entry(is_source) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let file = entry.path();
            let bytes = fs::read(file).with_context(|| format!("reading {}", file.display()))?;
            files.insert(file.strip_prefix(root)?.to_owned(), bytes);
        }
    }
    Ok(files)
}
