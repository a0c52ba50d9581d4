//! A pipe that is read or written without ever blocking.

use std::{
    fs::File,
    io::{self, ErrorKind, Read, Write},
    os::fd::OwnedFd,
};

/// One of the child's standard streams, with the bytes on their way.
pub(super) struct Pipe {
    /// None once it is closed.
    pub(super) end: Option<File>,
    pub(super) bytes: Vec<u8>,
    /// How many of the bytes are dealt with.
    pub(super) done: usize,
}

impl Pipe {
    pub(super) fn new(end: Option<impl Into<OwnedFd>>) -> io::Result<Self> {
        let end = end.map(Into::into);
        end.iter().try_for_each(|end| rustix::io::ioctl_fionbio(end, true))?;
        Ok(Self { end: end.map(Into::into), bytes: Vec::new(), done: 0 })
    }

    pub(super) fn waiting(&self) -> &[u8] {
        &self.bytes[self.done..]
    }

    fn forget_done(&mut self) {
        if self.done >= self.waiting().len() {
            self.bytes.drain(..std::mem::take(&mut self.done));
        }
    }

    pub(super) fn write(&mut self) {
        let Some(end) = &mut self.end else { return };
        match end.write(&self.bytes[self.done..]) {
            Ok(written) => self.done += written,
            Err(error) => self.close_on(&error),
        }
        self.forget_done();
    }

    pub(super) fn read(&mut self) {
        self.forget_done();
        let Some(end) = &mut self.end else { return };
        let mut chunk = [0; 1 << 14];
        match end.read(&mut chunk) {
            Ok(0) => self.end = None,
            Ok(length) => self.bytes.extend_from_slice(&chunk[..length]),
            Err(error) => self.close_on(&error),
        }
    }

    fn close_on(&mut self, error: &io::Error) {
        if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) {
            self.end = None;
        }
    }
}
