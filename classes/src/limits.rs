//! What is refused as too large. Together these keep any input within 1 GiB of memory.

use std::sync::atomic::{AtomicU64, Ordering};

use heapspec_spec::Bytes;

/// One class file, or a jar's manifest.
pub const CLASS_FILE: Bytes = Bytes::mib(16);
/// How many classes a class path or a JDK may have.
pub const CLASSES: usize = 500_000;
/// How many archives may lie within each other, the outermost included.
pub const NESTING: usize = 4;
/// How many archives may be open, nested ones included.
pub const ARCHIVES: usize = 20_000;
/// The directories of all archives together, or the index of a JDK's modules.
pub const DIRECTORIES: Bytes = Bytes::mib(48);
/// All archives that lie compressed within others, once inflated.
pub const NESTED_ARCHIVES: Bytes = Bytes::mib(256);
/// All class files that are read, once inflated.
pub const CLASS_FILES: Bytes = Bytes::gib(4);
/// The memory that the names and fields of all classes take.
pub const DECLARATIONS: Bytes = Bytes::mib(128);
/// The memory that the layouts of a library's classes take, in all settings together.
pub const LAYOUTS: Bytes = Bytes::mib(320);

/// What is left of a limit on a total.
#[derive(Debug)]
pub(crate) struct Budget {
    subject: &'static str,
    limit: Bytes,
    spent: AtomicU64,
}

impl Budget {
    pub(crate) const fn new(subject: &'static str, limit: Bytes) -> Self {
        Self { subject, limit, spent: AtomicU64::new(0) }
    }

    /// Counts `bytes`, and complains if the total is then past the limit.
    pub(crate) fn spend(&self, bytes: u64) -> Result<(), String> {
        let bytes = bytes.min(self.limit.0 + 1);
        if self.spent.fetch_add(bytes, Ordering::Relaxed) + bytes > self.limit.0 {
            return Err(format!("{} exceed the limit of {}", self.subject, self.limit));
        }
        Ok(())
    }

    pub(crate) fn refund(&self, bytes: u64) {
        self.spent.fetch_sub(bytes, Ordering::Relaxed);
    }
}

/// Refuses a class file that is too large to read.
pub(crate) fn check_class_file(size: u64) -> Result<(), String> {
    if size > CLASS_FILE.0 {
        return Err(format!("its {size} bytes exceed the limit of {CLASS_FILE}"));
    }
    Ok(())
}
