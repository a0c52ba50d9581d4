//! What can go wrong in starting a heap, and in using one.

use std::io;

use crate::units::Address;

/// Why a plan gave no heap.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The plan is for a collector or a machine that the runtime does not implement.
    #[error("the reference heap cannot run {0}")]
    Unsupported(String),
    /// The system refused the memory.
    #[error("the heap cannot be mapped: {0}")]
    Memory(#[from] io::Error),
}

/// Why an operation on a heap did nothing. The heap is as usable as before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[repr(usize)] // As wide as an address, so that most results come back in registers.
pub enum Error {
    /// There is no room for the object, even after collecting; or the system has no memory for the
    /// class, root or frame.
    #[error("the heap is exhausted")]
    Exhausted,
    /// A class, field or handle was used with a heap that it is not from.
    #[error("it belongs to another heap")]
    Foreign,
    /// The object has no such field, or is not an array.
    #[error("the object is of another class")]
    WrongClass,
    /// The field, element or slot holds another type.
    #[error("the slot is of another type")]
    WrongKind,
    /// There is no field, element, slot or frame with this index.
    #[error("the index is out of bounds")]
    OutOfBounds,
    /// An object was needed, but the reference is null.
    #[error("the reference is null")]
    Null,
    /// The thread has a mutator already, of this heap or another.
    #[error("the thread is already attached to a heap")]
    AlreadyAttached,
    /// There are more classes or fields than a header or an offset can count.
    #[error("there are too many classes or fields")]
    TooMany,
    /// No array has exactly this size.
    #[error("no object has exactly that size")]
    NoSuchSize,
    /// There is no room for the class's metadata, even after unloading.
    #[error("the metaspace is exhausted")]
    MetaspaceExhausted,
    /// The class has gone with its loader.
    #[error("the class has been unloaded")]
    Unloaded,
}

impl Error {
    /// The error for an allocator's refusal. It is no `From`, since a second one of those would keep
    /// the compiler from inferring the error type of users' closures.
    pub(crate) fn no_memory<E>(_: E) -> Self {
        Self::Exhausted
    }

    /// An `Err` that the compiler is told not to expect.
    #[cold]
    #[inline]
    pub(crate) fn raise<T>(self) -> Result<T> {
        Err(self)
    }
}

/// The result of an operation on a heap.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Something that is wrong with a heap's contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} at {address}")]
pub struct Fault {
    what: &'static str,
    address: Address,
}

impl Fault {
    /// The fault `what`, unless an invariant `holds`.
    pub(crate) fn unless(holds: bool, what: &'static str, address: Address) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self { what, address }) }
    }
}
