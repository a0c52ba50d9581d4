//! The JDKs' own tools, with something for each to work on.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::Result;
use heapspec_spec::Profile;
use xshell::{Shell, cmd};

use crate::jdks;

/// The package of JDK 8's sources that is compiled: Apache BCEL, which every release can compile once
/// it is moved out of the JDK's own packages.
const LIBRARY: &str = "com/sun/org/apache/bcel/internal/";

const EDITS: [(&str, &str); 3] = [
    ("com.sun.org.apache.bcel.internal", "bcel"),
    ("import com.sun.org.apache.xalan.internal.utils.SecuritySupport;", ""),
    ("SecuritySupport.getSystemProperty", "System.getProperty"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Program {
    Javac,
    Jdeps,
    Javap,
}

impl Program {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Javac => "javac",
            Self::Jdeps => "jdeps",
            Self::Javap => "javap",
        }
    }

    pub(super) fn is_in(self, profile: Profile) -> bool {
        self != Self::Jdeps || profile > Profile::Jdk7
    }
}

/// The library's sources and classes, in a folder.
pub(super) struct Input {
    folder: PathBuf,
    sources: Vec<PathBuf>,
}

impl Input {
    pub(super) fn prepare(shell: &Shell, folder: &Path) -> Result<Self> {
        let mut archive =
            zip::ZipArchive::new(File::open(jdks::home(Profile::Jdk8)?.join("src.zip"))?)?;
        let mut sources = Vec::new();
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index)?;
            let path =
                entry.enclosed_name().filter(|it| it.extension().is_some_and(|it| it == "java"));
            let Some(name) = path.as_ref().and_then(|it| it.strip_prefix(LIBRARY).ok()) else {
                continue;
            };
            let (file, mut text) = (folder.join("bcel").join(name), String::new());
            entry.read_to_string(&mut text)?;
            shell.write_file(
                &file,
                EDITS.iter().fold(text, |text, (old, new)| text.replace(old, new)),
            )?;
            sources.push(file);
        }
        let (javac, classes) =
            (jdks::home(Profile::Jdk7)?.join("bin/javac"), folder.join("classes"));
        for made in [&classes, &folder.join("compiled")] {
            fs::create_dir_all(made)?;
        }
        let compile = cmd!(shell, "{javac} -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -d {classes}");
        compile.args(&sources).quiet().ignore_stderr().run()?;
        Ok(Self { folder: folder.to_owned(), sources })
    }

    pub(super) fn arguments(&self, program: Program) -> Vec<PathBuf> {
        let classes = self.folder.join("classes");
        let (options, files): (&[&str], Vec<_>) = match program {
            Program::Javac => {
                let files = [self.folder.join("compiled")].into_iter().chain(self.sources.clone());
                (&["-nowarn", "-encoding", "UTF-8", "-d"], files.collect())
            }
            Program::Jdeps => (&["-verbose", "-R"], vec![classes]),
            Program::Javap => {
                let files =
                    walkdir::WalkDir::new(classes).sort_by_file_name().into_iter().flatten();
                (&["-v", "-p"], files.map(|it| it.into_path()).filter(|it| it.is_file()).collect())
            }
        };
        options.iter().map(PathBuf::from).chain(files).collect()
    }
}
