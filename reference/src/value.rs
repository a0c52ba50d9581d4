//! The Rust types that stand for Java's.

use std::sync::atomic::Ordering::Relaxed;

use heapspec_spec::Kind;

use crate::{memory::Word, units::Address};

/// The type of a field that holds a reference, as in `Field<Ref>`.
#[derive(Clone, Copy, Debug)]
pub enum Ref {}

/// What a field can hold: [`Ref`] or a [`Primitive`].
#[expect(private_bounds, reason = "the set of types is closed")]
pub trait Typed: Sealed {
    /// The Java type that it stands for.
    const KIND: Kind;
}

/// A Java primitive, with the types that JNI gives them: `u8` for `boolean`, `i8` for `byte`, `u16`
/// for `char`, then `i16`, `i32`, `f32`, `i64` and `f64`.
#[expect(private_bounds, reason = "only the heap reads and writes its memory")]
pub trait Primitive: Typed + Stored {}

trait Sealed {}

/// Racing mutators see a value that one of them wrote, as with Java's plain fields.
pub(crate) trait Stored: Copy {
    fn load(address: Address) -> Self;
    fn store(self, address: Address);
}

impl Sealed for Ref {}

impl Typed for Ref {
    const KIND: Kind = Kind::Ref;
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
            fn load(address: Address) -> Self {
                Self::from_ne_bytes(<$word as Word>::load(address, Relaxed).to_ne_bytes())
            }

            #[inline(always)]
            fn store(self, address: Address) {
                Word::store(<$word>::from_ne_bytes(self.to_ne_bytes()), address, Relaxed);
            }
        }
    )*};
}

primitives!(
    Boolean: u8 as u8, Byte: i8 as u8, Char: u16 as u16, Short: i16 as u16,
    Int: i32 as u32, Float: f32 as u32, Long: i64 as u64, Double: f64 as u64
);
