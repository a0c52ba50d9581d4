//! Which large page, if any, a heap is aligned for.

use heapspec_spec::{Bytes, Host};

use crate::{
    profile::Release,
    startup::state::{Flag, Flags},
    units::Alignment,
};

const USE_LARGE_PAGES: Flag<bool> = Flag::named("UseLargePages");
const USE_TRANSPARENT: Flag<bool> = Flag::named("UseTransparentHugePages");
const USE_HUGE_TLBFS: Flag<bool> = Flag::named("UseHugeTLBFS");
const USE_SHM: Flag<bool> = Flag::named("UseSHM");
const PAGE_SIZE: Flag<Bytes> = Flag::named("LargePageSizeInBytes");

/// The two large pages of x86-64. A transparent one is always the smaller.
const USUAL_PAGE: Bytes = Bytes::mib(2);
const GIANT_PAGE: Bytes = Bytes::gib(1);

/// `reservation.large-pages`, `reservation.no-pool`
pub(crate) fn large_page(release: &Release, flags: &Flags, host: &Host) -> Option<Alignment> {
    let kinds = [USE_TRANSPARENT, USE_HUGE_TLBFS, USE_SHM];
    let asked = flags.get(USE_LARGE_PAGES) || kinds.into_iter().any(|kind| flags.get(kind));
    if !asked || flags.given(USE_LARGE_PAGES) == Some(false) {
        return None;
    }
    let release = release.reservation;
    // Shared memory is the kind that is left when none is named, and nothing tests it beforehand.
    let shared = flags.get(USE_SHM) || kinds.into_iter().all(|kind| flags.given(kind).is_none());
    let size = match (host.large_page_size, flags.get(USE_TRANSPARENT)) {
        (Some(pool), _) if !release.knows_page_sizes => pool,
        (_, true) => USUAL_PAGE,
        (Some(pool), false) => match flags.get(PAGE_SIZE) {
            size @ (USUAL_PAGE | GIANT_PAGE) => (size >= pool).then_some(size)?,
            _ => pool,
        },
        (None, false) => (shared && release.presumes_large_pages).then_some(USUAL_PAGE)?,
    };
    Alignment::new(size)
}
