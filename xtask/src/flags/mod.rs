//! `cargo xtask flags`: takes the reference's tables of flags, log tags and modules from the real JDKs.

mod jvm;
pub(crate) mod launches;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
};

use anyhow::{Context, Result, ensure};
use heapspec_spec::Profile;

use self::jvm::Jvm;
use crate::workspace;

const FLAGS_HEADING: &str = "\
# Every -XX flag, as `cargo xtask flags` took it from the real JDKs. Do not edit.
# name releases status type default [range]
# After a status, `/N` is the JDK that brought it about.
# A default of `-` is not recorded, since it varies with the machine or is a text.
";

const LOG_TAGS_HEADING: &str = "\
# Every tag that -Xlog takes, as `cargo xtask flags` took it from the real JDKs. Do not edit.
# tag releases
";

const MODULES_HEADING: &str = "\
# Every module of the JDK, as `cargo xtask flags` took it from the real JDKs. Do not edit.
# module releases
";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Change nothing, and fail if the tables differ from the JDKs
    #[arg(long)]
    check: bool,
}

/// For each name, what each release says of it.
#[derive(Default)]
struct Table(BTreeMap<String, BTreeMap<Profile, String>>);

pub(crate) fn run(args: Args) -> Result<()> {
    let jvms = Profile::ALL.iter().map(|&profile| Jvm::new(profile)).collect::<Result<Vec<_>>>()?;
    let [mut flags, mut log_tags, mut modules] = [(); 3].map(|()| Table::default());
    let mut candidates = BTreeSet::new();
    for jvm in &jvms {
        flags.add(jvm.profile, jvm.flags()?);
        log_tags.add(jvm.profile, jvm.log_tags()?.into_iter().map(|tag| (tag, String::new())));
        modules.add(jvm.profile, jvm.modules()?.into_iter().map(|name| (name, String::new())));
        candidates.extend(jvm.identifiers()?);
    }
    candidates.extend(flags.0.keys().cloned());
    for jvm in &jvms {
        let unlisted = candidates.iter().filter(|name| !flags.has(jvm.profile, name));
        let tolerated = jvm.tolerated(&unlisted.collect::<Vec<_>>())?;
        flags.add(jvm.profile, tolerated);
    }
    publish("flags.txt", &flags.render(FLAGS_HEADING)?, args.check)?;
    publish("modules.txt", &modules.render(MODULES_HEADING)?, args.check)?;
    publish("log-tags.txt", &log_tags.render(LOG_TAGS_HEADING)?, args.check)
}

impl Table {
    fn add(&mut self, profile: Profile, facts: impl IntoIterator<Item = (String, String)>) {
        for (name, fact) in facts {
            self.0.entry(name).or_default().insert(profile, fact);
        }
    }

    fn has(&self, profile: Profile, name: &str) -> bool {
        self.0.get(name).is_some_and(|facts| facts.contains_key(&profile))
    }

    /// A row for each name and each run of releases that agree on it.
    fn render(&self, heading: &str) -> Result<String> {
        let mut text = heading.to_owned();
        for (name, facts) in &self.0 {
            for run in Profile::ALL.chunk_by(|older, newer| facts.get(older) == facts.get(newer)) {
                let Some(fact) = facts.get(&run[0]) else { continue };
                let releases = match run {
                    [first, .., last] if Some(last) == Profile::ALL.last() => format!("{first}+"),
                    [first, .., last] => format!("{first}-{last}"),
                    _ => run[0].to_string(),
                };
                writeln!(text, "{}", format!("{name} {releases} {fact}").trim_end())?;
            }
        }
        Ok(text)
    }
}

fn publish(file: &str, text: &str, check: bool) -> Result<()> {
    let path = workspace::root().join("reference/src/profile/tables").join(file);
    if check {
        let kept = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
        let difference = similar::TextDiff::from_lines(&*kept, text).unified_diff().to_string();
        ensure!(kept == text, "{file} differs from the JDKs:\n{difference}");
    } else {
        heapspec_harness::write_file(&path, text)?;
    }
    println!("{file}: {} rows", text.lines().filter(|line| !line.starts_with('#')).count());
    Ok(())
}
