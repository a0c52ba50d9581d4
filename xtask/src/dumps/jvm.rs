//! Runs the workload on a real JVM, and takes its heap with `jcmd` as a user would.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use heapspec_spec::Profile;
use xshell::{Shell, TempDir, cmd};

use crate::{jdks, workspace};

/// The workload, compiled for one JDK.
pub(super) struct Workload {
    pub(super) profile: Profile,
    pub(super) home: PathBuf,
    shell: Shell,
    folder: TempDir,
}

/// One heap as the JVM reported it. The files last until the workload runs again.
pub(super) struct Taken {
    pub(super) dump: PathBuf,
    pub(super) histogram: PathBuf,
    /// The bytes of each class, just before the dump and just after: attaching allocates a little.
    pub(super) bytes: [BTreeMap<String, u64>; 2],
}

impl Workload {
    pub(super) fn compile(profile: Profile) -> Result<Self> {
        let (shell, home) = (workspace::shell()?, jdks::home(profile)?);
        let folder = shell.create_temp_dir()?;
        shell.change_dir(folder.path());
        shell.set_var("LC_ALL", "C.UTF-8");
        let (annotation, options): (_, &[_]) = match profile {
            Profile::Jdk7 => ("", &[]),
            Profile::Jdk8 => ("@sun.misc.Contended", &["-XDignore.symbol.file"]),
            _ => (
                "@jdk.internal.vm.annotation.Contended",
                &["--add-exports", "java.base/jdk.internal.vm.annotation=ALL-UNNAMED"],
            ),
        };
        shell.write_file(
            "Workload.java",
            include_str!("Workload.java").replace("/* @Contended */", annotation),
        )?;
        cmd!(shell, "{home}/bin/javac -encoding UTF-8 {options...} -d . Workload.java")
            .quiet()
            .run()?;
        Ok(Self { profile, home, shell, folder })
    }

    pub(super) fn class_path(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn run(&self, flags: &[&str], orders: u32) -> Result<Taken> {
        let (home, orders) = (&self.home, orders.to_string());
        let mut java =
            Command::from(cmd!(self.shell, "{home}/bin/java {flags...} -cp . Workload {orders}"));
        let mut java =
            java.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let lines = BufReader::new(java.stdout.take().context("no pipe")?).lines();
        let is_ready = lines.map_while(Result::ok).any(|line| line == "ready");
        let taken = is_ready.then(|| self.take(&java.id().to_string()));
        // Closes the workload's input, which ends it.
        let status = java.wait()?;
        taken.with_context(|| format!("the workload ended early, with {status}"))?
    }

    fn take(&self, process: &str) -> Result<Taken> {
        let (shell, home) = (&self.shell, &self.home);
        let jcmd = || cmd!(shell, "{home}/bin/jcmd -J-Xint {process}").quiet();
        let (dump, histogram) =
            (self.class_path().join("heap"), self.class_path().join("heap.txt"));
        shell.remove_path(&dump)?;
        // The first collection leaves work for the reference handler and the finalizer.
        jcmd().arg("GC.class_histogram").read()?;
        let before = jcmd().arg("GC.class_histogram").read()?;
        let gzip = (self.profile >= Profile::Jdk17).then_some("-gz=1");
        let answer = jcmd().arg("GC.heap_dump").args(gzip).arg(&dump).read()?;
        ensure!(dump.is_file(), "jcmd wrote no dump: {answer}");
        let after = jcmd().arg("GC.class_histogram").read()?;
        shell.write_file(&histogram, &after)?;
        Ok(Taken { dump, histogram, bytes: [bytes(&before)?, bytes(&after)?] })
    }
}

/// Reads a histogram without heapspec's own reader, which is under test. It leaves out the
/// permanent generation's metadata.
fn bytes(histogram: &str) -> Result<BTreeMap<String, u64>> {
    let mut classes = BTreeMap::new();
    // JDK 7 also calls its arrays of metadata `[[I`. They outweigh the workload's, so they come first.
    let mut lines: Vec<_> = histogram.lines().collect();
    let int_matrices: Vec<_> = (0..lines.len()).filter(|&it| lines[it].ends_with(" [[I")).collect();
    if let [metadata, _] = int_matrices[..] {
        lines.remove(metadata);
    }
    for line in lines {
        if let [rank, _, bytes, name, ..] = line.split_whitespace().collect::<Vec<_>>()[..]
            && rank.ends_with(':')
            && !name.starts_with('<')
        {
            *classes.entry(without_address(name).into()).or_default() += bytes.parse::<u64>()?;
        }
    }
    ensure!(!classes.is_empty(), "jcmd printed no histogram: {histogram}");
    Ok(classes)
}

/// A hidden class's name ends in its address, which the dumps of JDK 8 and 11 leave out.
pub(super) fn without_address(name: &str) -> &str {
    name.split('/').next().unwrap_or(name)
}
