//! Objects between safepoints.

use std::fmt;

use heapspec_spec::Location;

use super::Mutator;
use crate::{
    classes::Class,
    error::{Error, Result},
    memory::{ClassNumber, ObjectRef},
    units::Address,
};

/// An object, for as long as its mutator does nothing that could move it.
///
/// Two are equal if they are the same object. Using one after an allocation does not compile:
///
/// ```compile_fail,E0499
/// # use heapspec_reference::{Class, Mutator, Result};
/// fn stale(mutator: &mut Mutator, class: &Class) -> Result<u32> {
///     let first = mutator.allocate(class)?;
///     mutator.allocate(class)?; // This may move `first`.
///     Ok(first.identity_hash())
/// }
/// ```
///
/// Nor does taking one to another thread, which needs a [`Global`](super::Global):
///
/// ```compile_fail,E0277
/// fn share(object: heapspec_reference::Object) {
///     std::thread::scope(|threads| drop(threads.spawn(|| object.identity_hash())));
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Object<'m> {
    pub(super) raw: ObjectRef,
    pub(super) mutator: &'m Mutator,
}

/// A reference, which may be null: an [`Object`], an `Option` of one, a [`Local`](super::Local), or
/// a borrowed [`Global`](super::Global) or [`Weak`](super::Weak).
#[expect(private_bounds, reason = "only the heap makes references")]
pub trait Target: Resolve {}

impl<T: Resolve> Target for T {}

pub(super) trait Resolve {
    /// The object that it stands for now, if it is one that `mutator` may use.
    fn resolve(self, mutator: &Mutator) -> Result<Option<ObjectRef>>;
}

/// An object cannot leave its thread, and a thread has one mutator, so there is nothing to check.
impl Resolve for Object<'_> {
    #[inline(always)]
    fn resolve(self, _: &Mutator) -> Result<Option<ObjectRef>> {
        Ok(Some(self.raw))
    }
}

impl Resolve for Option<Object<'_>> {
    #[inline(always)]
    fn resolve(self, _: &Mutator) -> Result<Option<ObjectRef>> {
        Ok(self.map(|object| object.raw))
    }
}

impl Mutator {
    /// The object that a handle holds. It is an error if the handle is null.
    #[inline(always)]
    pub fn get(&self, handle: impl Target) -> Result<Object<'_>> {
        self.get_or_null(handle)?.map_or_else(|| Error::Null.raise(), Ok)
    }

    /// The object that a handle holds, if any.
    #[inline(always)]
    pub fn get_or_null(&self, handle: impl Target) -> Result<Option<Object<'_>>> {
        Ok(handle.resolve(self)?.map(|raw| self.object(raw)))
    }

    #[inline(always)]
    pub(super) fn object(&self, raw: ObjectRef) -> Object<'_> {
        Object { raw, mutator: self }
    }

    /// An object that was held weakly. It may have been garbage when a cycle began, and is no longer
    /// (`incremental.upgrade-keeps`).
    #[inline]
    pub(super) fn revive(&self, raw: ObjectRef) -> Object<'_> {
        self.thread.barrier.keep_alive(&self.heap.0.classes, raw);
        self.object(raw)
    }
}

impl<'m> Object<'m> {
    /// The mutator that it is borrowed from, through which handles can be read meanwhile.
    #[inline(always)]
    pub fn mutator(self) -> &'m Mutator {
        self.mutator
    }

    /// Its class, unless it is an array.
    pub fn class(self) -> Option<&'m Class> {
        self.mutator.heap.0.classes.get(self.mutator.format.header.class(self.raw))
    }

    /// Whether its class is `class` or a subclass of it.
    pub fn is_instance_of(self, class: &Class) -> bool {
        class.heap() == self.mutator.format.heap && self.extends(class.number())
    }

    #[inline(always)]
    pub(super) fn extends(self, ancestor: ClassNumber) -> bool {
        let Mutator { format, subclasses, heap, .. } = self.mutator;
        subclasses.extends(&heap.0.classes, format.header.class(self.raw), ancestor)
    }

    /// A number of 31 bits that stays the same wherever the object moves (`graph.hash-is-stable`).
    pub fn identity_hash(self) -> u32 {
        loop {
            if let Some(hash) = self.raw.hash() {
                return hash;
            }
            let mut state = self.mutator.heap.0.state();
            if self.raw.hash().is_none() {
                state.hashes += 1;
                self.raw.offer_hash(scramble(state.hashes));
            }
        }
    }

    /// Where it starts. That lasts until the next collection, or while it is [pinned](Self::pin).
    pub fn address(self) -> Address {
        self.raw.address()
    }

    /// Its space, age and place, and what a reference to it holds.
    pub fn location(self) -> Location {
        let address = self.raw.address();
        let narrow = self.mutator.format.oops.encoding.map(|narrow| narrow.encode(address).0);
        let mut location = self.mutator.heap.0.collector.locate(self.raw);
        location.age = Some(self.raw.age() as u32);
        location.oop = Some(narrow.map_or(address.0, u64::from));
        location
    }
}

/// Spreads consecutive numbers evenly, by the golden ratio.
fn scramble(count: u64) -> u32 {
    (count.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33) as u32
}

impl PartialEq for Object<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl Eq for Object<'_> {}

impl fmt::Debug for Object<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Object({})", self.raw.address())
    }
}
