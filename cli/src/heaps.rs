//! Choosing a heap on the command line. This is the only place that names concrete heaps.

use std::{env, ffi::OsString, path::PathBuf, process::ExitCode, thread, time::Duration};

use anyhow::{Context, Result, bail};
use heapspec_adapter_library::Library;
use heapspec_adapter_reference::Reference;
use heapspec_harness::{Heap, Launcher, serve, serve_batches};
use heapspec_spec::Adapter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Name {
    /// heapspec's own heap
    Reference,
    /// A real JVM
    Hotspot,
}

/// A heap that this program can be.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct Builtin {
    /// A built-in heap [default: reference, or hotspot with --java-home]
    #[arg(long, value_name = "NAME", help_heading = "Heap")]
    adapter: Option<Name>,
    /// The JDK for --adapter hotspot [default: $JAVA_HOME]
    #[arg(long, value_name = "DIR", help_heading = "Heap")]
    java_home: Option<PathBuf>,
    /// A shared library that implements heapspec.h
    #[arg(long, value_name = "FILE", conflicts_with_all = ["adapter", "java_home"])]
    #[arg(help_heading = "Heap")]
    library: Option<PathBuf>,
}

#[derive(Clone, Debug)]
enum Choice {
    Reference,
    HotSpot(PathBuf),
    Library(PathBuf),
}

impl Builtin {
    fn choice(&self) -> Result<Choice> {
        let from_environment = || env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
        Ok(match (self.adapter, self.java_home.clone(), self.library.clone()) {
            (_, _, Some(library)) => Choice::Library(library),
            (Some(Name::Reference), Some(_), _) => bail!("--java-home goes with --adapter hotspot"),
            (_, Some(home), _) => Choice::HotSpot(home),
            (Some(Name::Hotspot), ..) => {
                let home = from_environment().context("give --java-home DIR, or set JAVA_HOME")?;
                Choice::HotSpot(home.into())
            }
            _ => Choice::Reference,
        })
    }

    pub(crate) fn serve(self, batches: bool) -> Result<ExitCode> {
        let serve = if batches { serve_batches } else { serve };
        let choice = self.choice()?;
        let is_jvm = matches!(choice, Choice::HotSpot(_));
        let work = move || anyhow::Ok(serve(&mut *choice.adapter()?)?);
        // A JVM cannot guard the stack of a process's first thread.
        if is_jvm {
            thread::spawn(work).join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        } else {
            work()?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Choice {
    fn adapter(&self) -> Result<Box<dyn Adapter>> {
        Ok(match self {
            Self::Reference => Box::new(Reference::default()),
            #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
            Self::HotSpot(home) => Box::new(heapspec_adapter_hotspot::HotSpot::new(home)?),
            #[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
            Self::HotSpot(_) => bail!("driving a real JVM takes Linux on x86-64"),
            Self::Library(file) => Box::new(Library::open(file)?),
        })
    }

    fn words(&self) -> Vec<OsString> {
        match self {
            Self::Reference => Vec::new(),
            Self::HotSpot(home) => {
                vec!["--adapter".into(), "hotspot".into(), "--java-home".into(), home.into()]
            }
            Self::Library(file) => vec!["--library".into(), file.into()],
        }
    }
}

/// Any heap, and how to run it. The default is the reference.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "heap")]
pub(crate) struct Args {
    #[command(flatten)]
    builtin: Builtin,
    /// A shell command that speaks the protocol on its standard input and output
    #[arg(long, value_name = "CMD", help_heading = "Heap")]
    #[arg(conflicts_with_all = ["adapter", "java_home", "library", "in_process"])]
    command: Option<String>,
    /// An option for the heap, such as a collector; may be repeated
    #[arg(long, value_name = "ARG", allow_hyphen_values = true, help_heading = "Heap")]
    adapter_arg: Vec<String>,
    /// The time limit of each case [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Heap")]
    timeout: Option<Duration>,
    /// Run the heap in this process, for a debugger: a crash or a hang ends the run
    #[arg(long, help_heading = "Heap")]
    in_process: bool,
}

fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?).ok().filter(|time| !time.is_zero());
    time.context("a time limit is more than zero")
}

impl Args {
    /// The reference, with no setting of `self` but the time limit.
    pub(crate) fn reference(&self) -> Self {
        Self { timeout: self.timeout, ..Self::default() }
    }

    /// The JDK in a folder, with the other settings of `self`.
    pub(crate) fn on_jdk(&self, java_home: PathBuf) -> Self {
        let builtin = Builtin { java_home: Some(java_home), ..Builtin::default() };
        Self { builtin, command: None, ..self.clone() }
    }

    /// Starts the heap once, to learn what it claims.
    pub(crate) fn open(&self) -> Result<Heap> {
        let choice = self.builtin.choice()?;
        let launcher = if let Some(command) = &self.command {
            Launcher::command("sh", ["-c", command])
        } else if self.in_process {
            drop(choice.adapter()?);
            Launcher::in_process(move || choice.adapter().expect("it has just opened"))
        } else {
            let serve = ["serve", "--batches"].map(OsString::from).into_iter();
            Launcher::command(env::current_exe()?, serve.chain(choice.words()))
        };
        let launcher = launcher.timeout(self.timeout.unwrap_or(Launcher::TIMEOUT));
        Ok(launcher.options(&self.adapter_arg).describe()?)
    }

    /// The files that the heap is made of, as far as the command line shows.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let words = self.command.as_deref().and_then(shlex::split).into_iter().flatten();
        words.map(PathBuf::from).chain(self.builtin.library.clone()).collect()
    }

    /// The words that choose this heap on a command line.
    pub(crate) fn words(&self) -> Result<Vec<String>> {
        let builtin = self.builtin.choice()?.words();
        let mut words: Vec<_> = builtin.iter().map(|word| word.display().to_string()).collect();
        let mut add = |option: &str, value: String| words.extend([option.to_owned(), value]);
        self.command.iter().for_each(|command| add("--command", command.clone()));
        self.adapter_arg.iter().for_each(|option| add("--adapter-arg", option.clone()));
        self.timeout.iter().for_each(|time| add("--timeout", time.as_secs_f64().to_string()));
        Ok(words)
    }
}
