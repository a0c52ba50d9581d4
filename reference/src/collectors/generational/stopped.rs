//! The verifier: checks all that the collectors and the raw memory accesses rely on.

use heapspec_spec::Bytes;

use super::World;
use crate::{
    descriptor::Descriptors,
    full::Bitmap,
    generations::{CARD, ContiguousSpace, Generations},
    memory::{ObjectRef, Wide, Width},
    units::Address,
};

const WORD: Bytes = Bytes(8);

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
        let Self { generations: heap, descriptors, roots, workspaces, encoding, .. } = self;
        let mut verifier = Verifier { heap, descriptors, starts: &mut workspaces.full.live };
        heap.all_spaces().into_iter().try_for_each(|space| verifier.verify_headers(space))?;
        match *encoding {
            Some(narrow) => verifier.verify_slots(narrow)?,
            None => verifier.verify_slots(Wide)?,
        }
        verifier.verify_offsets()?;

        let mut verdict = Ok(());
        let mut verify_root = |target: ObjectRef| {
            verdict = verdict.and(check(
                verifier.knows(target),
                "a root finds no object",
                target.address(),
            ));
            target
        };
        roots.update_strong(&mut verify_root);
        roots.update_weak(|target| Some(verify_root(target)));
        verdict
    }
}

struct Verifier<'a> {
    heap: &'a Generations,
    descriptors: &'a Descriptors,
    /// The first word of each object but the fillers, in the bitmap that a full collection lends.
    starts: &'a mut Bitmap,
}

impl Drop for Verifier<'_> {
    fn drop(&mut self) {
        self.starts.clear();
    }
}

impl Verifier<'_> {
    fn knows(&self, object: ObjectRef) -> bool {
        let address = object.address();
        address.0.is_multiple_of(WORD.0)
            && self.heap.space_of(address).is_some()
            && self.starts.covers(address)
    }

    /// Objects lie end to end, with plain marks and known classes.
    fn verify_headers(&mut self, space: &ContiguousSpace) -> Result<(), Fault> {
        check(space.top() <= space.end(), "a space overruns its end", space.top())?;
        let mut next = space.bottom();
        while next < space.top() {
            let object = ObjectRef::at(next);
            check(object.mark().is_plain(), "a bad mark word", next)?;
            check(self.descriptors.knows(object), "a bad class pointer", next)?;
            next = next + self.descriptors.size(object);
            check(next <= space.top(), "an object overruns its space", object.address())?;
            if !self.descriptors.is_filler(object) {
                self.starts.cover(object.address(), WORD);
            }
        }
        Ok(())
    }

    /// Each reference is null or the start of an object, and each from old to young has its card.
    fn verify_slots<W: Width>(&self, width: W) -> Result<(), Fault> {
        let Self { heap, descriptors, .. } = self;
        let is_young = |address| heap.young.reserved.contains(&address);
        let mut verdict = Ok(());
        for (object, _) in
            heap.all_spaces().into_iter().flat_map(|it| descriptors.walk(it.objects()))
        {
            descriptors.each_slot::<W>(descriptors.of(object), object, |slot| {
                let Some(target) = width.read(slot) else { return };
                let needs_card = !is_young(slot.0) && is_young(target.address());
                let has_card = !needs_card || heap.old.cards.is_dirty(slot);
                verdict = verdict
                    .and(check(self.knows(target), "a dangling slot", slot.0))
                    .and(check(has_card, "a clean card hides a young reference", slot.0));
            });
        }
        verdict
    }

    /// Each card of the old generation leads to the object that covers its first byte.
    fn verify_offsets(&self) -> Result<(), Fault> {
        let old = &self.heap.old;
        let mut boundary = old.space.bottom();
        for (object, size) in self.descriptors.walk(old.space.objects()) {
            while boundary < object.address() + size {
                check(old.offsets.object_at(boundary) == object, "a bad block offset", boundary)?;
                boundary = boundary + CARD;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use heapspec_spec::{Gc, Host, Kind, Profile};

    use super::*;
    use crate::{Heap, memory::Scalar, plan::Plan};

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
            verdict(|heap, old, _| heap.0.cards.clean_below(old + CARD)),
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
