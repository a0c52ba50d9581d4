//! gc-arena behind the adapter interface. It collects a little after each allocation, as an
//! interpreter would, so the cases also run in the middle of its incremental cycles.

use std::{io, rc::Rc};

use gc_arena::{Arena, Collect, Gc, GcWeak, RefLock, Rootable, arena::CollectionPhase};
use heapspec_spec::{
    self as spec, Adapter, Class, ClassId, Description, Finalizer, Handle, Kind, Level, Point,
    Result, Setup, Slot, Trait, Weak,
};

type Reference<'gc> = Gc<'gc, RefLock<Object<'gc>>>;
type WeakReference<'gc> = GcWeak<'gc, RefLock<Object<'gc>>>;

/// A slot's index serves for every vector. An array fills only one of them.
#[derive(Collect)]
#[collect(no_drop)]
struct Object<'gc> {
    references: Vec<Option<Reference<'gc>>>,
    weak_slots: Vec<Option<WeakReference<'gc>>>,
    #[collect(require_static)]
    bits: Vec<u64>,
    #[collect(require_static)]
    _census: Rc<()>,
}

#[derive(Collect, Default)]
#[collect(no_drop)]
struct Roots<'gc> {
    strong: Vec<Option<Reference<'gc>>>,
    weak: Vec<Option<WeakReference<'gc>>>,
    finalizable: Vec<(u32, WeakReference<'gc>)>,
    due: Vec<(u32, Reference<'gc>)>,
}

impl<'gc> Roots<'gc> {
    fn get(&self, handle: Handle) -> Reference<'gc> {
        self.strong[handle.index()].expect("the handle is in use")
    }

    /// Roots the object, if there is one.
    fn hold(&mut self, object: Option<Reference<'gc>>, into: Handle) -> bool {
        object.map(|object| put(&mut self.strong, into.index(), object)).is_some()
    }
}

fn put<T: Clone>(table: &mut Vec<Option<T>>, index: usize, value: T) {
    table.resize(table.len().max(index + 1), None);
    table[index] = Some(value);
}

struct GcArena {
    arena: Arena<Rootable![Roots<'_>]>,
    classes: Vec<Class>,
    /// Each object holds a clone, so the count of clones is the census.
    census: Rc<()>,
    /// Whether the case is stepping a cycle, which allocation must then leave alone.
    is_stepped: bool,
}

fn main() -> io::Result<()> {
    let arena = Arena::new(|_| Roots::default());
    heapspec_harness::serve_batches(&mut GcArena {
        arena,
        classes: Vec::new(),
        census: Rc::default(),
        is_stepped: false,
    })
}

impl GcArena {
    /// The arena works off a debt, so it is given a small one.
    fn step(&mut self) {
        self.arena.metrics().adjust_debt(-self.arena.metrics().allocation_debt());
        while self.arena.metrics().allocation_debt() <= 0.0 {
            self.arena.metrics().adjust_debt(1.0);
        }
        self.pay_debt();
    }

    /// Never goes from marking to sweeping without a look at the finalizers.
    fn pay_debt(&mut self) {
        match self.arena.collection_phase() {
            CollectionPhase::Sweeping => self.arena.cycle_debt(),
            CollectionPhase::Marked if self.arena.metrics().allocation_debt() > 0.0 => {
                self.start_sweeping();
            }
            _ => _ = self.arena.mark_debt(),
        }
    }

    /// Ends the marking, in which the dead objects that have finalizers are resurrected.
    fn start_sweeping(&mut self) {
        let Some(marked) = self.arena.finish_marking() else { return };
        let dead: Vec<bool> = marked.finalize(|finalization, roots| {
            roots.finalizable.iter().map(|(_, object)| object.is_dead(finalization)).collect()
        });
        self.arena.mutate_root(|mutation, Roots { finalizable, due, .. }| {
            let mut dead = dead.into_iter();
            let dead = finalizable.extract_if(.., |_| dead.next() == Some(true));
            due.extend(dead.filter_map(|(number, it)| Some((number, it.upgrade(mutation)?))));
        });
        if let Some(marked) = self.arena.finish_marking() {
            marked.start_sweeping();
        }
    }

    fn run_cycle(&mut self) {
        self.start_sweeping();
        self.arena.finish_cycle();
    }

    fn add(&mut self, into: Handle, references: usize, weak_slots: usize, primitives: usize) {
        self.arena.mutate_root(|mutation, roots| {
            let object = Object {
                references: vec![None; references],
                weak_slots: vec![None; weak_slots],
                bits: vec![0; primitives],
                _census: self.census.clone(),
            };
            roots.hold(Some(Gc::new(mutation, RefLock::new(object))), into)
        });
        if !self.is_stepped {
            self.pay_debt();
        }
    }

    fn end_cycle(&mut self) {
        if self.arena.collection_phase() != CollectionPhase::Sleeping {
            self.run_cycle();
        }
    }

    fn width(&self, slot: Slot) -> Option<u32> {
        self.classes[slot.class.index()].kind(slot.index).width()
    }
}

impl Adapter for GcArena {
    fn describe(&mut self, _: &[String]) -> Result<Description> {
        use {Level::*, Trait::*};
        Ok(Description::new("gc-arena", [Graph, Reclaim, Weak, Incremental, Finalize, Pinning])
            .with_traits([Hash, Precise, Cycles, Census, Copy, Address, WeakSlots])
            .with_traits([Resurrection, Unordered, WeakLast, PinAny, PinThrough]))
    }

    fn start(&mut self, _: &Setup) -> Result<()> {
        Ok(())
    }

    fn define(&mut self, class: &Class) -> Result<()> {
        self.classes.push(class.clone());
        Ok(())
    }

    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        let class = &self.classes[class.index()];
        let slots = class.slots(length) as usize;
        let (references, primitives) = match class.element {
            None => (slots, slots),
            Some(Kind::Ref) => (slots, 0),
            Some(_) => (0, slots),
        };
        self.add(into, references, 0, primitives);
        Ok(())
    }

    fn read(&mut self, slot: Slot) -> Result<u64> {
        Ok(self.arena.mutate(|_, roots| {
            let (object, index) = (roots.get(slot.object).borrow(), slot.index as usize);
            match self.width(slot) {
                Some(width) => object.bits[index] & (u64::MAX >> (64 - 8 * width)),
                None => object.references[index].is_some().into(),
            }
        }))
    }

    fn write(&mut self, slot: Slot, bits: u64) -> Result<()> {
        self.arena.mutate(|mutation, roots| {
            roots.get(slot.object).borrow_mut(mutation).bits[slot.index as usize] = bits;
        });
        Ok(())
    }

    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool> {
        Ok(self.arena.mutate_root(|_, roots| {
            let target = roots.get(slot.object).borrow().references[slot.index as usize];
            roots.hold(target, into)
        }))
    }

    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()> {
        self.arena.mutate(|mutation, roots| {
            let mut object = roots.get(slot.object).borrow_mut(mutation);
            object.references[slot.index as usize] = target.map(|target| roots.get(target));
        });
        Ok(())
    }

    fn same(&mut self, left: Handle, right: Handle) -> Result<bool> {
        Ok(self.arena.mutate(|_, roots| Gc::ptr_eq(roots.get(left), roots.get(right))))
    }

    fn release(&mut self, handle: Handle) -> Result<()> {
        self.arena.mutate_root(|_, roots| roots.strong[handle.index()] = None);
        Ok(())
    }

    fn collect(&mut self, _: spec::Gc) -> Result<()> {
        // The rest of a cycle that is under way is not a full collection.
        self.end_cycle();
        self.run_cycle();
        Ok(())
    }

    fn begin(&mut self) -> Result<()> {
        self.end_cycle();
        self.is_stepped = true;
        self.step();
        Ok(())
    }

    fn advance(&mut self, to: Point) -> Result<()> {
        match to {
            _ if self.arena.collection_phase() == CollectionPhase::Sleeping => {}
            Point::Marked => _ = self.arena.finish_marking(),
            Point::Sweeping => self.start_sweeping(),
            _ => self.step(),
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        self.end_cycle();
        self.is_stepped = false;
        Ok(())
    }

    fn assign(&mut self, to: Slot, from: Slot) -> Result<()> {
        self.copy(to, from, 1)
    }

    fn copy(&mut self, to: Slot, from: Slot, count: u32) -> Result<()> {
        self.arena.mutate(|mutation, roots| {
            let range = |slot: Slot| slot.index as usize..(slot.index + count) as usize;
            let targets = roots.get(from.object).borrow().references[range(from)].to_vec();
            roots.get(to.object).borrow_mut(mutation).references[range(to)]
                .copy_from_slice(&targets);
        });
        Ok(())
    }

    fn cleared(&mut self, weak: Weak) -> Result<bool> {
        Ok(self.arena.mutate(|mutation, roots| {
            roots.weak[weak.index()].and_then(|weak| weak.upgrade(mutation)).is_none()
        }))
    }

    fn hash(&mut self, object: Handle) -> Result<u64> {
        self.address(object)
    }

    /// Nothing ever moves.
    fn pin(&mut self, _: Handle) -> Result<()> {
        Ok(())
    }

    fn unpin(&mut self, _: Handle) -> Result<()> {
        Ok(())
    }

    fn address(&mut self, object: Handle) -> Result<u64> {
        Ok(self.arena.mutate(|_, roots| Gc::as_ptr(roots.get(object)).addr() as u64))
    }

    fn census(&mut self) -> Result<u64> {
        Ok(Rc::strong_count(&self.census) as u64 - 1)
    }

    fn weaken(&mut self, object: Handle, into: Weak) -> Result<()> {
        self.arena.mutate_root(|_, roots| {
            let weak = Gc::downgrade(roots.get(object));
            put(&mut roots.weak, into.index(), weak);
        });
        Ok(())
    }

    fn upgrade(&mut self, weak: Weak, into: Handle) -> Result<bool> {
        Ok(self.arena.mutate_root(|mutation, roots| {
            let target = roots.weak[weak.index()].and_then(|weak| weak.upgrade(mutation));
            roots.hold(target, into)
        }))
    }

    fn new_weak_array(&mut self, into: Handle, length: u32) -> Result<()> {
        self.add(into, 0, length as usize, 0);
        Ok(())
    }

    fn store_weak(&mut self, array: Handle, index: u32, target: Option<Handle>) -> Result<()> {
        self.arena.mutate(|mutation, roots| {
            let target = target.map(|target| Gc::downgrade(roots.get(target)));
            roots.get(array).borrow_mut(mutation).weak_slots[index as usize] = target;
        });
        Ok(())
    }

    fn load_weak(&mut self, array: Handle, index: u32, into: Handle) -> Result<bool> {
        Ok(self.arena.mutate_root(|mutation, roots| {
            let weak = roots.get(array).borrow().weak_slots[index as usize];
            roots.hold(weak.and_then(|weak| weak.upgrade(mutation)), into)
        }))
    }

    fn finalize(&mut self, object: Handle, finalizer: Finalizer) -> Result<()> {
        self.arena.mutate_root(|_, roots| {
            roots.finalizable.push((finalizer.0, Gc::downgrade(roots.get(object))));
        });
        Ok(())
    }

    fn due(&mut self, into: Handle) -> Result<Option<Finalizer>> {
        Ok(self.arena.mutate_root(|_, roots| {
            let (number, object) = roots.due.pop()?;
            roots.hold(Some(object), into);
            Some(Finalizer(number))
        }))
    }
}
