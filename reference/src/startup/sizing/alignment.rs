//! What sizes are rounded to.

use heapspec_spec::{Bytes, Collector};

use super::{Limits, regions, shenandoah};
use crate::{
    startup::{
        large_pages,
        state::{Flag, Startup},
    },
    units::Alignment,
};

const CARD_SIZE: Flag<u64> = Flag::named("GCCardSizeInBytes");
const USUAL_CARD_SIZE: u64 = 512;

/// The alignment of a generation outside Parallel and G1: 64k.
const GRAIN: Alignment = Alignment::from_log2(16);

#[derive(Clone, Copy, Debug)]
pub(super) struct Alignments {
    pub(super) heap: Alignment,
    pub(super) generation: Alignment,
}

impl Alignments {
    /// `sizing.heap-alignment`, `sizing.generation-alignment`
    pub(super) fn of(startup: &Startup, collector: Collector) -> Self {
        let heap = heap(startup);
        match collector {
            Collector::Parallel if startup.release.sizing.parallel_rounds_afterwards => {
                Self { heap: card_page(startup), generation: GRAIN }
            }
            Collector::Parallel => Self { heap, generation: parallel(startup) },
            _ => Self { heap, generation: GRAIN },
        }
    }

    /// Parallel's generations are whole large pages if the heap has enough of them
    /// (`sizing.parallel-pages`).
    pub(super) fn for_large_pages(
        self,
        startup: &Startup,
        collector: Collector,
        heap: Limits,
    ) -> Option<Self> {
        let (page, release) = (large_page(startup)?, startup.release.sizing);
        let enough =
            heap.min / 4 >= page.bytes() && heap.max / release.parallel_pages >= page.bytes();
        let applies = collector == Collector::Parallel && !release.parallel_rounds_afterwards;
        (applies && enough && page > self.generation).then_some(Self { generation: page, ..self })
    }

    /// The smallest young generation: eden and two survivor spaces (`sizing.young-floor`).
    pub(super) fn smallest_young(self) -> Bytes {
        self.generation.bytes() * 3
    }
}

/// The heap's alignment, where regions add nothing to it.
pub(super) fn heap(startup: &Startup) -> Alignment {
    card_page(startup).max(large_page(startup).unwrap_or(GRAIN))
}

/// The coarsest alignment that the heap might get, before its size is known.
pub(super) fn coarsest(startup: &Startup, collector: Collector) -> Alignment {
    match collector {
        Collector::G1 => heap(startup).max(regions::largest(startup)),
        Collector::Shenandoah => heap(startup).max(shenandoah::largest(&startup.flags)),
        _ => heap(startup),
    }
}

/// The part of the heap that one page of the card table covers.
pub(super) fn card_page(startup: &Startup) -> Alignment {
    let card = startup.flags.find(CARD_SIZE).unwrap_or(USUAL_CARD_SIZE);
    Alignment::from_log2((card.ilog2() + page(startup).log2()).min(40))
}

/// The host's ordinary page.
pub(super) fn page(startup: &Startup) -> Alignment {
    Alignment::from_log2(startup.host.page_size.0.max(1).ilog2().min(40))
}

/// Parallel's alignment: 64k words.
pub(super) fn parallel(startup: &Startup) -> Alignment {
    Alignment::from_log2(GRAIN.log2() + if startup.host.bits == 32 { 2 } else { 3 })
}

pub(super) fn large_page(startup: &Startup) -> Option<Alignment> {
    large_pages::large_page(&startup.release, &startup.flags, &startup.host)
}
