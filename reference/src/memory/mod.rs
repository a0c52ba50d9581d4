//! Raw access to the heap's memory: the only code that turns an [`Address`] into a pointer.
//!
//! # The invariant
//!
//! Every address that reaches this module lies in a committed part of a heap that is still mapped.
//! An [`ObjectRef`] is the start of an object and a [`Slot`] is one of its reference fields. The
//! crate as a whole keeps that true: none of these types leaves it, the mutator checks every class,
//! index and handle before it makes one, and the verifier checks what the collectors leave.
//!
//! Plain loads and stores are for memory that no other thread can reach: a new object, or the
//! whole heap while the world is stopped. Running mutators share memory through [`Scalar`] alone.

mod header;
mod object;
mod raw;
mod table;

pub(crate) use self::{
    header::{AGES, ClassNumber, Header, MarkWord},
    object::{ObjectRef, Slot, Wide, Width, ZeroBased},
    raw::{CACHE_LINE, OVERRUN, Scalar, copy, initialise, prefetch, zero},
    table::{Coverage, Entry, Table},
};
#[cfg(doc)]
use crate::units::Address;
