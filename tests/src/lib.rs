//! What the tests share: running the `heapspec` command, and a folder for the files that it reads.

#![forbid(unsafe_code)]

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the tests are inside the workspace")
}

/// The `heapspec` program, which Cargo puts one folder above the tests' own.
pub fn program() -> PathBuf {
    let test = env::current_exe().expect("a test has a path");
    test.ancestors().nth(2).expect("a test is in the target folder").join("heapspec-under-test")
}

/// How a command ended.
#[derive(Debug)]
pub struct Ended {
    /// Its exit status, unless a signal ended it.
    pub status: Option<i32>,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Ended {
    /// Runs a command to its end.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().expect("the command starts");
        let text = |bytes| String::from_utf8(bytes).expect("the output is text");
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Asserts the exit status.
    #[track_caller]
    pub fn with_status(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Standard output as JSON.
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// Runs `heapspec` at the top of the checkout.
pub fn heapspec(arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Ended {
    Ended::of(Command::new(program()).args(arguments).current_dir(root()))
}

/// A temporary folder.
pub struct Folder(tempfile::TempDir);

impl Default for Folder {
    fn default() -> Self {
        Self(tempfile::tempdir().expect("there is room for a temporary folder"))
    }
}

impl Folder {
    /// Where it is.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Adds a file.
    #[must_use]
    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let file = self.path().join(name);
        let folder = file.parent().expect("it is inside the folder");
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&file, contents))
            .expect("it is writable");
        self
    }

    /// The text of one of its files.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).expect("the file is there")
    }

    /// Runs `heapspec` in it.
    pub fn heapspec(&self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Ended {
        Ended::of(Command::new(program()).args(arguments).current_dir(self.path()))
    }
}
