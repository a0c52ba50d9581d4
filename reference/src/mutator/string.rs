//! Interned strings.

use std::hash::{DefaultHasher, Hash, Hasher};

use heapspec_spec::Kind;

use super::{Mutator, Object};
use crate::{
    error::{Error, Result},
    memory::ObjectRef,
};

impl Mutator {
    /// The one array of bytes that is interned with this text, which is allocated if there is none.
    /// The table does not keep it alive. One that the program changes is no longer found.
    pub fn intern(&mut self, text: &[u8]) -> Result<Object<'_>> {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let raw = match self.interned(hasher.finish(), text, None)? {
            Some(string) => Some(string),
            None => {
                let length = u32::try_from(text.len()).map_err(|_| Error::Exhausted)?;
                let new = self.allocate_array(Kind::Byte, length)?;
                (0..)
                    .zip(text)
                    .try_for_each(|(index, &byte)| new.set_element(index, byte as i8))?;
                new.mutator.interned(hasher.finish(), text, Some(new.raw))?
            }
        };
        Ok(self.revive(raw.expect("it was found or added")))
    }

    /// The string in the table. Unless another thread has put one there, that becomes the `new` one.
    fn interned(
        &self,
        hash: u64,
        text: &[u8],
        new: Option<ObjectRef>,
    ) -> Result<Option<ObjectRef>> {
        let spells = |&raw: &ObjectRef| {
            let string = self.object(raw);
            string.length() == Ok(text.len() as u32)
                && (0..).zip(text).all(|(index, &byte)| string.get_element(index) == Ok(byte as i8))
        };
        let strings = &mut self.heap.0.state().globals.strings;
        match strings.find(hash, spells) {
            Some(&string) => Ok(Some(string)),
            None => strings.set(hash, spells, new).map(|()| new),
        }
    }
}
