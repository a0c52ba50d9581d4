//! The Rust types that stand for Java's.

use std::sync::atomic::Ordering::Relaxed;

use heapspec_spec::Kind;

use crate::{
    memory::{Baseless, ObjectRef, Scalar, Slot, Wide, Width},
    startup::oops::Encoding,
    units::Address,
};

/// The type of a field that holds a reference, in any heap: `Field<Ref>`.
#[derive(Clone, Copy, Debug)]
pub enum Ref {}

/// The type of a field that holds a narrow oop with no base and this shift: 0 if the heap's mode is
/// unscaled, and usually 3 if it is zero-based. No other heap gives out such a field.
///
/// Where [`Ref`] looks the encoding up at each access, this has it compiled in, as the code from a
/// JIT compiler would. Write hot loops over any [`Reference`], and choose once the heap is made.
#[derive(Clone, Copy, Debug)]
pub enum Shifted<const SHIFT: u32> {}

/// What a field can hold: a [`Reference`] or a [`Primitive`].
#[expect(private_bounds, reason = "the set of types is closed")]
pub trait Typed: Sealed {
    /// The Java type that it stands for.
    const KIND: Kind;
}

/// [`Ref`] or [`Shifted`].
#[expect(private_bounds, reason = "only the heap reads and writes its memory")]
pub trait Reference: Typed + Encoded {}

/// A Java primitive, with the types that JNI gives them: `u8` for `boolean`, `i8` for `byte`, `u16`
/// for `char`, then `i16`, `i32`, `f32`, `i64` and `f64`.
#[expect(private_bounds, reason = "only the heap reads and writes its memory")]
pub trait Primitive: Typed + Stored {}

pub(crate) trait Sealed {
    /// Whether a heap with this encoding can have such a field.
    fn suits(_encoding: Option<Encoding>) -> bool {
        true
    }
}

/// A heap's encoding, in a form that makes the usual ones quickest.
#[derive(Clone, Copy)]
pub(crate) struct Oops {
    /// That of narrow oops with no base, or else `OTHER`.
    shift: u32,
    pub(crate) encoding: Option<Encoding>,
}

impl Oops {
    const OTHER: u32 = u32::MAX;

    pub(crate) fn new(encoding: Option<Encoding>) -> Self {
        let baseless = encoding.filter(|narrow| narrow.base() == Address::ZERO);
        Self { shift: baseless.map_or(Self::OTHER, Encoding::shift), encoding }
    }
}

pub(crate) trait Encoded {
    fn load(oops: &Oops, slot: Slot) -> Option<ObjectRef>;
    fn store(oops: &Oops, slot: Slot, target: Option<ObjectRef>);
}

/// Racing mutators see a value that one of them wrote, as with Java's plain fields. The address
/// must be that of a field or element of this type.
pub(crate) trait Stored: Copy {
    unsafe fn load(address: Address) -> Self;
    unsafe fn store(self, address: Address);
}

impl Sealed for Ref {}

impl Typed for Ref {
    const KIND: Kind = Kind::Ref;
}

impl Reference for Ref {}

impl Encoded for Ref {
    #[inline(always)]
    fn load(oops: &Oops, slot: Slot) -> Option<ObjectRef> {
        match oops.encoding {
            _ if oops.shift != Oops::OTHER => Baseless(oops.shift).load(slot),
            Some(based) => based.load(slot),
            None => Wide.load(slot),
        }
    }

    #[inline(always)]
    fn store(oops: &Oops, slot: Slot, target: Option<ObjectRef>) {
        match oops.encoding {
            _ if oops.shift != Oops::OTHER => Baseless(oops.shift).store(slot, target),
            Some(based) => based.store(slot, target),
            None => Wide.store(slot, target),
        }
    }
}

impl<const SHIFT: u32> Sealed for Shifted<SHIFT> {
    fn suits(encoding: Option<Encoding>) -> bool {
        encoding.is_some_and(|it| (it.base(), it.shift()) == (Address(0), SHIFT))
    }
}

impl<const SHIFT: u32> Typed for Shifted<SHIFT> {
    const KIND: Kind = Kind::Ref;
}

impl<const SHIFT: u32> Reference for Shifted<SHIFT> {}

impl<const SHIFT: u32> Encoded for Shifted<SHIFT> {
    #[inline(always)]
    fn load(_: &Oops, slot: Slot) -> Option<ObjectRef> {
        Baseless(SHIFT).load(slot)
    }

    #[inline(always)]
    fn store(_: &Oops, slot: Slot, target: Option<ObjectRef>) {
        Baseless(SHIFT).store(slot, target);
    }
}

macro_rules! primitives {
    ($($kind:ident: $type:ty as $word:ty),*) => {$(
        impl Sealed for $type {}

        impl Typed for $type {
            const KIND: Kind = Kind::$kind;
        }

        impl Primitive for $type {}

        impl Stored for $type {
            #[inline(always)]
            unsafe fn load(address: Address) -> Self {
                // SAFETY: a field has one type, so every access to it has this width.
                let bits = unsafe { <$word as Scalar>::load(address, Relaxed) };
                Self::from_ne_bytes(bits.to_ne_bytes())
            }

            #[inline(always)]
            unsafe fn store(self, address: Address) {
                let bits = <$word>::from_ne_bytes(self.to_ne_bytes());
                // SAFETY: as for `load`.
                unsafe { Scalar::store(bits, address, Relaxed) }
            }
        }
    )*};
}

primitives!(
    Boolean: u8 as u8, Byte: i8 as u8, Char: u16 as u16, Short: i16 as u16,
    Int: i32 as u32, Float: f32 as u32, Long: i64 as u64, Double: f64 as u64
);
