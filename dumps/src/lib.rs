//! Counts the objects in a JVM's heap dump or class histogram.
//!
//! It reports what the file says, and knows nothing of layouts.
//! This library serves the `heapspec` command, and is no interface for other programs.

#![forbid(unsafe_code)]

mod error;
pub mod histogram;
pub mod hprof;
mod lengths;
pub mod names;

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

pub use self::error::Error;
pub use self::lengths::Lengths;
use self::{histogram::Histogram, hprof::Dump};

const GZIP: &[u8] = &[0x1f, 0x8b];

/// How much of a file is looked at to tell what it is.
const HEAD: u64 = 4096;

/// The objects of one heap.
#[derive(Debug)]
pub enum Heap {
    /// From an `.hprof` file.
    Dump(Dump),
    /// From `jmap -histo` or `jcmd GC.class_histogram`.
    Histogram(Histogram),
}

impl Heap {
    /// Whether `input` is meant for [`read`](Self::read), going by its first bytes.
    pub fn is_in(mut input: impl Read) -> io::Result<bool> {
        let head = head(&mut input)?;
        Ok(head.starts_with(GZIP) || hprof::starts(&head) || histogram::starts(&head))
    }

    /// Reads a dump or a histogram, gzipped or not, in one pass.
    pub fn read(mut input: impl Read) -> Result<Self, Error> {
        let head = head(&mut input)?;
        let is_gzipped = head.starts_with(GZIP);
        let mut input = Cursor::new(head).chain(input);
        if is_gzipped {
            // HotSpot compresses each block of a dump by itself, so there are many members.
            Self::read_plain(&mut MultiGzDecoder::new(input))
                .map_err(|error| Error::Gzipped(error.into()))
        } else {
            Self::read_plain(&mut input)
        }
    }

    fn read_plain(mut input: &mut dyn Read) -> Result<Self, Error> {
        let head = head(&mut input)?;
        let mut input = head.as_slice().chain(input);
        if hprof::starts(&head) {
            Dump::read(&mut input).map(Self::Dump)
        } else if histogram::starts(&head) {
            Histogram::read(&mut input).map(Self::Histogram)
        } else if head.is_empty() {
            Err(Error::Empty)
        } else {
            Err(Error::Unknown)
        }
    }
}

fn head(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}
