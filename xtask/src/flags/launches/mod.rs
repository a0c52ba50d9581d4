//! `cargo xtask launches`: compares `heapspec explain` with the real `java` launcher, at its
//! defaults, on random command lines.

mod java;
mod line;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use heapspec_spec::Profile;
use serde_json::Value;
use xshell::cmd;

use self::{
    java::{Java, Output},
    line::{Launch, Line, PROGRAM},
};
use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this profile; may be repeated
    #[arg(long = "profile", value_name = "P", value_delimiter = ',')]
    profiles: Vec<Profile>,
    /// How many command lines each JDK gets
    #[arg(long, value_name = "N", default_value_t = 500)]
    count: u64,
    /// The same seed gives the same command lines
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The `heapspec` to compare [default: built from this checkout]
    #[arg(long, value_name = "FILE")]
    heapspec: Option<PathBuf>,
}

/// One JDK beside `explain`.
struct Comparison<'a> {
    profile: Profile,
    java: Java,
    heapspec: &'a Path,
    folder: &'a Path,
    /// The options that tell `explain` of this machine, as the JDK sees it.
    host: Vec<String>,
    /// How often each thing was met.
    tally: BTreeMap<String, u64>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let heapspec =
        args.heapspec.map_or_else(workspace::build_heapspec, |path| Ok(path.canonicalize()?))?;
    let temporary = tempfile::tempdir()?;
    let (folder, source) = (temporary.path(), temporary.path().join("Probe.java"));
    fs::write(&source, include_str!("Probe.java"))?;
    let (shell, javac) =
        (workspace::shell()?, crate::jdks::home(Profile::ALL[0])?.join("bin/javac"));
    cmd!(shell, "{javac} {source}").quiet().run()?;

    let mut differences = 0;
    for &profile in if args.profiles.is_empty() { Profile::ALL } else { &args.profiles } {
        let mut comparison = Comparison::new(profile, &heapspec, folder)?;
        let mut rng = fastrand::Rng::with_seed(args.seed << 8 | u64::from(profile.number()));
        let before = differences;
        for number in 1..=args.count {
            let line = Line::random(&mut rng);
            // The system puts a process's own memory at random, and now and then in the heap's way.
            let second_try =
                |it: &mut Comparison| it.check(&line).map(|()| it.count("tried twice"));
            if let Err(difference) =
                comparison.check(&line).or_else(|_| second_try(&mut comparison))
            {
                println!("{profile}, line {number}: {difference:#}\n  {line:?}");
                differences += 1;
            }
        }
        let tally: Vec<_> =
            comparison.tally.iter().map(|(what, count)| format!("{count} {what}")).collect();
        println!(
            "{profile}: {} lines, {} differ; {}",
            args.count,
            differences - before,
            tally.join(", ")
        );
    }
    ensure!(differences == 0, "{differences} command lines differ, with seed {}", args.seed);
    Ok(())
}

impl<'a> Comparison<'a> {
    fn new(profile: Profile, heapspec: &'a Path, folder: &'a Path) -> Result<Self> {
        let java = Java::new(profile)?;
        let bare = java.run(
            &Launch { flags: PROGRAM.map(String::from).into(), ..Launch::default() },
            folder,
        )?;
        let option = |name| {
            let figure =
                bare.figure(name).with_context(|| format!("the probe fails: {}", bare.0))?;
            Ok(format!("--{name}={figure}"))
        };
        let host = ["memory", "cpus"].into_iter().map(option).collect::<Result<_>>()?;
        Ok(Self { profile, java, heapspec, folder, host, tally: BTreeMap::new() })
    }

    fn check(&mut self, line: &Line) -> Result<()> {
        let launch = line.write(self.folder)?;
        let (real, report) = (self.java.run(&launch, self.folder)?, self.explain(line, &launch)?);
        self.compare(&real, &report)?;

        let problems = report["problems"].as_array().context("there is no list of problems")?;
        let flags = |effect: Option<&str>| -> Vec<_> {
            let some =
                problems.iter().filter(|it| effect.is_none_or(|effect| it["effect"] == effect));
            some.filter_map(|problem| problem["flag"].as_str()).collect()
        };
        let refused = flags(Some("refused"));
        ensure!(
            refused.is_empty() == real.has_started(),
            "the flags listed as refused are {refused:?}"
        );
        for name in real.warned_of() {
            ensure!(flags(None).iter().any(|flag| flag.contains(name)), "{name} is not listed");
        }
        if !refused.is_empty() {
            // A flag that the replacement of a refused one overrides would count again without it.
            let listed = [flags(Some("overridden")), refused.clone()].concat();
            let rest = self.java.run(&line.without(&listed).write(self.folder)?, self.folder)?;
            ensure!(rest.has_started(), "without {listed:?} it is still refused: {}", gist(&rest));
            self.count(if refused.len() > 1 {
                "refused for several flags"
            } else {
                "refused for one flag"
            });
        }
        if let corrected @ Value::Object(_) = &report["corrected"] {
            let mut launch: Launch = serde_json::from_value(corrected.clone())?;
            if !launch.flags.iter().any(|word| word == PROGRAM[2]) {
                launch.flags.extend(PROGRAM.map(String::from));
            }
            let real = self.java.run(&launch, self.folder)?;
            ensure!(real.has_started(), "{} is refused: {}", corrected["command"], gist(&real));
            self.compare(&real, corrected).with_context(|| corrected["command"].to_string())?;
            self.count("corrected");
        }
        Ok(())
    }

    fn explain(&self, line: &Line, launch: &Launch) -> Result<Value> {
        let mut command = Command::new(self.heapspec);
        command.current_dir(self.folder).args(["explain", "--format=json"]).args(&self.host);
        command.arg(format!("--profile={}", self.profile.number()));
        command
            .args(launch.environment.iter().map(|(name, value)| format!("--env={name}={value}")));
        let output = command
            .args(line.form.arguments(&launch.flags, self.profile, self.folder)?)
            .output()?;
        let report = serde_json::from_slice::<Value>(&output.stdout);
        Ok(report.with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?["profiles"][0].take())
    }

    /// Compares the refusal, or the heap. An address that the system chooses is not compared.
    fn compare(&mut self, real: &Output, outcome: &Value) -> Result<()> {
        let status = if real.has_started() { "starts" } else { "refused" };
        ensure!(
            outcome["status"] == status,
            "{status} on the JDK ({}), but {} {}",
            gist(real),
            outcome["status"],
            outcome["reason"]
        );
        for (pointer, value) in real.heap().into_iter().filter(|_| real.has_started()) {
            let own = outcome.pointer(pointer).unwrap_or(&Value::Null);
            if pointer == "/reservation/start" && (own.is_null() || value.is_null()) {
                continue;
            }
            ensure!(*own == value, "{pointer} is {value} on the JDK, and {own} in explain");
            match pointer {
                "/collector" => {
                    self.count(&format!("heaps of {}", value.as_str().unwrap_or_default()))
                }
                "/reservation/start" => self.count("addresses"),
                _ => {}
            }
        }
        Ok(())
    }

    fn count(&mut self, what: &str) {
        *self.tally.entry(what.to_owned()).or_default() += 1;
    }
}

/// The first few lines that a JVM printed of its own.
fn gist(output: &Output) -> String {
    let is_news =
        |line: &&str| !line.is_empty() && !line.contains("Picked up") && !line.starts_with("probe");
    output.0.lines().filter(is_news).take(4).collect::<Vec<_>>().join(" / ")
}
