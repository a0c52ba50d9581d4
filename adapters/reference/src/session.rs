//! What the adapters of one case's threads share: the plan, the heap, the classes and the roots.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use heapspec_reference::{self as reference, Global, Heap, Mutator, Object, plan::Plan};
use heapspec_spec::{Class, ClassId, Error, Handle, Kind, Layout, Observation, Result, Weak};

pub(crate) struct Session {
    plan: Plan,
    verify: bool,
    heap: OnceLock<Result<Heap>>,
    tables: Mutex<Tables>,
}

/// No thread holds these across anything that can collect, or it would keep others from a safepoint.
#[derive(Default)]
pub(crate) struct Tables {
    declared: Vec<Class>,
    /// As many of `declared` as the heap has been told of.
    defined: Vec<Defined>,
    roots: Vec<Option<Global>>,
    weak: Vec<Option<reference::Weak>>,
    pub(crate) resident: Option<Global>,
}

/// A class as the heap knows it.
#[derive(Clone)]
pub(crate) enum Defined {
    Instance(reference::Class),
    Array(Kind),
}

impl Defined {
    pub(crate) fn allocate<'m>(
        &self,
        mutator: &'m mut Mutator,
        length: u32,
    ) -> reference::Result<Object<'m>> {
        match self {
            Self::Instance(class) => mutator.allocate(class),
            Self::Array(element) => mutator.allocate_array(*element, length),
        }
    }
}

pub(crate) fn failure(error: reference::Error) -> Error {
    match error {
        reference::Error::Exhausted => Error::Exhausted,
        misuse => Error::Failed(misuse.to_string()),
    }
}

fn undefined(class: ClassId) -> Error {
    Error::Failed(format!("class {} is not defined", class.0))
}

impl Session {
    pub(crate) fn new(plan: Plan, verify: bool) -> Self {
        Self { plan, verify, heap: OnceLock::new(), tables: Mutex::default() }
    }

    pub(crate) fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The heap, which the first call maps.
    pub(crate) fn heap(&self) -> Result<&Heap> {
        let start = || {
            let heap = Heap::new(&self.plan).map_err(|why| Error::Unsupported(why.to_string()))?;
            heap.keep_history();
            // A case is so short that page faults would be most of its time.
            heap.prefer_huge_pages();
            if self.verify {
                heap.verify_collections();
            }
            Ok(heap)
        };
        self.heap.get_or_init(start).as_ref().map_err(Error::clone)
    }

    /// A simulated host shows where the heap would lie there, wherever it lies here.
    pub(crate) fn observe(&self) -> Observation {
        let mut seen = match self.heap.get() {
            Some(Ok(heap)) => heap.observe(),
            _ => Heap::observe_unstarted(&self.plan),
        };
        if self.plan.host.is_simulated() {
            (seen.reservation, seen.oops) = self.plan.placement.observe();
        }
        seen
    }

    pub(crate) fn define(&self, class: &Class) -> Result<()> {
        let declared = &mut self.tables().declared;
        if class.id.index() != declared.len() || class.extends.is_some_and(|it| it >= class.id) {
            return Err(Error::Failed(format!("class {} is defined out of order", class.id.0)));
        }
        declared.push(class.clone());
        Ok(())
    }

    /// A class to allocate with, once the heap knows it and all before it.
    pub(crate) fn class(&self, id: ClassId) -> Result<Defined> {
        let Tables { declared, defined, .. } = &mut *self.tables();
        for class in &declared[defined.len()..] {
            let superclass = class.extends.and_then(|id| match &defined[id.index()] {
                Defined::Instance(superclass) => Some(superclass),
                Defined::Array(_) => None,
            });
            let fields = class.declared().iter().map(|field| field.kind);
            defined.push(match class.element {
                Some(element) => Defined::Array(element),
                None => {
                    Defined::Instance(self.heap()?.define(superclass, fields).map_err(failure)?)
                }
            });
        }
        defined.get(id.index()).cloned().ok_or_else(|| undefined(id))
    }

    /// A layout, from the plan alone.
    pub(crate) fn measure(&self, id: ClassId, length: u32) -> Result<Layout> {
        let (declared, model) = (&self.tables().declared, &self.plan.model);
        let class = declared.get(id.index()).ok_or_else(|| undefined(id))?;
        let mut layout = Layout::default();
        if let Some(array) = class.element.map(|element| model.array(element)) {
            (layout.size, layout.base) = (Some(array.size(length)), Some(array.base()));
            return Ok(layout);
        }
        let parent = |class: &&Class| class.extends.map(|id| &declared[id.index()]);
        let lineage: Vec<_> = std::iter::successors(Some(class), parent).collect();
        let instance = lineage.iter().rfold(model.instance(None, []), |superclass, class| {
            model.instance(Some(&superclass), class.declared().iter().map(|field| field.kind))
        });
        layout.size = Some(instance.size());
        layout.offsets = instance.fields().iter().map(|field| field.offset).collect();
        Ok(layout)
    }
}

impl Tables {
    fn root(&self, handle: Handle) -> reference::Result<&Global> {
        self.roots.get(handle.index()).and_then(Option::as_ref).ok_or(reference::Error::Null)
    }

    pub(crate) fn get<'m>(
        &self,
        mutator: &'m Mutator,
        handle: Handle,
    ) -> reference::Result<Object<'m>> {
        mutator.get(self.root(handle)?)
    }

    pub(crate) fn put(&mut self, handle: Handle, object: Object) -> reference::Result<()> {
        match entry(&mut self.roots, handle.index()) {
            Some(root) => object.mutator().set_global(root, object)?,
            none => *none = Some(object.to_global()),
        }
        Ok(())
    }

    /// Roots an object if there is one, and says whether there was.
    pub(crate) fn put_some(
        &mut self,
        handle: Handle,
        object: Option<Object>,
    ) -> reference::Result<bool> {
        object.map_or(Ok(false), |object| self.put(handle, object).map(|()| true))
    }

    pub(crate) fn release(&self, mutator: &Mutator, handle: Handle) -> reference::Result<()> {
        mutator.set_global(self.root(handle)?, None)
    }

    pub(crate) fn weaken(&mut self, weak: Weak, object: Object) {
        *entry(&mut self.weak, weak.index()) = Some(object.to_weak());
    }

    pub(crate) fn upgrade(
        &mut self,
        mutator: &Mutator,
        weak: Weak,
        into: Handle,
    ) -> reference::Result<bool> {
        let weak = self.weak.get(weak.index()).and_then(Option::as_ref);
        self.put_some(into, mutator.get_or_null(weak.ok_or(reference::Error::Null)?)?)
    }
}

/// The entry at `index`, to which the table is grown.
fn entry<T>(table: &mut Vec<Option<T>>, index: usize) -> &mut Option<T> {
    if index >= table.len() {
        table.resize_with(index + 1, || None);
    }
    &mut table[index]
}
