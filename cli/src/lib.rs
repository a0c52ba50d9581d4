//! The `heapspec` command. This library is its body, and no interface for other programs.

#![forbid(unsafe_code)]

mod explain;
mod export;
mod fuzz;
mod heaps;
mod launch;
mod layout;
mod list;
mod log;
mod output;
mod record;
mod rule;
mod run;
mod schema;
mod selection;
mod snapshot;
mod trace;

use std::{process::ExitCode, sync::LazyLock};

use clap::{CommandFactory, Parser};
use heapspec_spec::protocol;

/// The version of the case format. New keys and steps do not change it.
const CASE_FORMAT: u32 = 1;

/// The exit status after Ctrl-C.
const INTERRUPTED: i32 = 130;

static VERSION: LazyLock<String> = LazyLock::new(|| {
    let release = env!("CARGO_PKG_VERSION");
    format!(
        "{release} (suite {release}, case format {CASE_FORMAT}, protocol {})",
        protocol::VERSION
    )
});

const EXAMPLES: &str = "\
Examples:
  heapspec run                                     the suite, on the reference heap
  heapspec run --command 'python3 adapter.py'      the suite, on your heap
  heapspec run mine.yaml --adapter hotspot         your cases, on the JDK in JAVA_HOME
  heapspec explain --profile jdk17 -- -Xmx31g      what a JDK does with some flags
  heapspec log gc.log                              why a JVM collected as it did
  heapspec rule tenuring.dynamic-threshold         a rule of the spec

Exit status: 0 if all is well, 1 if something failed, 2 for bad usage or a bad file.";

/// Check a heap against HotSpot's, and explain what a JDK does with its flags and classes.
#[derive(Parser)]
#[command(name = "heapspec", bin_name = "heapspec", version = &**VERSION, after_help = EXAMPLES)]
enum Command {
    /// Run cases on a heap
    Run(run::Args),
    /// Show the heap that a JDK makes of some flags, and why
    Explain(explain::Args),
    /// Show the field offsets, padding and sizes of classes
    Layout(layout::Args),
    /// Show each collection of a case, and why it ran
    Trace(trace::Args),
    /// Explain a GC log, and check its decisions against the spec
    Log(log::Args),
    /// Fill in the expectations of cases from real JDKs
    Record(record::Args),
    /// Run random programs, flags or classes against one heap, or compare two
    Fuzz(fuzz::Args),
    /// Print what a heap shows in some cases, as text to keep and to diff
    Snapshot(snapshot::Args),
    /// List cases
    List(list::Args),
    /// Show a rule of the spec with its cases, or find the rules for a flag or a line of a GC log
    Rule(rule::Args),
    /// Write the embedded cases into a folder
    Export(export::Args),
    /// Print a JSON Schema, or the C header
    Schema(schema::Args),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Be one heap, speaking the protocol on standard input and output
    Serve {
        /// Ask for many requests on a line
        #[arg(long)]
        batches: bool,
        #[command(flatten)]
        heap: heaps::Builtin,
    },
}

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Run(args) => run::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Layout(args) => layout::run(args),
            Self::Trace(args) => trace::run(args),
            Self::Log(args) => log::run(args),
            Self::Record(args) => record::run(args),
            Self::Fuzz(args) => fuzz::run(args),
            Self::Snapshot(args) => snapshot::run(args),
            Self::List(args) => list::run(args),
            Self::Rule(args) => rule::run(args),
            Self::Export(args) => export::run(args),
            Self::Schema(args) => schema::run(args),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "heapspec", &mut script);
                output::print(String::from_utf8(script)?).map(|()| ExitCode::SUCCESS)
            }
            Self::Serve { heap, batches } => heap.serve(batches),
        }
    }
}

/// Runs the command line of this process.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let command = Command::parse();
    if !matches!(command, Command::Serve { .. }) {
        // This fails, and changes nothing, if the signal is ignored, as it is in a background job.
        let _ = ctrlc::try_set_handler(|| std::process::exit(INTERRUPTED));
    }
    command.run().unwrap_or_else(|error| {
        output::note(format_args!("error: {error:#}"));
        ExitCode::from(2)
    })
}
