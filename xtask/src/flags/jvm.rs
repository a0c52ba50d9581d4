//! Asking one real JVM what flags it has.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use heapspec_spec::Profile;
use walkdir::WalkDir;

/// Shows the locked flags too, with as little as possible chosen to suit the machine.
const EVERYTHING: [&str; 5] = [
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:+UseSerialGC",
    "-Xshare:off",
    "-Xint",
];

pub(super) struct Jvm {
    pub(super) profile: Profile,
    home: PathBuf,
}

/// A line of a JVM's listing: `type name value {kinds}`.
struct Listed {
    kind: String,
    value: String,
    notes: String,
}

impl Jvm {
    pub(super) fn new(profile: Profile) -> Result<Self> {
        Ok(Self { profile, home: crate::jdks::home(profile)? })
    }

    /// The status, type, default and range of each flag that the JVM lists.
    pub(super) fn flags(&self) -> Result<BTreeMap<String, String>> {
        let all = self.listing("-XX:+PrintFlagsFinal")?;
        ensure!(!all.is_empty(), "{} listed no flags", self.home.display());
        let declared = self.listing("-XX:+PrintFlagsInitial")?;
        let ranges = self.listing("-XX:+PrintFlagsRanges")?;
        let deprecated = self.deprecated(&all)?;
        let describe = |(name, flag): (&String, &Listed)| {
            let lock = ["diagnostic", "experimental"].into_iter().find(|l| flag.notes.contains(l));
            let status = lock.or(deprecated.get(name).map(String::as_str)).unwrap_or("product");
            let (kind, whole_range) = kind(&flag.kind)?;
            // A locked flag is listed only after start-up has adjusted it to the processor.
            let default = declared.get(name).or(flag.is_portable(name).then_some(flag));
            let default = default
                .filter(|_| !["text", "list"].contains(&kind) && !name.starts_with("PrintFlags"));
            let default = default.map_or("-", |flag| shortened(&flag.value));
            let range = ranges.get(name).and_then(|flag| range(&flag.value, whole_range));
            Ok((name.clone(), format!("{status} {kind} {default} {}", range.unwrap_or_default())))
        };
        all.iter().map(describe).collect()
    }

    /// Those of `names` that the JVM takes though it does not list them, each with its facts.
    pub(super) fn tolerated(&self, names: &[&String]) -> Result<Vec<(String, String)>> {
        let output = self.try_each(names.iter().map(|name| format!("+{name}")))?;
        let quoted = output.lines().filter_map(|line| line.split_once("VM option '"));
        let refused: BTreeSet<_> = quoted.map(|(_, rest)| first_identifier(rest)).collect();
        let obsolete = dated(&output, "; support was removed in ", "obsolete");
        let facts = |name: &String| match obsolete.get(name) {
            Some(status) => status.clone(),
            None if output.contains(&format!("+{name} is deprecated")) => {
                "deprecated switch false".into()
            }
            None => "obsolete".into(),
        };
        let taken = names.iter().filter(|name| !refused.contains(name.as_str()));
        Ok(taken.map(|&name| (name.clone(), facts(name))).collect())
    }

    /// Every text in the JVM's library that could be the name of a flag, since it lists no
    /// obsolete ones.
    pub(super) fn identifiers(&self) -> Result<Vec<String>> {
        let mut files = WalkDir::new(&self.home).into_iter().filter_map(Result::ok);
        let library = files.find(|file| file.path().ends_with("server/libjvm.so"));
        let library = fs::read(library.context("the JDK has no server/libjvm.so")?.path())?;
        let texts = library.split(|&byte| byte == 0).filter_map(|text| str::from_utf8(text).ok());
        let is_name = |text: &&str| {
            text.starts_with(|c: char| c.is_ascii_uppercase())
                && text.contains(|c: char| c.is_ascii_lowercase())
                && first_identifier(text) == *text
        };
        Ok(texts.filter(is_name).map(str::to_owned).collect())
    }

    /// The tags that `-Xlog` takes.
    pub(super) fn log_tags(&self) -> Result<Vec<String>> {
        let help = self.run(&["-Xlog:help"])?;
        let tags = help.lines().skip_while(|line| !line.starts_with("Available log tags")).nth(1);
        Ok(tags.iter().flat_map(|tags| tags.split(',')).map(|tag| tag.trim().to_owned()).collect())
    }

    /// The JDK's own modules.
    pub(super) fn modules(&self) -> Result<Vec<String>> {
        let listing = self.run(&["--list-modules"])?;
        Ok(listing.lines().filter_map(|line| Some(line.split_once('@')?.0.to_owned())).collect())
    }

    fn deprecated(&self, flags: &BTreeMap<String, Listed>) -> Result<BTreeMap<String, String>> {
        let output = self.try_each(flags.iter().map(|(name, flag)| match flag.value.as_str() {
            "true" => format!("+{name}"),
            "false" => format!("-{name}"),
            value => format!("{name}={value}"),
        }))?;
        Ok(dated(&output, " was deprecated in version ", "deprecated"))
    }

    /// What the JVM says of each setting. It reads a file of them to the end, faults or not, and
    /// a last fault stops it from going further.
    fn try_each(&self, settings: impl Iterator<Item = String>) -> Result<String> {
        let file = tempfile::NamedTempFile::new()?;
        fs::write(&file, settings.collect::<Vec<_>>().join("\n") + "\n+TheEnd\n")?;
        self.run(&[&format!("-XX:Flags={}", file.path().display())])
    }

    /// The flags that `option` prints: none if the release lacks it.
    fn listing(&self, option: &str) -> Result<BTreeMap<String, Listed>> {
        let parse = |line: &str| {
            let (start, notes) = line.split_once('{')?;
            let (kind, rest) = start.trim_start().split_once(' ')?;
            let (name, value) = rest.split_once(' ')?;
            let value = value.trim_start_matches([' ', ':', '=']).trim_end();
            let listed = Listed { kind: kind.into(), value: value.into(), notes: notes.into() };
            Some((name.to_owned(), listed))
        };
        Ok(self.run(&[&EVERYTHING[..], &[option]].concat())?.lines().filter_map(parse).collect())
    }

    fn run(&self, options: &[&str]) -> Result<String> {
        let java = self.home.join("bin/java");
        let output = Command::new(&java).env_clear().args(options).arg("-version").output();
        let output = output.with_context(|| format!("cannot run {}", java.display()))?;
        Ok(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
    }
}

impl Listed {
    fn is_portable(&self, name: &str) -> bool {
        let adjusted = ["ARCH", "C1", "C2", "JVMCI", "ergonomic", "command line"];
        let processor = ["Intrinsic", "Vector", "THP", "Unaligned", "Unlock"];
        !adjusted.iter().any(|note| self.notes.contains(note))
            && !processor.iter().any(|part| name.contains(part))
    }
}

/// For each line with a flag, then `phrase`, then a version: the flag and `status/JDK`.
fn dated(output: &str, phrase: &str, status: &str) -> BTreeMap<String, String> {
    let fact = |line: &str| {
        let (start, version) = line.split_once(phrase)?;
        let name = first_identifier(start.rsplit(' ').next()?);
        Some((name.to_owned(), format!("{status}/{}", first_identifier(version))))
    };
    output.lines().filter_map(fact).collect()
}

/// The table's name for a C++ type, and the range that the JVM prints for the whole of it.
fn kind(name: &str) -> Result<(&'static str, [i128; 2])> {
    Ok(match name {
        "bool" => ("switch", [0, 0]),
        "ccstr" => ("text", [0, 0]),
        "ccstrlist" => ("list", [0, 0]),
        "double" => ("real", [0, 0]),
        "int" => ("i32", [i32::MIN.into(), i32::MAX.into()]),
        "uint" => ("u32", [0, u32::MAX.into()]),
        "intx" => ("isize", [i64::MIN.into(), i64::MAX.into()]),
        "uintx" | "size_t" => ("usize", [0, u64::MAX.into()]),
        "uint64_t" => ("u64", [0, u64::MAX.into()]),
        _ => bail!("a flag has the unknown type {name}"),
    })
}

/// `[ 1 ... 100 ]` as `1..100`, leaving out each end that the type sets anyway.
fn range(printed: &str, whole: [i128; 2]) -> Option<String> {
    let (low, high) = printed.trim_matches(['[', ']']).split_once("...")?;
    let end = |text: &str, limit: i128| {
        let is_open = text.trim().len() > 30 || text.trim() == limit.to_string();
        if is_open { String::new() } else { shortened(text.trim()).to_owned() }
    };
    Some(format!("{}..{}", end(low, whole[0]), end(high, whole[1]))).filter(|range| range != "..")
}

/// A number without the zeros that end its fraction.
fn shortened(number: &str) -> &str {
    if number.contains('.') { number.trim_end_matches('0').trim_end_matches('.') } else { number }
}

fn first_identifier(text: &str) -> &str {
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.find(|word| !word.is_empty()).unwrap_or_default()
}
