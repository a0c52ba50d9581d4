//! The bytes of an archive, wherever they lie: a file, part of one, or memory.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek, SeekFrom},
    ops::Range,
    path::Path,
    sync::Arc,
};

use crate::limits::Budget;

/// A reader whose clones read independently. A clone opens the file only once it is read, so a
/// class path of any length keeps few files open.
pub(super) struct Section {
    store: Store,
    range: Range<u64>,
    position: u64,
    /// The open file, and its position.
    file: Option<(BufReader<File>, u64)>,
    /// What reading is charged to. A clone reads free of charge.
    budget: Option<Arc<Budget>>,
}

#[derive(Clone)]
enum Store {
    File(Arc<Path>),
    Memory(Arc<Vec<u8>>),
}

impl Section {
    pub(super) fn of_file(path: &Path) -> io::Result<Self> {
        Ok(Self::new(Store::File(path.into()), 0..path.metadata()?.len()))
    }

    pub(super) fn of_bytes(bytes: Vec<u8>) -> Self {
        let range = 0..bytes.len() as u64;
        Self::new(Store::Memory(bytes.into()), range)
    }

    fn new(store: Store, range: Range<u64>) -> Self {
        Self { store, range, position: 0, file: None, budget: None }
    }

    /// As much of `length` bytes from `start` as this section has.
    pub(super) fn part(&self, start: u64, length: u64) -> Self {
        let start = self.range.start + start.min(self.length());
        Self::new(self.store.clone(), start..start.saturating_add(length).min(self.range.end))
    }

    pub(super) fn charged_to(&self, budget: &Arc<Budget>) -> Self {
        Self { budget: Some(budget.clone()), ..self.clone() }
    }

    pub(super) fn length(&self) -> u64 {
        self.range.end - self.range.start
    }
}

impl Clone for Section {
    fn clone(&self) -> Self {
        Self::new(self.store.clone(), self.range.clone())
    }
}

impl Read for Section {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = self.length().saturating_sub(self.position).min(buffer.len() as u64) as usize;
        if wanted == 0 {
            return Ok(0);
        }
        let (buffer, at) = (&mut buffer[..wanted], self.range.start + self.position);
        let count = match &self.store {
            Store::Memory(bytes) => (&bytes[at as usize..]).read(buffer)?,
            Store::File(path) => {
                let (file, position) = match &mut self.file {
                    Some(open) => open,
                    closed => closed.insert((BufReader::new(File::open(path)?), 0)),
                };
                file.seek_relative(at.cast_signed() - position.cast_signed())?;
                *position = at;
                file.read(buffer).inspect(|&count| *position += count as u64)?
            }
        };
        self.position += count as u64;
        if let Some(budget) = &self.budget {
            budget.spend(count as u64).map_err(io::Error::other)?;
        }
        Ok(count)
    }
}

impl Seek for Section {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
            SeekFrom::End(step) => self.length().checked_add_signed(step),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
