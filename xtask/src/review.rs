//! `cargo xtask review`: accept or reject the snapshots that the tests found changed.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, bail};
use heapspec_harness::write_file;
use similar::TextDiff;
use walkdir::WalkDir;

use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Show each change and accept it, without asking
    #[arg(long)]
    accept: bool,
}

pub(crate) fn run(Args { accept }: Args) -> Result<()> {
    let pending = || -> walkdir::Result<Vec<_>> {
        let files = WalkDir::new(workspace::root().join("tests")).sort_by_file_name().into_iter();
        let mut files: Vec<_> =
            files.map(|it| it.map(|it| it.into_path())).collect::<Result<_, _>>()?;
        files.retain(|file| file.to_string_lossy().ends_with(".snap.new"));
        Ok(files)
    };
    if pending()?.is_empty() {
        // With this setting a test goes on past a changed snapshot, so that all of them are written.
        let shell = workspace::shell()?;
        let tests = xshell::cmd!(shell, "cargo test --quiet --no-fail-fast --test *");
        tests.env("INSTA_UPDATE", "new").env("INSTA_FORCE_PASS", "1").ignore_status().run()?;
    }
    let pending = pending()?;
    for (number, new) in (1..).zip(&pending) {
        let old = new.with_extension("");
        println!(
            "\n[{number}/{}] {}",
            pending.len(),
            old.strip_prefix(workspace::root())?.display()
        );
        print!("{}", difference(&old, new)?);
        match if accept { 'a' } else { ask()? } {
            'a' => write_file(&old, without_line_number(&fs::read_to_string(new)?))?,
            'r' => {}
            _ => continue,
        }
        fs::remove_file(new)?;
    }
    if pending.is_empty() {
        println!("No snapshot has changed.");
    }
    Ok(())
}

fn difference(old: &Path, new: &Path) -> Result<String> {
    let body = |text: String| text.split_once("\n---\n").map(|(_, body)| body.to_owned());
    let before = fs::read_to_string(old).ok().and_then(body).unwrap_or_default();
    let after = body(fs::read_to_string(new)?).unwrap_or_default();
    Ok(TextDiff::from_lines(&before, &after).unified_diff().context_radius(6).to_string())
}

/// insta notes the assertion's line in a pending snapshot only.
fn without_line_number(snapshot: &str) -> String {
    snapshot.split_inclusive('\n').filter(|line| !line.starts_with("assertion_line: ")).collect()
}

fn ask() -> Result<char> {
    loop {
        print!("[a]ccept, [r]eject or [s]kip? ");
        io::stdout().flush()?;
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer)? == 0 {
            bail!("no answer: the remaining snapshots are still pending");
        }
        if let Some(choice @ ('a' | 'r' | 's')) = answer.chars().next() {
            return Ok(choice);
        }
    }
}
