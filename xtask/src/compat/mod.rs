//! `cargo xtask compat`: what users wrote against a release, or stored with it, still works.
//!
//! `compat/` has an archive for each release, so that the check needs no history.

mod api;
mod freeze;
mod syntax;

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use heapspec_harness::{KnownFailures, Suite};
use heapspec_spec::Rule;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::{examples, workspace};

/// The list of a release's rule ids and case ids.
const IDS: &str = "tests/tests/snapshots/citations__ids_are_permanent.snap";

/// The crates whose interface is promised, with their folders.
const CRATES: [(&str, &str); 7] = [
    ("heapspec-spec", "spec"),
    ("heapspec-cases", "cases"),
    ("heapspec-reference", "reference"),
    ("heapspec-harness", "harness"),
    ("heapspec-adapter-hotspot", "adapters/hotspot"),
    ("heapspec-adapter-library", "adapters/library"),
    ("heapspec-adapter-reference", "adapters/reference"),
];

/// The benchmark's workloads, each with a small size.
const WORKLOADS: [[&str; 2]; 4] =
    [["binary-trees", "14"], ["gcbench", "1"], ["old-churn", "100000"], ["two-threads", "14"]];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Check nothing, but make the archive of the release at this commit
    #[arg(long, value_name = "COMMIT")]
    freeze: Option<String>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let shell = workspace::shell()?;
    if let Some(commit) = args.freeze {
        return freeze::run(&shell, &commit);
    }
    let heapspec = workspace::build_heapspec()?;
    let target = heapspec.ancestors().nth(2).context("heapspec lies in a target folder")?;
    let archives = shell.read_dir("compat")?;
    ensure!(!archives.is_empty(), "compat/ has no release in it");
    for archive in archives {
        let release = target.join("compat").join(archive.file_name().unwrap_or_default());
        shell.remove_path(&release)?;
        shell.create_dir(&release)?;
        cmd!(shell, "tar --extract --file {archive} --directory {release}").run()?;
        let _inside = shell.push_dir(&release);
        stored_files(&release)?;
        cmd!(shell, "{heapspec} run cases").run()?;
        examples::run_c_and_python(&shell, &heapspec)?;
        rust_programs(&shell, target)?;
    }
    Ok(())
}

/// Its cases open under their ids, its rules are still there, and its known failures open.
fn stored_files(release: &Path) -> Result<()> {
    let (stored, embedded) = (Suite::load(&[release.join("cases")])?, Suite::embedded()?);
    let snapshot = fs::read_to_string(release.join(IDS))?;
    let ids = snapshot.split_once("\n---\n").context("the list of ids has no heading")?.1;
    for id in ids.lines() {
        let has_case = |suite: &Suite| suite.cases().iter().any(|case| case.has_id(id));
        let is_rule = Rule::all().iter().any(|rule| rule.id == id);
        ensure!(is_rule || has_case(&stored) && has_case(&embedded), "the id `{id}` is gone");
    }
    let mut lists = 0;
    for file in WalkDir::new(release.join("adapters")) {
        let file = file?.into_path();
        if file.extension().is_some_and(|it| it == "yaml") {
            KnownFailures::load(&file, &embedded)?;
            lists += 1;
        }
    }
    println!("{} ids are kept, and {lists} lists of known failures open", ids.lines().count());
    Ok(())
}

/// Builds the release's Rust programs, unchanged, against today's crates, and runs them.
fn rust_programs(shell: &Shell, target: &Path) -> Result<()> {
    let root = workspace::root();
    let path = |(name, folder)| format!("{name} = {{ path = {:?} }}\n", root.join(folder));
    shell.write_file(
        "Cargo.toml",
        [include_str!("package.toml").into(), CRATES.map(path).concat()].concat(),
    )?;
    shell.copy_file(root.join("Cargo.lock"), "Cargo.lock")?;
    let _target = shell.push_env("CARGO_TARGET_DIR", target);
    cmd!(shell, "cargo test --quiet --test api --test adapter --example interpreter").run()?;
    cmd!(shell, "cargo run --quiet --example interpreter").run()?;
    for workload in WORKLOADS {
        cmd!(shell, "cargo run --quiet --bin released-bench -- {workload...} -Xmx1g").run()?;
    }
    Ok(())
}
