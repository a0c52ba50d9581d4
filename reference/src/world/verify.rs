//! The verifier: checks all that the collectors and the raw memory accesses rely on.

use super::World;
use crate::{
    generations::{CARD, Region},
    memory::{ObjectRef, Wide, Width},
    units::Address,
};

/// Something that is wrong with a heap's contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} at {address}")]
pub struct Fault {
    what: &'static str,
    address: Address,
}

fn check(holds: bool, what: &'static str, address: Address) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault { what, address }) }
}

impl World<'_> {
    /// Checks every object, dead or alive, and every root.
    pub(crate) fn verify(&mut self) -> Result<(), Fault> {
        let mut objects = Vec::new();
        for region in self.regions() {
            self.verify_headers(region, &mut objects)?;
        }
        objects.sort();
        match self.encoding {
            Some(narrow) => self.verify_slots(narrow, &objects)?,
            None => self.verify_slots(Wide, &objects)?,
        }
        self.verify_offsets()?;

        let mut targets = Vec::new();
        let mut note = |target| {
            targets.push(target);
            target
        };
        self.roots.update_strong(&mut note);
        self.roots.update_weak(|target| Some(note(target)));
        targets.iter().try_for_each(|target| {
            check(objects.binary_search(target).is_ok(), "a root finds no object", target.address())
        })
    }

    /// Objects lie end to end, with plain marks and known classes. Gathers all but the fillers.
    fn verify_headers(&self, region: &Region, objects: &mut Vec<ObjectRef>) -> Result<(), Fault> {
        let mut next = region.bottom();
        while next < region.top() {
            let object = ObjectRef::at(next);
            check(object.mark().is_plain(), "a bad mark word", next)?;
            check(self.shapes.knows(object), "a bad class pointer", next)?;
            next = next + self.shapes.size(object);
            check(next <= region.top(), "an object overruns its space", object.address())?;
            objects.extend((!self.shapes.is_filler(object)).then_some(object));
        }
        check(region.top() <= region.end(), "a space overruns its end", region.top())
    }

    /// Each reference is null or the start of an object, and each from old to young has its card.
    fn verify_slots<W: Width>(&self, width: W, objects: &[ObjectRef]) -> Result<(), Fault> {
        let is_young = |address| self.young.reserved.contains(&address);
        let mut verdict = Ok(());
        for &object in objects {
            self.shapes.each_slot::<W>(self.shapes.of(object), object, |slot| {
                let Some(target) = width.read(slot) else { return };
                let needs_card = !is_young(slot.0) && is_young(target.address());
                let has_card = !needs_card || self.old.cards.is_dirty(slot);
                verdict = verdict
                    .and(check(objects.binary_search(&target).is_ok(), "a dangling slot", slot.0))
                    .and(check(has_card, "a clean card hides a young reference", slot.0));
            });
        }
        verdict
    }

    /// Each card of the old generation leads to the object that covers its first byte.
    fn verify_offsets(&self) -> Result<(), Fault> {
        let mut boundary = self.old.region.bottom();
        for (object, size) in self.shapes.walk(self.old.region.objects()) {
            while boundary < object.address() + size {
                check(
                    self.old.offsets.object_at(boundary) == object,
                    "a bad block offset",
                    boundary,
                )?;
                boundary = boundary + CARD;
            }
        }
        Ok(())
    }
}
