//! Asks a live JVM for its layouts, by the programs in `xtask/java`.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use heapspec_spec::Profile;
use tempfile::TempDir;
use xshell::cmd;

use crate::{jdks::install, workspace};

pub(super) struct Probe {
    /// The compiled program, and what it writes.
    folder: TempDir,
}

/// Which classes a JVM is asked about.
pub(super) struct Question<'a> {
    /// None for the JDK's own.
    pub(super) jar: Option<&'a Path>,
    pub(super) class_path: &'a [PathBuf],
    /// What their names start with.
    pub(super) prefix: &'a str,
}

impl Probe {
    /// Compiles the program with the oldest JDK, so that all can run it.
    pub(super) fn new() -> Result<Self> {
        let (folder, shell) = (tempfile::tempdir()?, workspace::shell()?);
        let (javac, output) = (install::home(Profile::Jdk7)?.join("bin/javac"), folder.path());
        let compile = cmd!(shell, "{javac} -XDignore.symbol.file -d {output}");
        compile.args(["xtask/java/Layouts.java", "xtask/java/Vm.java"]).quiet().run()?;
        Ok(Self { folder })
    }

    /// The lines of `Layouts.java`.
    pub(super) fn ask(
        &self,
        profile: Profile,
        flag: Option<&str>,
        question: &Question,
    ) -> Result<String> {
        let (home, shell) = (install::home(profile)?, workspace::shell()?);
        let own = [self.folder.path().to_owned(), home.join("lib/tools.jar")];
        let class_path = env::join_paths(own.iter().chain(question.class_path))?;
        let access: &[&str] = match profile {
            Profile::Jdk7 => &["-XX:MaxPermSize=512m"],
            Profile::Jdk8 => &[],
            _ => &[
                "--add-modules=ALL-SYSTEM",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
            ],
        };
        let (java, heap, output) =
            (home.join("bin/java"), super::HEAP, self.folder.path().join("layouts"));
        let Question { jar, prefix, .. } = *question;
        // The verifier would load the classes that methods name, some of which a jar leaves optional.
        let run = cmd!(
            shell,
            "{java} {heap} {flag...} {access...} -Xverify:none -XX:TieredStopAtLevel=1"
        );
        let run = run.arg("-cp").arg(class_path).arg("Layouts").arg(&output).arg(prefix).args(jar);
        let ended = run.quiet().ignore_status().output()?;
        let said = [ended.stdout, ended.stderr].concat();
        ensure!(ended.status.success(), "{profile} failed:\n{}", String::from_utf8_lossy(&said));
        Ok(fs::read_to_string(output)?)
    }
}
