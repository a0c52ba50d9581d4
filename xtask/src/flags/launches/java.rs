//! What the real `java` launcher does with a command line.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use heapspec_spec::Profile;
use serde_json::{Value, json};

use super::line::Launch;

/// How the names of each collector's memory pools begin. The first that matches applies.
const COLLECTORS: [(&str, &str); 8] = [
    ("CMS", "cms"),
    ("Par ", "parnew"),
    ("PS ", "parallel"),
    ("G1 ", "g1"),
    ("Z", "z"),
    ("Shenandoah", "shenandoah"),
    ("Epsilon", "epsilon"),
    ("Tenured", "serial"),
];

/// What a JVM prints of each oop mode. The first that matches applies.
const MODES: [(&str, &str); 6] = [
    ("32-bit", "unscaled"),
    ("disjoint", "disjoint"),
    ("Non-zero", "heap-based"),
    ("with base", "heap-based"),
    ("ero based", "zero-based"),
    ("", "off"),
];

pub(super) struct Java {
    program: PathBuf,
    /// Options that make the JVM print the heap's address. They come last, and change nothing else.
    printing: &'static str,
}

/// All that a launch printed.
pub(super) struct Output(pub(super) String);

impl Java {
    pub(super) fn new(profile: Profile) -> Result<Self> {
        let printing = match profile.number() {
            ..=8 => " -XX:+UnlockDiagnosticVMOptions -XX:+PrintCompressedOopsMode",
            _ => " -Xlog:gc+heap+coops=debug",
        };
        Ok(Self { program: crate::jdks::home(profile)?.join("bin/java"), printing })
    }

    pub(super) fn run(&self, launch: &Launch, folder: &Path) -> Result<Output> {
        let mut environment = launch.environment.clone();
        *environment.entry("_JAVA_OPTIONS".into()).or_default() += self.printing;
        let mut command = Command::new(&self.program);
        let output =
            command.current_dir(folder).env_clear().envs(environment).args(&launch.flags).output();
        let output = output.with_context(|| format!("cannot run {}", self.program.display()))?;
        Ok(Output(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()))
    }
}

impl Output {
    fn figures(&self) -> BTreeMap<&str, i64> {
        let figure = |line: &'_ str| -> Option<i64> { line.rsplit('\t').next()?.parse().ok() };
        let lines = self.0.lines().filter_map(|line| Some(line.split_once("probe\t")?.1));
        lines.filter_map(|line| Some((line.split('\t').next()?, figure(line)?))).collect()
    }

    pub(super) fn figure(&self, name: &str) -> Option<i64> {
        self.figures().get(name).copied()
    }

    pub(super) fn has_started(&self) -> bool {
        self.figure("cpus").is_some()
    }

    /// The heap's figures, each under its JSON pointer in `explain`'s output.
    pub(super) fn heap(&self) -> Vec<(&'static str, Value)> {
        let figures = self.figures();
        let has_pool = |start: &str| {
            figures.keys().any(|name| name.starts_with(start) && name.ends_with(" max"))
        };
        let collector = COLLECTORS.iter().find(|(start, _)| has_pool(start)).map_or("", |it| it.1);
        let pool = |ends: &[&str]| {
            json!(
                figures
                    .iter()
                    .find(|(name, _)| ends.iter().any(|end| name.ends_with(end)))
                    .map(|it| it.1)
            )
        };
        let address = self
            .0
            .lines()
            .find_map(|line| Some(line.split_once("eap address: 0x")?.1))
            .unwrap_or_default();
        let mode = MODES.iter().find(|(text, _)| address.contains(text)).map(|it| it.1);
        let start =
            address.split(',').next().and_then(|digits| u64::from_str_radix(digits, 16).ok());

        let mut heap = vec![
            ("/collector", json!(collector)),
            ("/heap/initial", pool(&["InitialHeapSize"])),
            ("/heap/max", pool(&["MaxHeapSize"])),
            ("/oops/mode", json!(mode)),
            ("/reservation/start", json!(start)),
        ];
        match collector {
            "g1" => heap.push(("/region_size", pool(&["G1HeapRegionSize"]))),
            "z" | "shenandoah" | "epsilon" => {}
            _ => heap.extend([
                ("/eden/capacity", pool(&["Eden Space initial"])),
                ("/from/capacity", pool(&["Survivor Space initial"])),
                ("/old/capacity", pool(&["Gen initial"])),
                ("/old/max", pool(&["Gen max"])),
            ]),
        }
        heap
    }

    /// The flags that the JVM says it ignores or has deprecated.
    pub(super) fn warned_of(&self) -> Vec<&str> {
        let name = |line: &'_ str| -> Option<(usize, usize)> {
            let end =
                [" was deprecated", "; support was removed"].iter().find_map(|it| line.find(it))?;
            Some((line[..end].rfind(' ')? + 1, end))
        };
        self.0.lines().filter_map(|line| name(line).map(|(start, end)| &line[start..end])).collect()
    }
}
