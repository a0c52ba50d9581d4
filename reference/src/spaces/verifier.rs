//! What the spaces' checkers share: the set of objects that there are.

use std::ops::Range;

use heapspec_spec::Bytes;

use super::{Bitmap, Marks};
use crate::{
    classes::Classes,
    error::Fault,
    memory::{ObjectRef, Run, Slot, Stopped},
    roots::Roots,
    units::Address,
};

const WORD: Bytes = Bytes(8);

/// It is first shown every object, and can then tell whether a reference finds one.
pub(crate) struct Verifier<'a> {
    pub(super) stopped: Stopped<'a>,
    pub(super) classes: &'a Classes,
    /// The first word of each object but the fillers, in a bitmap that a collector lends.
    starts: &'a mut Bitmap,
    /// The marks of a cycle, once they are final. What they leave white is no object.
    marks: Option<&'a Marks>,
}

impl Drop for Verifier<'_> {
    fn drop(&mut self) {
        self.starts.clear();
    }
}

impl<'a> Verifier<'a> {
    pub(crate) fn new(
        stopped: Stopped<'a>,
        classes: &'a Classes,
        starts: &'a mut Bitmap,
        marks: Option<&'a Marks>,
    ) -> Self {
        Self { stopped, classes, starts, marks }
    }

    fn is_dead(&self, object: ObjectRef) -> bool {
        self.marks.is_some_and(|marks| marks.is_white(object.address()))
    }

    /// Objects fill a committed range end to end, with plain marks and known classes.
    pub(super) fn check_headers(&mut self, range: Range<Address>) -> Result<(), Fault> {
        let mut next = range.start;
        while next < range.end {
            // SAFETY: only the header is read, until it has been checked.
            let object = unsafe { ObjectRef::at(next) };
            Fault::unless(object.mark().is_plain(), "a bad mark word", next)?;
            Fault::unless(self.classes.knows(object), "a bad class pointer", next)?;
            next = next + self.classes.describe(object).size();
            Fault::unless(next <= range.end, "an object overruns its space", object.address())?;
            if !self.classes.is_filler(object) && !self.is_dead(object) {
                self.starts.cover(object.address(), WORD);
            }
        }
        Ok(())
    }

    /// Each slot is null or finds an object, and then passes `also`.
    pub(super) fn check_slots(
        &self,
        objects: Run,
        also: impl Fn(Slot, ObjectRef) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let mut verdict = Ok(());
        for (object, _) in self.classes.walk(objects).filter(|(it, _)| !self.is_dead(it.object())) {
            object.each_target(|slot, target| {
                verdict = verdict
                    .and(Fault::unless(self.knows(target), "a dangling slot", slot.address()))
                    .and_then(|()| also(slot, target));
            });
        }
        verdict
    }

    pub(crate) fn check_roots(&self, roots: &mut Roots) -> Result<(), Fault> {
        let mut verdict = Ok(());
        let mut check = |target: ObjectRef| {
            let found = self.knows(target);
            verdict = verdict.and(Fault::unless(found, "a root finds no object", target.address()));
            target
        };
        roots.update_strong(&mut check);
        roots.update_weak(|target| Some(check(target)));
        verdict
    }

    fn knows(&self, object: ObjectRef) -> bool {
        let address = object.address();
        address.0.is_multiple_of(WORD.0) && self.starts.has(address) && self.starts.covers(address)
    }
}
