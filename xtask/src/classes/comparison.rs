//! `cargo xtask layouts`: every size and offset of real classes, against those of live JVMs.

use std::{collections::BTreeSet, fmt::Write, path::PathBuf};

use anyhow::{Result, ensure};
use heapspec_classes::{Category, Error, Layouts, Library, Placed};
use heapspec_spec::Profile;

use super::{
    images, jars,
    probe::{Probe, Question},
};
use crate::jdks::install;

/// The flags that are compared, each with the first profile that has it.
const FLAGS: [(Option<&str>, Profile); 5] = [
    (None, Profile::Jdk7),
    (Some("-XX:-UseCompressedOops"), Profile::Jdk7),
    (Some("-XX:ObjectAlignmentInBytes=16"), Profile::Jdk7),
    (Some("-XX:-RestrictContended"), Profile::Jdk8),
    (Some("-XX:+UseCompactObjectHeaders"), Profile::Jdk25),
];
/// The slice has the classes that the JVM treats specially, and one jar under the default flags.
const SLICE: &str = "java.";
/// The one declared field that JDK 7 and 8 keep from all reflection.
const HIDDEN: (&str, &str) = ("java.lang.Throwable", "backtrace");
/// How many differences are shown for one run of a JVM.
const SHOWN: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only the JDK's classes in `java.*`, and one jar under the default flags
    #[arg(long)]
    slice: bool,
    /// Only this JDK; may be repeated
    #[arg(long = "profile", value_name = "P", value_delimiter = ',')]
    profiles: Vec<Profile>,
    /// Compare these jars instead, with each other as their class path
    #[arg(value_name = "JAR")]
    jars: Vec<PathBuf>,
}

#[derive(Default)]
struct Counts {
    classes: usize,
    fields: usize,
    /// Classes that the JVM itself cannot load or reflect on.
    unloadable: usize,
    different: usize,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let (probe, mut total) = (Probe::new()?, Counts::default());
    let mut jars = if args.jars.is_empty() { jars::pinned()? } else { jars::given(&args.jars)? };
    jars.truncate(if args.slice { 1 } else { jars.len() });
    for &profile in if args.profiles.is_empty() { Profile::ALL } else { &args.profiles } {
        let prefix = if args.slice { SLICE } else { "" };
        let jdk = args.jars.is_empty().then_some(Question { jar: None, class_path: &[], prefix });
        let jars = jars.iter().filter(|jar| jar.since <= profile);
        let jars =
            jars.map(|it| Question { jar: Some(&it.path), class_path: &it.class_path, prefix: "" });
        for question in jdk.into_iter().chain(jars) {
            let library = Library::open(question.class_path, Some(&install::home(profile)?))?;
            ensure!(library.profile() == Some(profile), "{profile} is taken for another release");
            let name = question
                .jar
                .and_then(|jar| jar.file_name())
                .map_or("the JDK".into(), |it| it.to_string_lossy());
            let flags = FLAGS.iter().filter(|(_, since)| *since <= profile);
            for &(flag, _) in
                flags.take(if args.slice && question.jar.is_some() { 1 } else { FLAGS.len() })
            {
                let answer = probe.ask(profile, flag, &question)?;
                let mut layouts = Layouts::new(&library, profile, super::model(profile, flag)?);
                let mut counts = compare(&answer, &mut layouts);
                counts.different += unlisted(&answer, &library, &question, profile);
                println!(
                    "{:5} {name:32} {:30} {}",
                    profile.to_string(),
                    flag.unwrap_or("default"),
                    counts.describe()
                );
                total.add(&counts);
            }
        }
    }
    println!("in all: {}", total.describe());
    ensure!(total.different == 0 && total.classes > 0, "the layouts are not those of the JVMs");
    if args.slice || !args.jars.is_empty() { Ok(()) } else { images::compare() }
}

fn compare(answer: &str, layouts: &mut Layouts) -> Counts {
    let mut counts = Counts::default();
    for (name, expected) in answer.lines().filter_map(|line| line.split_once(' ')) {
        if expected.starts_with('!') {
            counts.unloadable += 1;
            continue;
        }
        let mut words: Vec<_> = expected.split(' ').collect();
        words.retain(|word| (name, word.split('@').next().unwrap_or_default()) != HIDDEN);
        words[2..].sort_by_key(|field| field.starts_with("static:"));
        counts.classes += 1;
        counts.fields += words[2..].len();
        let (expected, found) =
            (words.join(" "), describe(name, layouts).unwrap_or_else(|it| it.to_string()));
        if found != expected {
            counts.different += 1;
            if counts.different <= SHOWN {
                println!("{name}\n  the JVM:  {expected}\n  heapspec: {found}");
            }
        }
    }
    counts
}

/// A class as the probe describes it, with the static fields last.
fn describe(name: &str, layouts: &mut Layouts) -> Result<String, Error> {
    let (id, java_lang_class) = (layouts.find(name)?, layouts.find("java.lang.Class")?);
    let is_hidden = |field: &Placed| field.is_injected || (name, field.name) == HIDDEN;
    let mirror = layouts.mirror_with(java_lang_class, id);
    let mut line = match layouts[id].declaration().category {
        Category::Interface => format!("- {}", mirror.size.0),
        _ => format!("{} {}", layouts[id].size().0, mirror.size.0),
    };
    for (prefix, fields) in [("", layouts.fields(id)), ("static:", mirror.fields)] {
        for field in fields.iter().filter(|field| field.owner == id && !is_hidden(field)) {
            let _ = write!(line, " {prefix}{}@{}", field.name, field.offset.0);
        }
    }
    Ok(line)
}

/// How many classes heapspec lists, and has a layout for, that the JVM did not list.
fn unlisted(answer: &str, library: &Library, question: &Question, profile: Profile) -> usize {
    let listed: BTreeSet<_> = answer.lines().filter_map(|line| line.split(' ').next()).collect();
    let names = question.jar.map_or_else(|| library.jdk_classes(), |jar| library.classes_in(jar));
    let extra = names
        .into_iter()
        .filter(|name| name.starts_with(question.prefix) && !listed.contains(name));
    let extra = extra.filter(|name| matches!(library.find(name, profile), Ok(Some(_))));
    extra.inspect(|name| println!("{name} is listed by heapspec alone")).count()
}

impl Counts {
    fn add(&mut self, other: &Self) {
        self.classes += other.classes;
        self.fields += other.fields;
        self.unloadable += other.unloadable;
        self.different += other.different;
    }

    fn describe(&self) -> String {
        let Self { classes, fields, unloadable, different } = self;
        format!(
            "{classes:6} classes, {fields:6} fields, {different} differ; {unloadable} do not load"
        )
    }
}
