//! Raw access to the heap's memory: the only code that turns an address into a pointer.
//!
//! An address becomes one of these types only by an `unsafe` call, and is then used without a check:
//!
//! | Type | Stands for |
//! |---|---|
//! | [`ObjectRef`] | The start of an object |
//! | [`Slot`], [`Slots`] | A reference field or element, and a range of elements |
//! | [`Run`] | Objects that lie end to end |
//! | [`Block`] | Memory that holds no object, and that only its owner can reach |
//!
//! Each holds until a collection moves or frees what it stands for. None leaves the crate, and the
//! verifier checks what the collectors leave.
//!
//! Headers, fields and elements are read and written atomically. Plain copying and zeroing go only
//! to a [`Block`], and only a pause, shown by [`Stopped`], can take a space for a [`Run`].

#![allow(unsafe_code)]

mod block;
mod header;
mod object;
mod raw;
mod table;

pub(crate) use self::{
    block::{Blank, Block},
    header::{AGES, ClassNumber, Header, MarkWord},
    object::{Baseless, ObjectRef, Run, Slot, Slots, Stopped, Wide, Width, with_width},
    raw::{CACHE_LINE, OVERRUN, Scalar, WRITE_AHEAD, copy, initialise, prefetch},
    table::{Coverage, Entry, Table},
};
