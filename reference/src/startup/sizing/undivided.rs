//! Heaps that start-up does not divide into generations: they are only aligned.

use heapspec_spec::{Bytes, Collector};

use super::{
    Bounds, Limits, Sizes,
    alignment::{self, Alignments},
    heap,
    spaces::Split,
};
use crate::{
    startup::{
        layout::USE_COMPRESSED_OOPS,
        state::{Error, Startup},
    },
    units::Alignment,
};

/// What ZGC's pages are multiples of: 2m.
const GRANULE: Alignment = Alignment::from_log2(21);

/// `sizing.z`
pub(super) fn z(startup: &mut Startup, asked: Limits) -> Result<Sizes, Error> {
    if startup.host.bits == 32 {
        return Err(Error::refused("sizing.z", "ZGC needs addresses of 64 bits"));
    }
    let sizes = size(startup, Collector::Z, asked, GRANULE)?;
    if let Some(most) = startup.release.sizing.largest_z_heap.filter(|&most| sizes.heap.max > most)
    {
        return Err(Error::refused("sizing.z", format_args!("ZGC's heap is at most {most}")));
    }
    if startup.flags.get(USE_COMPRESSED_OOPS) {
        startup.flags.set(USE_COMPRESSED_OOPS, false);
        let why = "ZGC keeps marks of its own in each reference";
        startup.derivation.note("oops.z", "compressed oops", "off", why);
    }
    Ok(sizes)
}

/// `sizing.epsilon`
pub(super) fn epsilon(startup: &mut Startup, asked: Limits) -> Result<Sizes, Error> {
    let page = alignment::large_page(startup).unwrap_or(alignment::page(startup));
    size(startup, Collector::Epsilon, asked, page)
}

/// The sizes of a heap whose bounds are multiples of `alignment`.
pub(super) fn size(
    startup: &mut Startup,
    collector: Collector,
    asked: Limits,
    alignment: Alignment,
) -> Result<Sizes, Error> {
    let alignments = Alignments { heap: alignment, generation: alignment };
    let heap = heap::align(startup, asked, alignments)?.bounds();
    Ok(Sizes {
        heap,
        young: Bounds { initial: Bytes::ZERO, max: Bytes::ZERO },
        old: heap,
        permanent: None,
        region: None,
        heap_alignment: alignment,
        generation_alignment: alignment,
        space_alignment: alignment,
        split: Split::of(startup, collector),
    })
}
