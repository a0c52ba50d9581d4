//! The bytes of a dump: big-endian numbers, and ids as wide as the JVM's addresses.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use heapspec_spec::Kind;

use super::Fault;
use crate::Error;

/// The address of an object, a class or a symbol. Zero is none.
pub(super) type Id = u64;

pub(super) struct Input<'a> {
    reader: BufReader<&'a mut dyn Read>,
    pub(super) id_size: u64,
    /// How many bytes have been read.
    pub(super) offset: u64,
    /// Where the innermost record that is being read starts.
    pub(super) record: u64,
}

impl<'a> Input<'a> {
    pub(super) fn new(reader: &'a mut dyn Read) -> Self {
        Self { reader: BufReader::with_capacity(1 << 18, reader), id_size: 8, offset: 0, record: 0 }
    }

    /// Puts a fault down to the current record.
    pub(super) fn blame(&self, cause: Fault) -> Error {
        Error::Dump { offset: self.record, cause }
    }

    /// Starts a record.
    #[inline]
    pub(super) fn tag(&mut self) -> Result<u8, Fault> {
        self.record = self.offset;
        self.bytes().map(u8::from_be_bytes)
    }

    pub(super) fn is_at_end(&mut self) -> Result<bool, Fault> {
        self.record = self.offset;
        Ok(self.reader.fill_buf().map_err(fault)?.is_empty())
    }

    #[inline]
    pub(super) fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Fault> {
        self.offset += bytes.len() as u64;
        self.reader.read_exact(bytes).map_err(fault)
    }

    #[inline]
    pub(super) fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let mut bytes = [0; N];
        self.fill(&mut bytes).map(|()| bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16, Fault> {
        self.bytes().map(u16::from_be_bytes)
    }

    #[inline]
    pub(super) fn u32(&mut self) -> Result<u32, Fault> {
        self.bytes().map(u32::from_be_bytes)
    }

    #[inline]
    pub(super) fn id(&mut self) -> Result<Id, Fault> {
        if self.id_size == 8 {
            self.bytes().map(Id::from_be_bytes)
        } else {
            self.u32().map(Id::from)
        }
    }

    #[inline]
    pub(super) fn kind(&mut self) -> Result<Kind, Fault> {
        Ok(match self.bytes()? {
            [2] => Kind::Ref,
            [4] => Kind::Boolean,
            [5] => Kind::Char,
            [6] => Kind::Float,
            [7] => Kind::Double,
            [8] => Kind::Byte,
            [9] => Kind::Short,
            [10] => Kind::Int,
            [11] => Kind::Long,
            [other] => return Err(format!("{other} is not the number of a type")),
        })
    }

    /// The bytes that a value takes in the dump, where references are never compressed.
    #[inline]
    pub(super) fn width(&self, kind: Kind) -> u64 {
        kind.width().map_or(self.id_size, u64::from)
    }

    #[inline]
    pub(super) fn skip(&mut self, mut count: u64) -> Result<(), Fault> {
        self.offset += count;
        while count > self.reader.buffer().len() as u64 {
            count -= self.reader.buffer().len() as u64;
            self.reader.consume(self.reader.buffer().len());
            if self.reader.fill_buf().map_err(fault)?.is_empty() {
                return Err(fault(ErrorKind::UnexpectedEof.into()));
            }
        }
        self.reader.consume(count as usize);
        Ok(())
    }
}

#[cold]
fn fault(error: io::Error) -> Fault {
    match error.kind() {
        ErrorKind::UnexpectedEof => "the dump is cut short in the record that starts here".into(),
        _ => error.to_string(),
    }
}
