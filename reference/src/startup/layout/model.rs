//! The data model: what a release and its flags settle before any class is laid out.

use heapspec_spec::{Bytes, Host, Kind};

use super::choices::{ClassPointer, Contention, FieldAlgorithm, References, object_alignment};
use crate::{
    profile::{Release, layout::Behaviour},
    startup::{
        layout::USE_COMPRESSED_OOPS,
        state::{Derivation, Flags},
    },
    units::Alignment,
};

/// The width of a compressed reference or class pointer, and of an array's length.
pub(super) const HALF_WORD: Bytes = Bytes(4);

/// All that the layout of a class depends on, but for the class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DataModel {
    word: Bytes,
    reference: Bytes,
    class_pointer: ClassPointer,
    alignment: Alignment,
    pub(super) algorithm: FieldAlgorithm,
    pub(super) references: References,
    pub(super) contention: Contention,
    pub(super) release: Behaviour,
}

impl DataModel {
    /// The model that a release makes of its flags, once `UseCompressedOops` is settled.
    pub(crate) fn new(
        release: &Release,
        flags: &Flags,
        host: &Host,
        derivation: &mut Derivation,
    ) -> Self {
        let word = if host.bits == 32 { HALF_WORD } else { Bytes(8) };
        let model = Self {
            word,
            reference: if flags.get(USE_COMPRESSED_OOPS) { HALF_WORD } else { word },
            class_pointer: ClassPointer::choose(release, flags, host, derivation),
            alignment: object_alignment(flags),
            algorithm: FieldAlgorithm::choose(release, flags),
            references: References::choose(release, flags),
            contention: Contention::choose(flags),
            release: release.layout,
        };
        derivation.note("layout.header", "object header", model.header(), model.class_pointer);
        model
    }

    /// The width of an address, and so of the mark word, which opens every object.
    #[inline]
    pub const fn word(&self) -> Bytes {
        self.word
    }

    /// The width of a reference (`layout.widths`).
    #[inline]
    pub const fn reference(&self) -> Bytes {
        self.reference
    }

    /// The form of the class pointer (`layout.class-pointer`).
    #[inline]
    pub const fn class_pointer(&self) -> ClassPointer {
        self.class_pointer
    }

    /// What every object's address and size are multiples of (`layout.object-alignment`).
    #[inline]
    pub const fn alignment(&self) -> Alignment {
        self.alignment
    }

    /// The size of the mark word and class pointer together (`layout.header`).
    #[inline]
    pub fn header(&self) -> Bytes {
        match self.class_pointer {
            ClassPointer::Wide => self.word + self.word,
            ClassPointer::Compressed => self.word + HALF_WORD,
            ClassPointer::InMark => self.word,
        }
    }

    /// The offset of an array's 32-bit length (`layout.array-base`).
    #[inline]
    pub fn length_offset(&self) -> Bytes {
        self.header()
    }

    /// The binary name of the annotation that the release takes for `@Contended`, if it has one
    /// (`layout.contended-enabled`).
    pub fn contended_annotation(&self) -> Option<&'static str> {
        self.release.contended_annotation
    }

    /// The width of a field or element, which is also its alignment (`layout.widths`).
    #[inline]
    pub fn width(&self, kind: Kind) -> Bytes {
        kind.width().map_or(self.reference, |width| Bytes(width.into()))
    }
}

/// The first offset from `offset` on at which something `width` wide is aligned.
pub(super) fn aligned(offset: Bytes, width: Bytes) -> Bytes {
    Bytes(offset.0.next_multiple_of(width.0))
}
