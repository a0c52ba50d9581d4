//! The sizes of promotion buffers.

use heapspec_spec::Bytes;

use crate::{
    startup::{plan::Plan, state::Flag},
    units::Alignment,
};

const YOUNG_WORDS: Flag<u64> = Flag::named("YoungPLABSize");
const OLD_WORDS: Flag<u64> = Flag::named("OldPLABSize");

/// More than any space has. Sizes are cut to it, so that their products cannot overflow.
const VAST: u64 = 1 << 50;

/// The size of a buffer in the survivor space, and of one in old.
pub(crate) fn sizes(plan: &Plan) -> [Bytes; 2] {
    let bytes = |words| Alignment::WORD.bytes() * plan.flags.get::<u64>(words).min(VAST);
    [YOUNG_WORDS, OLD_WORDS].map(|words| plan.model.alignment().up(bytes(words)))
}
