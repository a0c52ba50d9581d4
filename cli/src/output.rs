//! Printing: colour and progress on a terminal only, and no complaint about a closed pipe.

use std::{
    fmt::Display,
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

/// Prints on standard output. A reader that has had enough is no error.
pub(crate) fn print(text: impl Display) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error).context("cannot print"),
        _ => Ok(()),
    }
}

/// Prints much text that has no styles, as it is. Returns whether the reader wants more.
pub(crate) fn print_plain(text: &[u8]) -> Result<bool> {
    match std::io::stdout().write_all(text) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        result => result.map(|()| true).context("cannot print"),
    }
}

/// Prints a line on standard error. If that is closed, there is nobody to tell.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(std::io::stderr(), "{}", heapspec_harness::printable(&text.to_string()));
}

pub(crate) fn warn(text: impl Display) {
    note(format_args!("warning: {text}"));
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(serde_json::to_string_pretty(value)? + "\n")
}

pub(crate) fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    heapspec_harness::write_file(path, contents)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Refuses to go on if an output would overwrite an input or another output.
pub(crate) fn spare(
    inputs: impl IntoIterator<Item: AsRef<Path>>,
    outputs: &[&PathBuf],
) -> Result<()> {
    let mut taken: Vec<_> = inputs.into_iter().filter_map(|it| resolved(it.as_ref())).collect();
    for (output, file) in outputs.iter().filter_map(|it| Some((it.display(), resolved(it)?))) {
        ensure!(
            !taken.contains(&file),
            "{output} is already an input or an output of this command"
        );
        taken.push(file);
    }
    Ok(())
}

/// The one path of a file that exists or may be made. A device has no contents to lose.
fn resolved(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return path.canonicalize().ok().filter(|file| file.is_file());
    }
    let path = std::path::absolute(path).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

/// One error for all the results that are errors.
pub(crate) fn all(results: impl IntoIterator<Item = Result<()>>) -> Result<()> {
    let errors = results.into_iter().filter_map(Result::err);
    let errors: Vec<_> = errors.map(|error| format!("{error:#}")).collect();
    ensure!(errors.is_empty(), "{}", errors.join("; "));
    Ok(())
}

/// A bar on standard error, if that is a terminal.
pub(crate) fn progress(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {wide_msg}");
    ProgressBar::new(length as u64).with_style(style.expect("the template is well formed"))
}
