//! The JVM's symbol table. A dump opens with all of it, before it says which symbols name classes
//! and fields.

use std::{borrow::Cow, ops::Range};

use super::input::{Id, Input};
use super::{Fault, limits};

#[derive(Default)]
pub(super) struct Symbols {
    text: Vec<u8>,
    places: Vec<(Id, Range<u32>)>,
}

impl Symbols {
    /// Reads the symbol in the next `length` bytes.
    pub(super) fn read(&mut self, id: Id, length: u64, input: &mut Input) -> Result<&[u8], Fault> {
        let start = self.text.len();
        let end = start.saturating_add(length as usize);
        if length > u16::MAX.into() {
            return Err(format!("a symbol claims {length} bytes, and none has more than 65535"));
        }
        limits::SYMBOLS.check(self.places.len() + 1)?;
        limits::SYMBOL_BYTES.check(end)?;
        self.text.resize(end, 0);
        self.places.push((id, start as u32..end as u32));
        input.fill(&mut self.text[start..])?;
        Ok(&self.text[start..])
    }

    /// Makes the table ready for [`get`](Self::get).
    pub(super) fn sorted(mut self) -> Self {
        self.places.sort_unstable_by_key(|(id, _)| *id);
        self
    }

    pub(super) fn get(&self, id: Id) -> Option<Cow<'_, str>> {
        let (_, place) = &self.places[self.places.binary_search_by_key(&id, |it| it.0).ok()?];
        Some(String::from_utf8_lossy(&self.text[place.start as usize..place.end as usize]))
    }
}
