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
use serde::Deserialize;
use xshell::cmd;

use super::{
    copy::{Build, Scratch},
    judge::{Catch, Judge},
};
use crate::workspace;

const INSTALL: &str = "cargo install --locked cargo-mutants@27.1.0";

/// The least share of a sample that the suite must kill.
const TARGET_PERCENT: usize = 90;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only the mutants whose names contain one of these, such as a file or a function
    #[arg(value_name = "TEXT")]
    filters: Vec<String>,
    /// The seed of the sample
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many mutants that compile make the sample
    #[arg(long, default_value_t = 150)]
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

    /// Whether a case belongs to the chapter that this mutant's module is named after.
    fn shares_chapter_with(&self, case: &Case) -> bool {
        let module = self.file.iter().nth(2).and_then(|module| Path::new(module).file_stem());
        case.id().split('/').next().is_some_and(|chapter| module == Some(chapter.as_ref()))
    }

    /// Tries its own chapter first, and then all the rest.
    fn killer(&self, program: &Path, judge: &Judge) -> Result<Option<Catch>> {
        match judge.first_catch(program, |case| self.shares_chapter_with(case))? {
            None => judge.first_catch(program, |case| !self.shares_chapter_with(case)),
            catch => Ok(catch),
        }
    }
}

pub(crate) fn run(Args { filters, seed, size }: Args) -> Result<()> {
    let scratch = Scratch::refresh("mutants")?;
    let mut mutants = Mutant::all(&scratch)?;
    mutants.retain(|it| filters.is_empty() || filters.iter().any(|text| it.name.contains(text)));
    fastrand::Rng::with_seed(seed).shuffle(&mut mutants);
    println!("Drawing from {} mutants, with seed {seed}.", mutants.len());

    let judge = Judge::calibrate(&scratch.build_sound()?, None)?;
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
        match mutant.killer(&program, &judge)? {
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
