//! gc-arena behind the adapter interface. It collects a little after each allocation, as an
//! interpreter would, so the cases also run in the middle of its incremental cycles.

use std::{io, rc::Rc};

use gc_arena::{Arena, Collect, Gc, GcWeak, RefLock, Rootable, arena::CollectionPhase};
use heapspec_spec::{
    self as spec, Adapter, Class, ClassId, Description, Handle, Kind, Level, Point, Result, Setup,
    Slot, Trait, Weak,
};

type Reference<'gc> = Gc<'gc, RefLock<Object<'gc>>>;

/// A slot's index serves for both vectors. An array leaves one of them empty.
#[derive(Collect)]
#[collect(no_drop)]
struct Object<'gc> {
    references: Vec<Option<Reference<'gc>>>,
    #[collect(require_static)]
    bits: Vec<u64>,
    #[collect(require_static)]
    _census: Rc<()>,
}

#[derive(Collect, Default)]
#[collect(no_drop)]
struct Roots<'gc> {
    strong: Vec<Option<Reference<'gc>>>,
    weak: Vec<Option<GcWeak<'gc, RefLock<Object<'gc>>>>>,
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
    heapspec_harness::serve(&mut GcArena {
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
        self.arena.cycle_debt();
    }

    fn end_cycle(&mut self) {
        if self.arena.collection_phase() != CollectionPhase::Sleeping {
            self.arena.finish_cycle();
        }
    }

    fn width(&self, slot: Slot) -> Option<u32> {
        self.classes[slot.class.index()].kind(slot.index).width()
    }
}

impl Adapter for GcArena {
    fn describe(&mut self, _: &[String]) -> Result<Description> {
        let traits = [Trait::Hash, Trait::Precise, Trait::Cycles, Trait::Census, Trait::Copy];
        let levels = [Level::Graph, Level::Reclaim, Level::Weak, Level::Incremental];
        Ok(Description::new("gc-arena", levels).with_traits(traits))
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
        self.arena.mutate_root(|mutation, roots| {
            let (references, bits) = (vec![None; references], vec![0; primitives]);
            let object = Object { references, bits, _census: self.census.clone() };
            roots.hold(Some(Gc::new(mutation, RefLock::new(object))), into)
        });
        if !self.is_stepped {
            self.arena.collect_debt();
        }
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
        self.arena.finish_cycle();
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
            Point::Sweeping => _ = self.arena.finish_marking().map(|it| it.start_sweeping()),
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
}
