//! The operations through which the suite drives a heap.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::{Bytes, Class, ClassId, Collection, Description, Layout, Location, Observation, Setup};

/// A root. The harness picks the numbers and keeps them small, so a vector can hold the roots.
///
/// An operation that puts an object `into` a handle in use releases the former object afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Handle(pub u32);

impl Handle {
    /// The number as an index into a table of roots.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A weak root. These count from 0, apart from [`Handle`]s, and last as long as the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Weak(pub u32);

impl Weak {
    /// The number as an index into a table of weak roots.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A finalizer. These count from 0, and none is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Finalizer(pub u32);

/// How firmly one of Java's reference objects holds its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum ReferenceKind {
    /// Until memory is short, or the reference has long been unused.
    Soft,
    /// Until the target is neither strongly nor softly reachable.
    Weak,
    /// Until no finalizer can reach the target either. It never gives the target.
    Phantom,
}

/// A field or an element of an object. The harness never names one that the object lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Slot {
    /// The object.
    pub object: Handle,
    /// The class that it was allocated with.
    pub class: ClassId,
    /// The element's index, or the field's position in [`Class::fields`].
    pub index: u32,
}

/// A kind of collection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Gc {
    /// Of the young generation.
    Young,
    /// Of the whole heap.
    #[default]
    Full,
    /// A cycle that the program runs beside, or in a history one of its pauses. It is never an
    /// argument of [`Adapter::collect`].
    Cycle,
}

/// How far [`Adapter::advance`] takes a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Point {
    /// A little further: the less, the more the suite can find.
    Step,
    /// To where marking has found all that it can, and has yet to be made final.
    Marked,
    /// To where marking is final, and the garbage has yet to be freed.
    Sweeping,
}

/// Why an operation gave no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no room for the object. The heap is still usable.
    #[error("the heap is exhausted")]
    Exhausted,
    /// The heap declines to start with these flags, as a JVM would.
    #[error("the heap refused to start: {0}")]
    Refused(String),
    /// The heap cannot be made to do or show this. The case neither passes nor fails.
    #[error("{0}")]
    Unsupported(String),
    /// Anything else. The case fails.
    #[error("{0}")]
    Failed(String),
    /// There is no room for a class's metadata. The heap is still usable.
    #[error("the metaspace is exhausted")]
    MetaspaceExhausted,
}

/// The result of an operation.
pub type Result<T> = std::result::Result<T, Error>;

/// Attaches the calling thread to a heap as one more mutator, until the result is dropped.
pub type Attach = Box<dyn FnOnce() -> Result<Box<dyn Adapter>> + Send>;

/// A heap, as the suite sees it.
///
/// Each case gets a new adapter in a new process. The calls come in this order: `describe`,
/// `start`, `define` for each class, `settle` if the case asks for it, then the rest. The methods
/// with defaults are needed only by the level or trait that they name.
#[expect(unused_variables, reason = "the defaults name their parameters for the reader")]
pub trait Adapter {
    /// Takes the user's `--adapter-arg` options, and says what the heap claims with them.
    fn describe(&mut self, options: &[String]) -> Result<Description>;

    /// Starts the heap.
    fn start(&mut self, setup: &Setup) -> Result<()>;

    /// Makes a class known.
    fn define(&mut self, class: &Class) -> Result<()>;

    /// Allocates a zeroed object. `length` is 0 unless the class is an array class.
    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()>;

    /// A primitive slot's bits, zero-extended. A reference slot gives zero if and only if it is null.
    fn read(&mut self, slot: Slot) -> Result<u64>;

    /// Sets a primitive slot to the low bits of `bits`.
    fn write(&mut self, slot: Slot, bits: u64) -> Result<()>;

    /// Roots the target of a reference slot. If the slot is null, gives false and changes nothing.
    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool>;

    /// Sets a reference slot, with whatever barrier the heap needs.
    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()>;

    /// Whether two handles hold the same object.
    fn same(&mut self, left: Handle, right: Handle) -> Result<bool>;

    /// Gives up a root.
    fn release(&mut self, handle: Handle) -> Result<()>;

    /// Collects, and returns when the collection is over. Only `generational` asks for a young one.
    fn collect(&mut self, kind: Gc) -> Result<()>;

    /// The object's identity hash (trait `hash`).
    fn hash(&mut self, object: Handle) -> Result<u64> {
        unsupported("identity hashes")
    }

    /// How many of the case's objects the heap still holds (trait `census`).
    fn census(&mut self) -> Result<u64> {
        unsupported("a census")
    }

    /// Makes a weak root (level `weak`).
    fn weaken(&mut self, object: Handle, into: Weak) -> Result<()> {
        unsupported("weak references")
    }

    /// Roots a weak root's target. If it is cleared, gives false and changes nothing (level `weak`).
    fn upgrade(&mut self, weak: Weak, into: Handle) -> Result<bool> {
        unsupported("weak references")
    }

    /// The means for another thread to become a mutator, with the same classes, handles and weak
    /// roots. No thread changes a handle or a slot that another is using (level `threads`).
    fn attach(&mut self) -> Result<Attach> {
        unsupported("threads")
    }

    /// Calls `wait` in a safe region, so that other threads can collect meanwhile (level `threads`).
    fn park(&mut self, wait: &mut dyn FnMut()) -> Result<()> {
        unsupported("threads")
    }

    /// Stops here if another thread is waiting to collect (level `threads`).
    fn poll(&mut self) -> Result<()> {
        unsupported("threads")
    }

    /// Starts a cycle, after ending any that is under way (level `incremental`).
    fn begin(&mut self) -> Result<()> {
        unsupported("collection in steps")
    }

    /// Takes the cycle as near to a point as the heap can, unless it is past that or over. A heap
    /// whose cycles run only in the background does nothing (level `incremental`).
    fn advance(&mut self, to: Point) -> Result<()> {
        Ok(())
    }

    /// Returns when the cycle is over (level `incremental`).
    fn finish(&mut self) -> Result<()> {
        unsupported("collection in steps")
    }

    /// Sets one reference slot to what another holds, which no handle holds meanwhile (level
    /// `incremental`).
    fn assign(&mut self, to: Slot, from: Slot) -> Result<()> {
        unsupported("moves from slot to slot")
    }

    /// Whether a weak root is cleared. Asking keeps nothing alive (levels `incremental` and `weak`).
    fn cleared(&mut self, weak: Weak) -> Result<bool> {
        unsupported("a test of weak references")
    }

    /// Copies `count` elements between two arrays of references, or within one, as if all were read
    /// before any is set (trait `copy`).
    fn copy(&mut self, to: Slot, from: Slot, count: u32) -> Result<()> {
        unsupported("bulk copies")
    }

    /// The bytes that the heap uses for objects, dead or alive, by its own count (trait `footprint`).
    fn footprint(&mut self) -> Result<u64> {
        unsupported("a footprint")
    }

    /// A number that changes if and only if the object moves (trait `address`).
    fn address(&mut self, object: Handle) -> Result<u64> {
        unsupported("addresses")
    }

    /// Keeps an object where it is. The handle stays as it is until it is unpinned (level `pinning`).
    fn pin(&mut self, object: Handle) -> Result<()> {
        unsupported("pins")
    }

    /// Ends the pin that was made through this handle (level `pinning`).
    fn unpin(&mut self, object: Handle) -> Result<()> {
        unsupported("pins")
    }

    /// Gives a finalizer to an object that has none (level `finalize`).
    fn finalize(&mut self, object: Handle, finalizer: Finalizer) -> Result<()> {
        unsupported("finalizers")
    }

    /// Takes one of the finalizers that the collections so far have made due, if any is left. With the
    /// trait `resurrection` it roots the object, and otherwise changes no handle (level `finalize`).
    fn due(&mut self, into: Handle) -> Result<Option<Finalizer>> {
        unsupported("finalizers")
    }

    /// Allocates an empty table of ephemerons: an object with no slots (level `ephemeron`).
    fn new_table(&mut self, into: Handle) -> Result<()> {
        unsupported("ephemerons")
    }

    /// Sets a key's value in a table, or removes the key (level `ephemeron`).
    fn associate(&mut self, table: Handle, key: Handle, value: Option<Handle>) -> Result<()> {
        unsupported("ephemerons")
    }

    /// Roots a key's value. If it has none, gives false and changes nothing (level `ephemeron`).
    fn lookup(&mut self, table: Handle, key: Handle, into: Handle) -> Result<bool> {
        unsupported("ephemerons")
    }

    /// Allocates an array of weak slots, all null (trait `weak-slots`).
    fn new_weak_array(&mut self, into: Handle, length: u32) -> Result<()> {
        unsupported("weak slots")
    }

    /// Sets a weak slot (trait `weak-slots`).
    fn store_weak(&mut self, array: Handle, index: u32, target: Option<Handle>) -> Result<()> {
        unsupported("weak slots")
    }

    /// Roots a weak slot's target. If it is null, gives false and changes nothing (trait `weak-slots`).
    fn load_weak(&mut self, array: Handle, index: u32, into: Handle) -> Result<bool> {
        unsupported("weak slots")
    }

    /// Allocates a class loader: an object with no slots (level `unloading`).
    fn new_loader(&mut self, into: Handle) -> Result<()> {
        unsupported("class loaders")
    }

    /// Has a loader define its own subclass of `class`, which adds only a static reference, and roots
    /// its mirror. Only `metaspace` asks for `metadata`, the least that it must take (level `unloading`).
    fn load_class(
        &mut self,
        loader: Handle,
        class: ClassId,
        metadata: Bytes,
        into: Handle,
    ) -> Result<()> {
        unsupported("class loaders")
    }

    /// Roots the mirror of a loader's subclass of `class`, and says whether it has one (level `unloading`).
    fn find_class(&mut self, loader: Handle, class: ClassId, into: Handle) -> Result<bool> {
        unsupported("class loaders")
    }

    /// Allocates a zeroed instance of a loaded class. Its slots are named by the class that this
    /// extends (level `unloading`).
    fn instantiate(&mut self, mirror: Handle, into: Handle) -> Result<()> {
        unsupported("class loaders")
    }

    /// Roots the mirror of the loaded class of an instance (level `unloading`).
    fn class_of(&mut self, object: Handle, into: Handle) -> Result<()> {
        unsupported("class loaders")
    }

    /// Roots the loader of a loaded class (level `unloading`).
    fn loader_of(&mut self, mirror: Handle, into: Handle) -> Result<()> {
        unsupported("class loaders")
    }

    /// Sets the static reference of a loaded class (level `unloading`).
    fn set_static(&mut self, mirror: Handle, target: Option<Handle>) -> Result<()> {
        unsupported("class loaders")
    }

    /// Roots its target. If it is null, gives false and changes nothing (level `unloading`).
    fn get_static(&mut self, mirror: Handle, into: Handle) -> Result<bool> {
        unsupported("class loaders")
    }

    /// Makes a reference object, with the heap's one queue. `upgrade` is then its `get`, and `cleared`
    /// looks at it without using it (level `references`).
    fn refer(&mut self, object: Handle, kind: ReferenceKind, into: Weak) -> Result<()> {
        unsupported("reference objects")
    }

    /// Takes one of the reference objects that the collections so far have queued, if any is left
    /// (level `references`).
    fn enqueued(&mut self) -> Result<Option<Weak>> {
        unsupported("reference objects")
    }

    /// Roots the interned string with this text: an object with no slots (level `metaspace`).
    fn intern(&mut self, text: &str, into: Handle) -> Result<()> {
        unsupported("interned strings")
    }

    /// Drops the heap with all its classes and roots, so that the next case needs no new process.
    /// It is asked only of a heap that takes batches, after a case that has passed.
    fn stop(&mut self) -> Result<()> {
        Err(Error::Unsupported("each heap needs a process of its own".into()))
    }

    /// The state of the heap (HotSpot's levels).
    fn observe(&mut self) -> Result<Observation> {
        unsupported("observations")
    }

    /// The layout of an object of this class and length (level `layout`).
    fn measure(&mut self, class: ClassId, length: u32) -> Result<Layout> {
        unsupported("layouts")
    }

    /// Leaves exactly `resident` live bytes at the bottom of the old generation, the young one
    /// empty, and all counters, statistics and the compaction phase as new (a collector's level).
    fn settle(&mut self, resident: Bytes) -> Result<()> {
        unsupported("resident bytes")
    }

    /// Where an object is (a collector's level).
    fn locate(&mut self, object: Handle) -> Result<Location> {
        unsupported("object locations")
    }

    /// The collections since the last call, with their reasons. Tracing and fuzzing use it; no
    /// case needs it.
    fn history(&mut self) -> Result<Vec<Collection>> {
        unsupported("a history of collections")
    }
}

fn unsupported<T>(what: &str) -> Result<T> {
    Err(Error::Unsupported(format!("the adapter does not offer {what}")))
}
