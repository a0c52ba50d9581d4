//! The young generation's size, which follows old's.

use heapspec_spec::Bytes;

use crate::{
    spaces::{Generations, Space},
    startup::{
        plan::Plan,
        sizing::{Sizes, YoungSpaces},
        state::Flag,
    },
};

const NEW_RATIO: Flag<u64> = Flag::named("NewRatio");
const THREAD_INCREASE: Flag<Bytes> = Flag::named("NewSizeThreadIncrease");

#[derive(Clone, Copy, Debug)]
pub(crate) struct YoungSizer {
    sizes: Sizes,
    ratio: u64,
    /// What is added for the one thread that the rule counts. None keeps the size as it is.
    increase: Option<Bytes>,
}

impl YoungSizer {
    pub(crate) fn new(plan: &Plan) -> Self {
        let increase = plan.flags.get(THREAD_INCREASE);
        let frozen = increase == Bytes::ZERO && plan.release.serial.no_increase_freezes_young;
        let ratio = plan.flags.get(NEW_RATIO).max(1);
        Self { sizes: plan.sizes, ratio, increase: (!frozen).then_some(increase) }
    }

    /// The spaces that a collection should leave, if they are to change (`resizing.young`).
    pub(crate) fn after_collection(&self, heap: &Generations) -> Option<YoungSpaces> {
        let [eden, from, to, old] =
            [Space::Eden, Space::From, Space::To, Space::Old].map(|space| heap.occupancy(space));
        let present = eden.capacity + from.capacity + to.capacity;
        let desired = self.desired(old.capacity)?;
        let movable = from.used + to.used == Bytes::ZERO;
        let changes = desired > present || (desired < present && eden.used == Bytes::ZERO);
        (movable && changes).then(|| self.split_around(eden.used, desired))
    }

    fn desired(&self, old: Bytes) -> Option<Bytes> {
        let sizes = &self.sizes;
        let share = Bytes((old / self.ratio).0.saturating_add(self.increase?.0));
        Some(sizes.generation_alignment.up(share).clamp(sizes.young.initial, sizes.young.max))
    }

    /// The usual split of `young`, with smaller survivor spaces if eden would not hold `occupied`.
    fn split_around(&self, occupied: Bytes, young: Bytes) -> YoungSpaces {
        let (usual, grain) = (self.sizes.split(young), self.sizes.space_alignment);
        if usual.eden >= occupied {
            return usual;
        }
        let survivor = grain.down((young - grain.up(occupied)) / 2).max(grain.bytes());
        YoungSpaces { eden: young - survivor * 2, survivor }
    }
}
