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

#[cfg(test)]
mod tests {
    use heapspec_spec::{Bytes, Gc, Host, Kind, Profile};

    use super::*;
    use crate::{Heap, memory::Word, plan::Plan};

    /// The verifier's verdict after `damage` is done to an old array that holds a young one.
    fn verdict(damage: impl Fn(&Heap, Address, Address)) -> Result<(), &'static str> {
        let flags = ["-XX:+UseSerialGC", "-Xmx16m", "-XX:-UseCompressedOops"];
        let heap =
            Heap::new(&Plan::new(Profile::Jdk25, &flags, &Host::default()).unwrap()).unwrap();
        let mutator = &mut heap.attach().unwrap();
        let holder = mutator.allocate_array(Kind::Ref, 100).unwrap().to_global();
        mutator.collect(Gc::Full);
        let young = mutator.allocate_array(Kind::Long, 8).unwrap();
        let old = young.mutator().get(&holder).unwrap();
        old.store_element(0, young).unwrap();
        damage(&heap, Address(old.location().oop.unwrap()), Address(young.location().oop.unwrap()));
        mutator.verify().map_err(|fault| fault.what)
    }

    #[test]
    fn the_verifier_finds_each_kind_of_damage() {
        assert_eq!(verdict(|_, _, _| ()), Ok(()));
        assert_eq!(verdict(|_, _, young| 0u64.write(young)), Err("a bad mark word"));
        assert_eq!(
            verdict(|_, _, young| 999u32.write(young + Bytes(8))),
            Err("a bad class pointer")
        );
        assert_eq!(
            verdict(|_, old, _| 101u32.write(old + Bytes(12))),
            Err("an object overruns its space")
        );
        assert_eq!(
            verdict(|_, old, young| (young.0 + 8).write(old + Bytes(16))),
            Err("a dangling slot")
        );
        assert_eq!(
            verdict(|heap, old, _| drop(heap.0.cards.take_dirty(old + CARD))),
            Err("a clean card hides a young reference")
        );
        assert_eq!(
            verdict(|heap, old, _| heap
                .0
                .state()
                .generations
                .old
                .offsets
                .record(old + Bytes(8), CARD)),
            Err("a bad block offset")
        );
    }
}
