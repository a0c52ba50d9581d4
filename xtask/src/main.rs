//! Development tasks: `cargo xtask TASK`.

#![forbid(unsafe_code)]

mod bench;
mod boehm;
mod classes;
mod compat;
mod conformance;
mod dist;
mod docs;
mod dumps;
mod examples;
mod faults;
mod flags;
mod jdks;
mod logs;
mod peers;
mod platforms;
mod races;
mod review;
mod sources;
mod workspace;

use clap::Parser;

/// Development tasks for heapspec.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build heapspec, then `heapspec run ARGS`
    #[command(disable_help_flag = true)]
    Conformance(conformance::Args),
    /// Accept or reject the snapshots that changed
    Review(review::Args),
    /// Run the commands and cases that the manual shows
    Docs,
    /// Build the release archive in dist/
    Dist,
    /// Run the suite on the six real JDKs, installing them first
    Jdks(jdks::Args),
    /// Take the table of flag names from the six real JDKs
    Flags(flags::Args),
    /// Compare the sizes of real heap dumps with the JVMs' own histograms
    Dumps(dumps::Args),
    /// Check the GC logs of real programs against the spec
    Logs(logs::Args),
    /// Compare the reader of Java source with the class files of the JDKs
    Sources(sources::Args),
    /// Compare the layouts of the JDKs' own classes, and of real jars, with those of live JVMs
    Layouts(classes::comparison::Args),
    /// Take the built-in table of the JDK's classes from the six real JDKs
    JdkTable(classes::table::Args),
    /// Compare `heapspec explain` with the real `java` launchers on random command lines
    Launches(flags::launches::Args),
    /// Run the suite through the example adapters in Rust, C and Python
    Examples(examples::Args),
    /// Check that what was written or stored with each release still works
    Compat(compat::Args),
    /// Run the suite on other people's collectors
    Peers(peers::Args),
    /// Check the oldest Rust that is promised, macOS and Arm
    Platforms,
    /// Run the runtime's tests under ThreadSanitizer
    Races,
    /// Put faults into the reference, one at a time, and show which cases catch each
    Faults(faults::Args),
    /// Run the suite on a random sample of the reference's mutants
    Mutants(faults::mutants::Args),
    /// Time the reference against HotSpot with the same collector
    Bench(bench::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Conformance(args) => conformance::run(args),
        Task::Review(args) => review::run(args),
        Task::Docs => docs::run(),
        Task::Dist => dist::run(),
        Task::Jdks(args) => jdks::run(args),
        Task::Flags(args) => flags::run(args),
        Task::Dumps(args) => dumps::run(args),
        Task::Logs(args) => logs::run(args),
        Task::Sources(args) => sources::run(args),
        Task::Layouts(args) => classes::comparison::run(args),
        Task::JdkTable(args) => classes::table::run(args),
        Task::Launches(args) => flags::launches::run(args),
        Task::Examples(args) => examples::run(args),
        Task::Compat(args) => compat::run(args),
        Task::Peers(args) => peers::run(args),
        Task::Platforms => platforms::run(),
        Task::Races => races::run(),
        Task::Faults(args) => faults::run(args),
        Task::Mutants(args) => faults::mutants::run(args),
        Task::Bench(args) => bench::run(args),
    }
}
