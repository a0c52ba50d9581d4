//! The choices that flags make about layout.

use heapspec_spec::{Bytes, Host, Loader};
use strum::Display;

use crate::{
    profile::Release,
    startup::state::{Derivation, Flag, Flags},
    units::Alignment,
};

pub(crate) const USE_COMPRESSED_OOPS: Flag<bool> = Flag::named("UseCompressedOops");
const OBJECT_ALIGNMENT: Flag<Bytes> = Flag::named("ObjectAlignmentInBytes");
const COMPRESSED_CLASS_POINTERS: Flag<bool> = Flag::named("UseCompressedClassPointers");
const COMPACT_HEADERS: Flag<bool> = Flag::named("UseCompactObjectHeaders");
const ALLOCATION_STYLE: Flag<i64> = Flag::named("FieldsAllocationStyle");
const COMPACT_FIELDS: Flag<bool> = Flag::named("CompactFields");
const EMPTY_SLOTS_IN_SUPERS: Flag<bool> = Flag::named("UseEmptySlotsInSupers");
const ENABLE_CONTENDED: Flag<bool> = Flag::named("EnableContended");
const RESTRICT_CONTENDED: Flag<bool> = Flag::named("RestrictContended");
const CONTENDED_PADDING: Flag<Bytes> = Flag::named("ContendedPaddingWidth");

/// `layout.object-alignment`
pub(crate) fn object_alignment(flags: &Flags) -> Alignment {
    Alignment::new(flags.get(OBJECT_ALIGNMENT)).unwrap_or(Alignment::from_log2(3))
}

/// How an object's header names its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum ClassPointer {
    /// In a word after the mark word.
    #[strum(to_string = "a mark word and a full class pointer")]
    Wide,
    /// In four bytes after the mark word.
    #[strum(to_string = "a mark word and a compressed class pointer")]
    Compressed,
    /// In the mark word's top 22 bits.
    #[strum(to_string = "a mark word that holds the class")]
    InMark,
}

impl ClassPointer {
    /// `layout.class-pointer`, `layout.compact-header`
    pub(super) fn choose(
        release: &Release,
        flags: &Flags,
        host: &Host,
        derivation: &mut Derivation,
    ) -> Self {
        let possible = flags.get(USE_COMPRESSED_OOPS)
            || release.layout.class_pointers_stand_alone && host.bits != 32;
        let asked = flags.given(COMPRESSED_CLASS_POINTERS);
        if asked == Some(true) && !possible {
            let text = format_args!("-XX:+{COMPRESSED_CLASS_POINTERS} needs compressed oops");
            derivation.warn("layout.class-pointer", text);
        }
        if flags.get(COMPACT_HEADERS) {
            if flags.on_command_line(COMPRESSED_CLASS_POINTERS) != Some(false) {
                return Self::InMark;
            }
            let text = format_args!("-XX:+{COMPACT_HEADERS} needs compressed class pointers");
            derivation.warn("layout.compact-header", text);
        }
        if possible && asked != Some(false) { Self::Compressed } else { Self::Wide }
    }
}

/// How a class's own fields get their offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FieldAlgorithm {
    /// Group by group, after the superclass (`layout.groups`).
    Groups { fills_gap: bool },
    /// Each in the lowest gap that holds it (`layout.first-fit`).
    FirstFit { fills_inherited_gaps: bool },
}

impl FieldAlgorithm {
    pub(super) fn choose(release: &Release, flags: &Flags) -> Self {
        if release.layout.fills_any_gap {
            Self::FirstFit {
                fills_inherited_gaps: flags.given(EMPTY_SLOTS_IN_SUPERS) != Some(false),
            }
        } else {
            Self::Groups { fills_gap: flags.get(COMPACT_FIELDS) }
        }
    }
}

/// Where a class's references go among its own fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum References {
    /// Before the primitives.
    First,
    /// After them.
    Last,
    /// Before them if the superclass ends in a reference, and otherwise after.
    Adjoining,
}

impl References {
    /// `layout.allocation-style`, `layout.references-adjoin`
    pub(super) fn choose(release: &Release, flags: &Flags) -> Self {
        match flags.given(ALLOCATION_STYLE) {
            _ if release.layout.references_adjoin => Self::Adjoining,
            _ if release.layout.fills_any_gap => Self::Last,
            Some(0) => Self::First,
            Some(2) => Self::Adjoining,
            _ => Self::Last,
        }
    }
}

/// What the flags make of `@Contended`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Contention {
    is_enabled: bool,
    is_restricted: bool,
    /// `layout.contended-width`
    pub(super) padding: Bytes,
}

impl Contention {
    pub(super) fn choose(flags: &Flags) -> Self {
        Self {
            is_enabled: flags.get(ENABLE_CONTENDED),
            is_restricted: flags.get(RESTRICT_CONTENDED),
            padding: flags.get(CONTENDED_PADDING),
        }
    }

    /// Whether the annotation counts in this loader's classes (`layout.contended-enabled`).
    pub(super) fn applies_to(self, loader: Loader) -> bool {
        self.is_enabled && !(self.is_restricted && loader == Loader::Application)
    }
}
