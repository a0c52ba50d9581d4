//! `heapspec export`: the embedded cases as files, to read or to change.

use std::{fs, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, bail};

use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  heapspec export cases && heapspec run cases/graph")]
pub(crate) struct Args {
    /// Where to put them; no file there is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(crate) fn run(Args { folder }: Args) -> Result<ExitCode> {
    let files = heapspec_cases::files();
    let files: Vec<_> = files.iter().map(|(path, bytes)| (folder.join(path), bytes)).collect();
    let differs = |path: &PathBuf, bytes: &[u8]| fs::read(path).is_ok_and(|there| there != bytes);
    if let Some((path, _)) = files.iter().find(|(path, bytes)| differs(path, bytes)) {
        bail!("{} is there already, and differs: nothing was written", path.display());
    }
    for (path, bytes) in &files {
        let parent = path.parent().unwrap_or(&folder);
        fs::create_dir_all(parent).with_context(|| format!("cannot make {}", parent.display()))?;
        output::write_file(path, bytes)?;
    }
    output::print(format_args!("wrote {} files into {}\n", files.len(), folder.display()))?;
    Ok(ExitCode::SUCCESS)
}
