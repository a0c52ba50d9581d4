//! A small heap in this process, which is right but for one flaw.

use std::collections::{BTreeMap, HashMap, HashSet};

use heapspec_harness::{Heap, Launcher};
use heapspec_spec::{
    Adapter, Class, ClassId, Description, Error, Gc, Handle, Kind, Level, Result, Setup, Slot,
    Trait, Weak,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Flaw {
    #[default]
    None,
    Panics,
    HashesAllAlike,
    HashesByEpoch,
    ForgetsReferences,
    CopiesOnLoad,
    /// Leaves these elements of each long `byte` array dirty.
    DirtyBytes(u32, u32),
    /// Loses the same ones in each collection.
    LostBytes(u32, u32),
    DirtyLastSlot,
    /// Hides that it loses stores of null, by reading every reference as null.
    ReadsReferencesAsNull,
    /// Only `read` knows of a store of null.
    LoadsStaleReferences,
    LoadAlwaysFinds,
    ReadsElementsAsNull,
    NullLoadTakesTheHandle,
    ExhaustionTakesTheHandle,
    ClearedWeakTakesTheHandle,
    /// Gives an empty array that is in use, and not rooted, in place of a new one.
    SharesEmptyArrays,
    RoundsLongs,
    ExtendsSigns,
    CountsOnlyRoots,
    WeaksAreStrong,
    ClearsEveryWeak,
    IgnoresTheLimit,
}

#[derive(Clone)]
struct Object {
    class: ClassId,
    length: u32,
    /// A reference is its object's number, which is never 0.
    slots: BTreeMap<u32, u64>,
    /// What each reference held before null was stored into it.
    stale: BTreeMap<u32, u64>,
}

#[derive(Default)]
struct Toy {
    flaw: Flaw,
    limit: u64,
    used: u64,
    classes: Vec<Class>,
    objects: HashMap<u64, Object>,
    newest: u64,
    roots: HashMap<Handle, u64>,
    weaks: HashMap<Weak, u64>,
    collections: u64,
}

pub(crate) fn toy(flaw: Flaw) -> Heap {
    Launcher::in_process(move || Box::new(Toy { flaw, ..Toy::default() })).describe().unwrap()
}

impl Toy {
    fn object(&mut self, handle: Handle) -> &mut Object {
        self.objects.get_mut(&self.roots[&handle]).expect("the handle holds an object")
    }

    fn kind(&self, slot: Slot) -> Kind {
        self.classes[slot.class.index()].kind(slot.index)
    }

    fn bits(&mut self, slot: Slot) -> u64 {
        self.object(slot.object).slots.get(&slot.index).copied().unwrap_or(0)
    }

    fn size(&self, object: &Object) -> u64 {
        let class = &self.classes[object.class.index()];
        let width = class.element.and_then(Kind::width).unwrap_or(8);
        16 + u64::from(class.slots(object.length)) * u64::from(width)
    }

    fn add(&mut self, object: Object) -> u64 {
        self.used += self.size(&object);
        self.newest += 1;
        self.objects.insert(self.newest, object);
        self.newest
    }

    /// Roots the object, if there is one. If there is none, `flaw` spoils the handle.
    fn hold(&mut self, number: u64, into: Handle, flaw: Flaw) -> bool {
        if number != 0 || self.flaw == flaw {
            self.roots.insert(into, number);
        }
        number != 0
    }

    fn mark(&self) -> HashSet<u64> {
        let weaks = self.weaks.values().filter(|_| self.flaw == Flaw::WeaksAreStrong);
        let mut waiting: Vec<_> = self.roots.values().chain(weaks).copied().collect();
        let mut marked = HashSet::new();
        while let Some(number) = waiting.pop() {
            let Some(object) = self.objects.get(&number).filter(|_| marked.insert(number)) else {
                continue;
            };
            let class = &self.classes[object.class.index()];
            let references = object.slots.iter().filter(|it| class.kind(*it.0) == Kind::Ref);
            waiting.extend(references.map(|(_, target)| target));
        }
        marked
    }
}

impl Adapter for Toy {
    fn describe(&mut self, _: &[String]) -> Result<Description> {
        let traits = [Trait::Hash, Trait::Limit, Trait::Precise, Trait::Cycles, Trait::Census];
        Ok(Description::new("toy", [Level::Graph, Level::Reclaim, Level::Weak]).with_traits(traits))
    }

    fn start(&mut self, setup: &Setup) -> Result<()> {
        let limit = setup.limit.filter(|_| self.flaw != Flaw::IgnoresTheLimit);
        self.limit = limit.map_or(u64::MAX, |limit| limit.0);
        Ok(())
    }

    fn define(&mut self, class: &Class) -> Result<()> {
        self.classes.push(class.clone());
        Ok(())
    }

    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        let mut object = Object { class, length, slots: BTreeMap::new(), stale: BTreeMap::new() };
        let element = self.classes[class.index()].element;
        let dirty = match self.flaw {
            Flaw::DirtyBytes(from, to) if element == Some(Kind::Byte) && length > 2 * to => {
                from..to
            }
            Flaw::DirtyLastSlot if length > 0 => length - 1..length,
            _ => 0..0,
        };
        object.slots.extend(dirty.map(|slot| (slot, 1)));
        let is_alike = |it: &Object| it.class == class && it.length == 0 && element.is_some();
        let is_rooted = |number| self.roots.values().any(|root| root == number);
        let mut shared = self.objects.iter().take_while(|_| self.flaw == Flaw::SharesEmptyArrays);
        let shared = shared.find(|it| length == 0 && is_alike(it.1) && !is_rooted(it.0));
        let shared = shared.map(|(&number, _)| number);
        if self.used + self.size(&object) > self.limit {
            self.collect(Gc::Full)?;
        }
        let fits = self.used + self.size(&object) <= self.limit;
        let number = shared.unwrap_or_else(|| if fits { self.add(object) } else { 0 });
        self.hold(number, into, Flaw::ExhaustionTakesTheHandle)
            .then_some(())
            .ok_or(Error::Exhausted)
    }

    fn read(&mut self, slot: Slot) -> Result<u64> {
        let is_element = self.object(slot.object).length > 0;
        Ok(match (self.flaw, self.kind(slot), self.bits(slot)) {
            (Flaw::ReadsReferencesAsNull, Kind::Ref, _) => 0,
            (Flaw::ReadsElementsAsNull, Kind::Ref, _) if is_element => 0,
            (Flaw::RoundsLongs, Kind::Long, bits) => bits as f64 as u64,
            (Flaw::ExtendsSigns, Kind::Short, bits) => bits as i16 as u64,
            (.., bits) => bits,
        })
    }

    fn write(&mut self, slot: Slot, bits: u64) -> Result<()> {
        self.object(slot.object).slots.insert(slot.index, bits);
        Ok(())
    }

    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool> {
        let stale = self.object(slot.object).stale.get(&slot.index).copied();
        let target = match (self.flaw, self.bits(slot)) {
            (Flaw::LoadsStaleReferences, 0) => stale.unwrap_or(0),
            (Flaw::ForgetsReferences, _) => 0,
            (Flaw::CopiesOnLoad, target) if target != 0 => self.add(self.objects[&target].clone()),
            (_, target) => target,
        };
        let found = self.hold(target, into, Flaw::NullLoadTakesTheHandle);
        Ok(found || self.flaw == Flaw::LoadAlwaysFinds)
    }

    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()> {
        match target {
            Some(target) => self.write(slot, self.roots[&target]),
            None if self.flaw == Flaw::ReadsReferencesAsNull => Ok(()),
            None => {
                let object = self.object(slot.object);
                object.stale.extend(object.slots.remove_entry(&slot.index));
                Ok(())
            }
        }
    }

    fn same(&mut self, left: Handle, right: Handle) -> Result<bool> {
        Ok(self.roots[&left] == self.roots[&right])
    }

    fn release(&mut self, handle: Handle) -> Result<()> {
        self.roots.remove(&handle).expect("the harness releases only what it holds");
        Ok(())
    }

    fn collect(&mut self, _: Gc) -> Result<()> {
        assert!(self.flaw != Flaw::Panics);
        self.collections += 1;
        let marked = self.mark();
        self.weaks.retain(|_, it| marked.contains(it) && self.flaw != Flaw::ClearsEveryWeak);
        self.objects.retain(|number, _| marked.contains(number));
        self.used = self.objects.values().map(|object| self.size(object)).sum();
        if let Flaw::LostBytes(from, to) = self.flaw {
            let is_bytes = |it: &Object| self.classes[it.class.index()].element == Some(Kind::Byte);
            let arrays = self.objects.values_mut().filter(|it| is_bytes(it));
            arrays.for_each(|array| array.slots.retain(|slot, _| !(from..to).contains(slot)));
        }
        Ok(())
    }

    fn hash(&mut self, object: Handle) -> Result<u64> {
        Ok(match self.flaw {
            Flaw::HashesAllAlike => 7,
            Flaw::HashesByEpoch => 7 + self.collections,
            _ => self.roots[&object],
        })
    }

    fn census(&mut self) -> Result<u64> {
        let is_lazy = self.flaw == Flaw::CountsOnlyRoots;
        Ok(if is_lazy { self.roots.len() } else { self.objects.len() } as u64)
    }

    fn weaken(&mut self, object: Handle, into: Weak) -> Result<()> {
        self.weaks.insert(into, self.roots[&object]);
        Ok(())
    }

    fn upgrade(&mut self, weak: Weak, into: Handle) -> Result<bool> {
        let target = self.weaks.get(&weak).copied().unwrap_or(0);
        Ok(self.hold(target, into, Flaw::ClearedWeakTakesTheHandle))
    }
}
