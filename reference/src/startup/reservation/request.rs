//! What a heap asks of an address space, as its flags have it.

use heapspec_spec::Bytes;

use crate::{
    profile::{
        Release,
        reservation::{Behaviour, ClassSpace},
    },
    startup::{
        layout::{ClassPointer, DataModel, USE_COMPRESSED_OOPS},
        sharing::Sharing,
        sizing::Sizes,
        state::{Flag, Flags},
    },
    units::Alignment,
};

const HEAP_BASE_MIN_ADDRESS: Flag<Bytes> = Flag::named("HeapBaseMinAddress");
const HEAP_SEARCH_STEPS: Flag<u64> = Flag::named("HeapSearchSteps");
const CLASS_SPACE_SIZE: Flag<Bytes> = Flag::named("CompressedClassSpaceSize");
const MAX_METASPACE_SIZE: Flag<Bytes> = Flag::named("MaxMetaspaceSize");
const BOOT_METASPACE_SIZE: Flag<Bytes> = Flag::named("InitialBootClassLoaderMetaspaceSize");

/// What the class space is a multiple of, where it is a share of the metaspace.
const CLASS_CHUNK: Alignment = Alignment::from_log2(24);

/// The address range that a heap needs.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub(super) release: Behaviour,
    pub(super) size: Bytes,
    pub(super) alignment: Alignment,
    /// What steers the search, if references are compressed.
    pub(super) narrow: Option<Narrow>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Narrow {
    pub(super) object_alignment: Alignment,
    pub(super) base_min: Bytes,
    pub(super) base_min_is_given: bool,
    pub(super) search_steps: u64,
    pub(super) class_space: Bytes,
}

impl Request {
    /// The request for a heap of these sizes (`reservation.alignment`). With class-data sharing
    /// it leaves no room for the class space (`sharing.placement`).
    pub(crate) fn new(
        release: &Release,
        flags: &Flags,
        model: &DataModel,
        sizes: &Sizes,
        sharing: Sharing,
    ) -> Self {
        let release = release.reservation;
        let room = if sharing == Sharing::Off { release.class_space } else { ClassSpace::None };
        let narrow = flags.get(USE_COMPRESSED_OOPS).then(|| Narrow {
            object_alignment: model.alignment(),
            base_min: flags.get(HEAP_BASE_MIN_ADDRESS),
            base_min_is_given: flags.given(HEAP_BASE_MIN_ADDRESS).is_some(),
            search_steps: flags.get(HEAP_SEARCH_STEPS),
            class_space: class_space(room, flags, model),
        });
        Self { release, size: sizes.reserved(), alignment: sizes.heap_alignment, narrow }
    }
}

/// The room that compressed classes would like above the heap (`reservation.class-space`).
pub(crate) fn class_space(rule: ClassSpace, flags: &Flags, model: &DataModel) -> Bytes {
    let (size, metaspace) = (flags.get(CLASS_SPACE_SIZE), flags.get(MAX_METASPACE_SIZE));
    let boot = flags.get(BOOT_METASPACE_SIZE);
    match rule {
        _ if model.class_pointer() == ClassPointer::Wide => Bytes::ZERO,
        ClassSpace::None => Bytes::ZERO,
        ClassSpace::MetaspaceLessBoot => {
            size.min(metaspace.saturating_sub(boot).saturating_sub(boot))
        }
        ClassSpace::ShareOfMetaspace => CLASS_CHUNK.up(size.min(metaspace / 5 * 4)),
    }
}
