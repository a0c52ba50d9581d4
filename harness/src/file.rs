//! The one way in which heapspec writes a file.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

/// Replaces the file at `path` in one step, so that a failure leaves the old contents whole.
///
/// A link is followed, and the file keeps its permissions. A device or a pipe, such as
/// `/dev/stdout`, has no contents to replace, and is written to as it is.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, contents);
    }
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(contents.as_ref())?;
    file.commit()
}
