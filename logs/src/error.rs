//! Why a log cannot be read.

use std::io;

/// Why a log cannot be read.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Error {
    #[error("cannot read {file}")]
    Unreadable { file: String, source: io::Error },
    #[error(
        "{file} is no GC log: expected lines such as `[GC (Allocation Failure) [PSYoungGen: ...` \
         from -XX:+PrintGCDetails, or `GC(0) Pause Young ...` from -Xlog:gc*"
    )]
    NoLog { file: String },
    #[error(
        "{file}:{line}: this is a log of {collector}, which is not modelled: expected one of \
         Serial, Parallel, ParNew, CMS or G1"
    )]
    NotModelled { file: String, line: u64, collector: &'static str },
}
