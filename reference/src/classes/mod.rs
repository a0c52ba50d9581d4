//! A heap's classes: what a program names, and what a collector needs to know of each.

#![allow(unsafe_code)]

mod class;
mod descriptor;
mod filler;
mod key;
mod table;
mod value;

use std::{
    iter,
    sync::{Mutex, PoisonError},
};

use heapspec_spec::{Bytes, Kind};

pub use self::{
    class::{Class, Field},
    value::{Primitive, Ref, Reference, Shifted, Typed},
};
use self::{descriptor::Descriptor, table::ClassTable};
pub(crate) use self::{
    descriptor::{Described, Recent},
    filler::Filler,
    key::{HeapId, Key},
    value::{Encoded, Oops},
};
use crate::{
    error::{Error, Result},
    memory::{ClassNumber, Header, ObjectRef, Run},
    startup::{layout::DataModel, oops::Encoding},
};

/// The classes that every heap starts with: two of fillers, then one array class for each kind.
impl ClassNumber {
    const FILLER_OBJECT: Self = Self(0);
    const FILLER_ARRAY: Self = Self(1);

    #[inline(always)]
    pub(crate) const fn array(element: Kind) -> Self {
        Self(2 + element as u32)
    }

    /// The element type, if it is an array class.
    #[inline]
    pub(crate) fn element(self) -> Option<Kind> {
        Kind::ALL.get(self.index().wrapping_sub(2)).copied()
    }
}

/// How long a class lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lifetime {
    Permanent,
    OfItsLoader,
}

struct Entry {
    descriptor: Descriptor,
    /// None for an array class or a filler.
    class: Option<Class>,
}

/// Every class of one heap, by number. It is read without a lock, and a number is never reused.
pub(crate) struct Classes {
    pub(crate) heap: HeapId,
    pub(crate) header: Header,
    pub(crate) oops: Oops,
    pub(crate) filler: Filler,
    model: DataModel,
    entries: ClassTable<Entry>,
    /// How many there are.
    count: Mutex<usize>,
}

impl Classes {
    pub(crate) fn new(model: &DataModel, encoding: Option<Encoding>) -> Self {
        let size = model.instance(None, []).size();
        let fillers = [
            Descriptor::Instance { size, references: Vec::new() },
            Descriptor::Values(model.array(Kind::Int)),
        ];
        let arrays = Kind::ALL.iter().map(|&kind| match kind {
            Kind::Ref => Descriptor::References(model.array(kind)),
            _ => Descriptor::Values(model.array(kind)),
        });
        let count = Mutex::new(fillers.len() + arrays.len());
        let entries = fillers.into_iter().chain(arrays);
        Self {
            heap: HeapId::unused(),
            header: Header::of(model),
            oops: Oops::new(encoding),
            filler: Filler::new(model),
            model: *model,
            entries: entries.map(|descriptor| Entry { descriptor, class: None }).collect(),
            count,
        }
    }

    /// Adds a class. If that fails, the heap has none of it.
    pub(crate) fn define(
        &self,
        superclass: Option<&Class>,
        fields: impl IntoIterator<Item = Kind>,
        lifetime: Lifetime,
    ) -> Result<Class> {
        if superclass.is_some_and(|class| class.heap() != self.heap) {
            return Err(Error::Foreign);
        } else if lifetime == Lifetime::Permanent && superclass.is_some_and(Class::has_loader) {
            return Err(Error::WrongClass);
        }
        let layout = class::lay_out(&self.model, superclass.map(Class::layout), fields)?;
        let mut count = self.count.lock().unwrap_or_else(PoisonError::into_inner);
        if *count == ClassNumber::LIMIT {
            return Err(Error::TooMany);
        }
        let descriptor = Descriptor::instance(&layout)?;
        let class = Class::new(self, ClassNumber(*count as u32), superclass, layout, lifetime)?;
        self.entries.put(*count, Entry { descriptor, class: Some(class.clone()) })?;
        *count += 1;
        Ok(class)
    }

    /// Frees what is known of a class. Its number stays taken.
    ///
    /// # Safety
    ///
    /// No other mutator runs, and no object of the class, dead or alive, is looked at again.
    pub(crate) unsafe fn forget(&self, number: ClassNumber) {
        // SAFETY: an entry is used only for an object of its class, or of a subclass.
        unsafe { self.entries.remove(number.index()) }
    }

    /// The class with this number, unless it is an array class.
    pub(crate) fn get(&self, number: ClassNumber) -> Option<&Class> {
        self.entries.get(number.index())?.class.as_ref()
    }

    /// Whether `class` is `ancestor` or a subclass of it. A superclass has the lower number.
    #[cold]
    pub(crate) fn extends(&self, class: ClassNumber, ancestor: ClassNumber) -> bool {
        let mut lineage = iter::successors(Some(class), |&it| self.get(it)?.superclass());
        lineage.find(|it| it.0 <= ancestor.0) == Some(ancestor)
    }

    /// Whether an object's class pointer names a class.
    pub(crate) fn knows(&self, object: ObjectRef) -> bool {
        self.entries.get(self.header.class(object).index()).is_some()
    }

    #[inline(always)]
    fn descriptor(&self, class: ClassNumber) -> &Descriptor {
        &self.entries.get(class.index()).expect("an object has a class").descriptor
    }

    /// The objects of a run, with their sizes. Each size is read before its object is handed out,
    /// which may then be overwritten.
    #[inline(always)]
    pub(crate) fn walk(&self, run: Run) -> impl Iterator<Item = (Described<'_>, Bytes)> + Clone {
        let (mut rest, mut recent) = (run.range(), Recent::new(self));
        iter::from_fn(move || {
            // SAFETY: it is the start of the run, or the end of an object in it.
            let object = (rest.start < rest.end).then(|| unsafe { ObjectRef::at(rest.start) })?;
            let object = recent.describe(object);
            let size = object.size();
            rest.start = rest.start + size;
            Some((object, size))
        })
    }

    /// Whether an object is an array of primitives.
    pub(crate) fn holds_values(&self, object: ObjectRef) -> bool {
        self.header.class(object).element().is_some_and(|kind| kind != Kind::Ref)
    }

    pub(crate) fn is_filler(&self, object: ObjectRef) -> bool {
        matches!(self.header.class(object), ClassNumber::FILLER_OBJECT | ClassNumber::FILLER_ARRAY)
    }
}
