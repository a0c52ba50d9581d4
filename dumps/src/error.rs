//! Why a file cannot be read.

use std::io;

/// A fault of a dump or a histogram. The caller names the file.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Nothing could be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It has no bytes.
    #[error("it is empty")]
    Empty,
    /// It is some other kind of file.
    #[error(
        "it is neither a heap dump, which starts with `JAVA PROFILE`, nor a class histogram, whose \
         heading has `#instances` and `#bytes`"
    )]
    Unknown,
    /// A dump is corrupt, cut short or past a limit.
    #[error("at byte {offset}: {cause}")]
    Dump {
        /// Where the faulty record starts.
        offset: u64,
        /// What is wrong with it.
        cause: String,
    },
    /// A histogram is corrupt, cut short or past a limit.
    #[error("line {line}: {cause}")]
    Histogram {
        /// The faulty line, counted from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The fault was met while decompressing, so its place is one in the decompressed bytes.
    #[error("in the decompressed data")]
    Gzipped(#[source] Box<Error>),
}
