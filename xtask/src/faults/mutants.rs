//! `cargo xtask mutants`: a random sample of cargo-mutants' mutants, with the suite as the only test.
//!
//! cargo-mutants makes the mutants, as `.cargo/mutants.toml` directs. They are run here, since its
//! own runner can neither seed a sample nor draw until enough of it compiles.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use heapspec_harness::Case;
use heapspec_spec::Level;
use serde::Deserialize;
use xshell::cmd;

use super::{
    copy::{Build, Scratch},
    judge::{Catch, Judge},
};
use crate::workspace;

const INSTALL: &str = "cargo install --locked cargo-mutants@27.1.0";

/// Those that the portable cases are also run under.
const COLLECTORS: [&str; 3] = ["g1", "cms", "parallel"];

/// Modules that portable cases under Serial use in only one way, or not at all.
const BESIDE_SERIAL: [&str; 7] =
    ["flags", "sizing", "evacuate", "marking", "repack", "regions", "free_lists"];

/// The least share of a sample that the suite must kill.
const TARGET_PERCENT: usize = 92;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only the mutants whose names contain one of these, such as a file or a function
    #[arg(value_name = "TEXT")]
    filters: Vec<String>,
    /// The seed of the sample
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many mutants that compile make the sample
    #[arg(long, default_value_t = 300)]
    size: usize,
}

/// An entry of `cargo mutants --list --json`.
#[derive(Deserialize)]
struct Mutant {
    name: String,
    file: PathBuf,
    span: Span,
    replacement: String,
}

#[derive(Deserialize)]
struct Span {
    start: Position,
    end: Position,
}

/// Both count from 1, the column in characters.
#[derive(Deserialize)]
struct Position {
    line: usize,
    column: usize,
}

impl Position {
    fn offset_in(&self, text: &str) -> usize {
        let line: usize = text.split_inclusive('\n').take(self.line - 1).map(str::len).sum();
        line + text[line..].chars().take(self.column - 1).map(char::len_utf8).sum::<usize>()
    }
}

impl Mutant {
    fn all(scratch: &Scratch) -> Result<Vec<Self>> {
        let (shell, copy) = (workspace::shell()?, scratch.root());
        let list = cmd!(shell, "cargo mutants --list --json --dir {copy} -p heapspec-reference")
            .args(["--no-shuffle", "--config", ".cargo/mutants.toml"]);
        let list = list.quiet().read().with_context(|| format!("this needs `{INSTALL}`"))?;
        Ok(serde_json::from_str(&list)?)
    }

    fn apply(&self, text: &str) -> String {
        let (start, end) = (self.span.start.offset_in(text), self.span.end.offset_in(text));
        [&text[..start], &self.replacement, &text[end..]].concat()
    }

    /// Whether a case belongs to the chapter that one of this mutant's modules is named after.
    fn shares_chapter_with(&self, case: &Case) -> bool {
        case.id().split('/').next().is_some_and(|chapter| self.is_in(chapter))
    }

    fn is_in(&self, module: &str) -> bool {
        self.file.with_extension("").iter().any(|it| it == module)
    }

    /// The level of the collector whose code it is, unless that is Serial or several.
    fn owner(&self) -> Option<Level> {
        let levels = [Level::G1, Level::Cms, Level::Parallel, Level::ParNew];
        levels.into_iter().find(|level| self.is_in(level.into()))
    }

    /// Whether a case is worth its time, with Serial for the portable ones. To leave one out can only
    /// make the share that is killed smaller.
    fn may_matter_to(&self, case: &Case) -> bool {
        let level = case.level();
        if level.is_portable() && BESIDE_SERIAL.iter().any(|module| self.is_in(module)) {
            return false;
        }
        let is_another_s = level.is_portable() || (Level::Serial..=Level::G1).contains(&level);
        let is_shared = |owner| owner == Level::ParNew && level == Level::Cms;
        self.owner().is_none_or(|owner| owner == level || is_shared(owner) || !is_another_s)
    }

    /// The same for the portable cases under another collector.
    fn may_matter_under(&self, collector: &str) -> bool {
        let is_elsewhere = ["startup", "profile", "serial", "scavenge"].map(|it| self.is_in(it));
        !is_elsewhere.contains(&true) && (self.owner().is_none() || self.is_in(collector))
    }

    /// Tries its own chapter first, then the rest of the suite, and then the other collectors.
    fn killer(&self, program: &Path, suite: &Judge, others: &[Judge]) -> Result<Option<Catch>> {
        for is_own in [true, false] {
            let chosen =
                |case: &Case| self.shares_chapter_with(case) == is_own && self.may_matter_to(case);
            if let Some(catch) = suite.first_catch(program, chosen)? {
                return Ok(Some(catch));
            }
        }
        let others = COLLECTORS.iter().zip(others).filter(|(it, _)| self.may_matter_under(it));
        let mut catches = others.map(|(_, judge)| judge.first_catch(program, |_| true));
        catches.find_map(Result::transpose).transpose()
    }
}

pub(crate) fn run(Args { filters, seed, size }: Args) -> Result<()> {
    let scratch = Scratch::refresh("mutants")?;
    let mut mutants = Mutant::all(&scratch)?;
    mutants.retain(|it| filters.is_empty() || filters.iter().any(|text| it.name.contains(text)));
    fastrand::Rng::with_seed(seed).shuffle(&mut mutants);
    println!("Drawing from {} mutants, with seed {seed}.", mutants.len());

    let sound = scratch.build_sound()?;
    let suite = Judge::calibrate(&sound, None)?;
    let others = COLLECTORS.iter().map(|it| Judge::calibrate(&sound, Some(it)));
    let others = others.collect::<Result<Vec<_>>>()?;
    let (mut viable, mut unviable, mut kills) = (0, 0, BTreeMap::<String, usize>::new());
    for mutant in &mutants {
        if viable == size {
            break;
        }
        let build = scratch.build_with(&mutant.file, |text| Ok(mutant.apply(text)))?;
        let Build::Program(program) = build else {
            unviable += 1;
            continue;
        };
        viable += 1;
        match mutant.killer(&program, &suite, &others)? {
            Some(catch) => {
                println!("killed    {}\n          by {catch}", mutant.name);
                *kills.entry(catch.kind()).or_default() += 1;
            }
            None => println!("SURVIVED  {}", mutant.name),
        }
    }

    ensure!(viable > 0, "no mutant that compiles is selected");
    let killed: usize = kills.values().sum();
    let percent = 100.0 * killed as f64 / viable as f64;
    println!("\n{killed} of {viable} are killed ({percent:.1}%); {unviable} more did not compile.");
    kills.iter().for_each(|(kind, count)| println!("{count:>5} {kind}"));
    ensure!(killed * 100 >= viable * TARGET_PERCENT, "that is less than {TARGET_PERCENT}%");
    Ok(())
}
