//! The data model: what a release and its flags settle before any class is laid out.

use heapspec_spec::{Bytes, Kind, Profile};

use crate::{profile::Release, units::Alignment};

/// The width of a compressed reference or class pointer, and of an array's length.
pub(super) const HALF_WORD: Bytes = Bytes(4);

/// The flags that bear on layout. A release ignores those of the field algorithm that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choices {
    /// The width of an address: 64, or 32.
    pub bits: u32,
    /// `UseCompressedOops`, once the heap's size has had its say.
    pub compressed_oops: bool,
    /// `UseCompressedClassPointers`.
    pub compressed_class_pointers: bool,
    /// `UseCompactObjectHeaders`.
    pub compact_headers: bool,
    /// `ObjectAlignmentInBytes`.
    pub object_alignment: Alignment,
    /// `FieldsAllocationStyle`.
    pub allocation_style: AllocationStyle,
    /// `CompactFields`.
    pub compact_fields: bool,
    /// `UseEmptySlotsInSupers`.
    pub empty_slots_in_supers: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            bits: 64,
            compressed_oops: true,
            compressed_class_pointers: true,
            compact_headers: false,
            object_alignment: Alignment::from_log2(3),
            allocation_style: AllocationStyle::ReferencesLast,
            compact_fields: true,
            empty_slots_in_supers: true,
        }
    }
}

/// Where a class's references go among its own fields (`layout.allocation-style`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AllocationStyle {
    /// Style 0: before the primitives.
    ReferencesFirst,
    /// Style 1: after them.
    ReferencesLast,
    /// Style 2: before them if that adjoins an inherited reference, and otherwise after.
    ReferencesTogether,
}

/// How an object's header names its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClassPointer {
    /// In a word after the mark word.
    Wide,
    /// In four bytes after the mark word.
    Compressed,
    /// In the mark word's top 22 bits (`layout.compact-header`).
    InMark,
}

/// How a class's own fields get their offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FieldAlgorithm {
    /// Group by group, after the superclass (`layout.groups`).
    Groups { fills_gap: bool },
    /// Each in the smallest gap that holds it (`layout.best-fit`).
    BestFit { fills_inherited_gaps: bool },
}

/// All that the layout of a class depends on, but for the class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DataModel {
    word: Bytes,
    reference: Bytes,
    class_pointer: ClassPointer,
    alignment: Alignment,
    pub(super) algorithm: FieldAlgorithm,
    pub(super) style: AllocationStyle,
    pub(super) packs_array_elements: bool,
}

impl DataModel {
    /// The model that a release makes of these flags.
    pub fn new(profile: Profile, choices: &Choices) -> Self {
        let release = Release::of(profile).layout;
        let word = if choices.bits == 32 { HALF_WORD } else { Bytes(8) };
        let compressible = word > HALF_WORD
            && choices.compressed_class_pointers
            && (choices.compressed_oops || release.class_pointers_stand_alone);
        let class_pointer = match (compressible, choices.compact_headers) {
            (false, _) => ClassPointer::Wide,
            (true, false) => ClassPointer::Compressed,
            (true, true) => ClassPointer::InMark,
        };
        let algorithm = if release.fills_any_gap {
            FieldAlgorithm::BestFit { fills_inherited_gaps: choices.empty_slots_in_supers }
        } else {
            FieldAlgorithm::Groups { fills_gap: choices.compact_fields }
        };
        let style = match algorithm {
            FieldAlgorithm::Groups { .. } => choices.allocation_style,
            _ if release.references_adjoin => AllocationStyle::ReferencesTogether,
            _ => AllocationStyle::ReferencesLast,
        };
        Self {
            word,
            reference: if choices.compressed_oops { HALF_WORD } else { word },
            class_pointer,
            alignment: choices.object_alignment,
            algorithm,
            style,
            packs_array_elements: release.packs_array_elements,
        }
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
