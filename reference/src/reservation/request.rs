//! What a heap asks of an address space, as its flags have it.

use heapspec_spec::{Bytes, Host};

use crate::{
    flags::{Flag, Flags},
    layout::{ClassPointer, DataModel},
    oops::USE_COMPRESSED_OOPS,
    profile::{
        Release,
        reservation::{Behaviour, ClassSpace},
    },
    units::Alignment,
};

const HEAP_BASE_MIN_ADDRESS: Flag<Bytes> = Flag::named("HeapBaseMinAddress");
const HEAP_SEARCH_STEPS: Flag<u64> = Flag::named("HeapSearchSteps");
const CLASS_SPACE_SIZE: Flag<Bytes> = Flag::named("CompressedClassSpaceSize");
const MAX_METASPACE_SIZE: Flag<Bytes> = Flag::named("MaxMetaspaceSize");
const BOOT_METASPACE_SIZE: Flag<Bytes> = Flag::named("InitialBootClassLoaderMetaspaceSize");
const USE_LARGE_PAGES: Flag<bool> = Flag::named("UseLargePages");
const USE_TRANSPARENT_HUGE_PAGES: Flag<bool> = Flag::named("UseTransparentHugePages");
const USE_HUGE_TLBFS: Flag<bool> = Flag::named("UseHugeTLBFS");
const USE_SHM: Flag<bool> = Flag::named("UseSHM");

/// The large page of x86-64.
const USUAL_LARGE_PAGE: Bytes = Bytes::mib(2);

/// What the class space is a multiple of, where it is a share of the metaspace.
const CLASS_CHUNK: Alignment = Alignment::from_log2(24);

/// The large page that the heap is aligned for, if any (`reservation.large-pages`).
pub(crate) fn large_page(release: &Release, flags: &Flags, host: &Host) -> Option<Alignment> {
    let kinds = [USE_TRANSPARENT_HUGE_PAGES, USE_HUGE_TLBFS, USE_SHM];
    let asked = flags.get(USE_LARGE_PAGES) || kinds.into_iter().any(|kind| flags.get(kind));
    if !asked || flags.given(USE_LARGE_PAGES) == Some(false) {
        return None;
    }
    // Shared memory is the kind that is left when none is named, and nothing tests it beforehand.
    let shared = flags.get(USE_SHM) || kinds.into_iter().all(|kind| flags.given(kind).is_none());
    let presumed =
        flags.get(USE_TRANSPARENT_HUGE_PAGES) || shared && release.reservation.presumes_large_pages;
    Alignment::new(host.large_page_size.or(presumed.then_some(USUAL_LARGE_PAGE))?)
}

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
    /// The request for generations of `size` in all, with the heap's `alignment`
    /// (`reservation.alignment`).
    pub(crate) fn new(
        release: &Release,
        flags: &Flags,
        model: &DataModel,
        size: Bytes,
        alignment: Alignment,
    ) -> Self {
        let release = release.reservation;
        let narrow = flags.get(USE_COMPRESSED_OOPS).then(|| Narrow {
            object_alignment: model.alignment(),
            base_min: flags.get(HEAP_BASE_MIN_ADDRESS),
            base_min_is_given: flags.given(HEAP_BASE_MIN_ADDRESS).is_some(),
            search_steps: flags.get(HEAP_SEARCH_STEPS),
            class_space: class_space(release.class_space, flags, model),
        });
        Self { release, size: alignment.up(size), alignment, narrow }
    }
}

/// The room that compressed classes would like above the heap (`reservation.class-space`).
fn class_space(rule: ClassSpace, flags: &Flags, model: &DataModel) -> Bytes {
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
