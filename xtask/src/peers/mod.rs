//! `cargo xtask peers`: the portable levels on other people's collectors.

mod build;
mod peer;
mod report;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use self::peer::Peer;
use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The peers to run, by name or by folder, such as `Immix` or `mmtk` [default: all]
    peers: Vec<String>,
    /// More arguments for `heapspec run`, such as `--stress` or `--update-known-failures`
    #[arg(last = true)]
    run: Vec<String>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let names: BTreeSet<_> = Peer::ALL.iter().flat_map(|peer| peer.names()).collect();
    let names = Vec::from_iter(names).join(", ");
    for name in &args.peers {
        let is_known = Peer::ALL.iter().any(|peer| peer.answers_to(name));
        ensure!(is_known, "no peer is called `{name}`: choose from {names}");
    }
    let is_wanted =
        |peer: &Peer| args.peers.is_empty() || args.peers.iter().any(|name| peer.answers_to(name));

    let heapspec = workspace::build_heapspec()?;
    let peers = Peer::ALL.iter().copied().filter(is_wanted);
    let reports = peers.map(|peer| peer.run(&heapspec, &args.run)).collect::<Result<Vec<_>>>()?;
    println!("{}", report::by_level(&reports));

    let surprises: Vec<_> = reports.iter().flat_map(|report| report.surprises()).collect();
    ensure!(surprises.is_empty(), "the known failures do not fit:\n{}", surprises.join("\n"));
    Ok(())
}
