//! `cargo xtask sources`: the reader of Java source against `javac`. Each JDK's `src.zip` is read,
//! and compared with the class files of the same JDK.

use std::{
    collections::HashSet,
    fs::File,
    io::{BufReader, Read},
};

use anyhow::{Context, Result, ensure};
use heapspec_classes::{Category, Declaration, Field, Library, source};
use heapspec_spec::Profile;
use zip::ZipArchive;

use crate::jdks;

/// Parts of the names of classes that the JDK's build generates anew, or rewrites after `javac`.
const REWRITTEN: [&str; 5] = [
    "MethodHandle$Holder",
    "Invokers$Holder",
    "LambdaForm$Holder",
    "Impl_Stub",
    "jdk.nashorn.internal.objects.",
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The JDKs to read [default: jdk8 to jdk25, since jdk7 comes without its source]
    profiles: Vec<Profile>,
    /// Only the files whose path has this, such as `java/util/`
    #[arg(long, default_value = "")]
    path: String,
}

#[derive(Default)]
struct Tally {
    files: usize,
    equal: usize,
    /// Equal, but that `javac` left out an unused `this$0`, as it may from JDK 18 on.
    without_outer: usize,
    /// Equal, but for the static fields that `javac` adds for assertions and old class literals.
    other_statics: usize,
    /// In the source, and not in this platform's library as `javac` left it.
    uncompiled: usize,
    wrong: usize,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut wrong = 0;
    for &profile in if args.profiles.is_empty() { &Profile::ALL[1..] } else { &args.profiles } {
        let tally = check(profile, &args.path)?;
        let Tally { files, equal, without_outer, other_statics, uncompiled, .. } = tally;
        println!(
            "{profile}: {files} files; {equal} classes equal, {without_outer} but for an unused \
             outer instance, {other_statics} but for synthetic statics, {uncompiled} not in the \
             library, {} wrong",
            tally.wrong
        );
        ensure!(equal > 0, "nothing was compared");
        wrong += tally.wrong;
    }
    ensure!(wrong == 0, "{wrong} files or classes are read wrongly");
    Ok(())
}

fn check(profile: Profile, path: &str) -> Result<Tally> {
    let home = jdks::home(profile)?;
    let library = Library::open(&[], Some(&home))?;
    let archive = ["lib/src.zip", "src.zip"].iter().find_map(|it| File::open(home.join(it)).ok());
    let archive = archive.with_context(|| format!("{} has no src.zip", home.display()))?;
    let mut archive = ZipArchive::new(BufReader::new(archive))?;
    let compiled = library.jdk_classes();
    let mut tally = Tally::default();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let name = entry.name()?.into_owned();
        if !name.ends_with(".java") || !name.contains(path) || name.ends_with("module-info.java") {
            continue;
        }
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes)?;
        tally.files += 1;
        let mut faults = Vec::new();
        match source::read(&bytes, &library) {
            Ok(classes) => {
                for class in &classes {
                    faults.extend(tally.count(
                        class,
                        library.find(&class.name, profile)?.as_deref(),
                        profile,
                    ));
                }
                let overlooked =
                    overlooked(&classes, &compiled).filter(|it| is_declared_in(it, &bytes));
                faults.extend(overlooked.map(|name| format!("{name} is not found")));
            }
            Err(error) => faults.push(error.to_string()),
        }
        tally.wrong += faults.len();
        faults.iter().for_each(|fault| println!("{profile}: {name}: {fault}"));
    }
    Ok(tally)
}

impl Tally {
    /// Counts a class that agrees with its class file, or else says how they differ.
    fn count(
        &mut self,
        read: &Declaration,
        compiled: Option<&Declaration>,
        profile: Profile,
    ) -> Option<String> {
        let is_rewritten = REWRITTEN.iter().any(|part| read.name.contains(part));
        let Some(compiled) = compiled.filter(|_| !is_rewritten) else {
            self.uncompiled += 1;
            return None;
        };
        let (ours, theirs) = (summary(read), summary(compiled));
        let is_outer = |it: &[String]| matches!(it, [field] if field.starts_with("this$"));
        let is_declared =
            |it: &&String| !it.starts_with("$assertionsDisabled") && !it.starts_with("class$");
        let declare_the_same =
            ours.iter().filter(is_declared).eq(theirs.iter().filter(is_declared));
        match ours.strip_prefix(&theirs[..]) {
            Some([]) => self.equal += 1,
            Some(rest) if is_outer(rest) && profile >= Profile::Jdk21 => self.without_outer += 1,
            _ if declare_the_same => self.other_statics += 1,
            _ => {
                let differing = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
                let (ours, theirs) = (ours.get(differing), theirs.get(differing));
                return Some(format!("{} has {ours:?}, and its class file {theirs:?}", read.name));
            }
        }
        None
    }
}

/// All that a layout depends on. Groups are compared by which fields share them.
fn summary(class: &Declaration) -> Vec<String> {
    let group = |field: &Field| {
        let contended = field.contended?;
        let is_mate = |it: &Field| contended.group > 0 && it.contended == Some(contended);
        Some((contended.package, class.fields.iter().position(is_mate)))
    };
    let field =
        |it: &Field| format!("{}: {}, static {}, {:?}", it.name, it.kind, it.is_static, group(it));
    let is_interface = class.category == Category::Interface;
    let heading =
        format!("{:?}, interface {is_interface}, {:?}", class.superclass, class.contended);
    [heading].into_iter().chain(class.fields.iter().map(field)).collect()
}

/// The members of `classes` that are among the sorted `compiled` names, and not among `classes`.
/// A local or anonymous class is no member: its name has a digit after a `$`.
fn overlooked<'a>(
    classes: &'a [Declaration],
    compiled: &'a [&str],
) -> impl Iterator<Item = &'a str> {
    let found: HashSet<_> = classes.iter().map(|class| class.name.as_str()).collect();
    let members = classes.iter().flat_map(move |class| {
        let prefix = format!("{}$", class.name);
        let from = &compiled[compiled.partition_point(|name| *name < prefix.as_str())..];
        from.iter().copied().take_while(move |name| name.starts_with(&prefix))
    });
    let is_named =
        |name: &str| !name.split('$').any(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    members.filter(move |name| is_named(name) && !found.contains(name))
}

/// The JDK's build generates some classes with the names of members.
fn is_declared_in(class: &str, source: &[u8]) -> bool {
    let text = String::from_utf8_lossy(source);
    let words: Vec<_> = text
        .split(|it: char| !it.is_alphanumeric() && it != '_')
        .filter(|it| !it.is_empty())
        .collect();
    let name = class.rsplit('$').next().unwrap_or(class);
    words
        .windows(2)
        .any(|it| ["class", "interface", "enum", "record"].contains(&it[0]) && it[1] == name)
}
