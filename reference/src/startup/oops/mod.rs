//! Narrow oops: references kept in 32 bits, as a scaled distance from a base.

mod encoding;

use heapspec_spec::{Bytes, Host};

pub use self::encoding::{Encoding, NarrowOop};
pub(crate) use self::encoding::{UNSCALED_REACH, reach};
use crate::{
    startup::{
        layout::{USE_COMPRESSED_OOPS, object_alignment},
        state::{Derivation, Flag, Flags},
    },
    units::Alignment,
};

const MAX_PERM_SIZE: Flag<Bytes> = Flag::named("MaxPermSize");

/// The largest heap that narrow oops can cover. Their reach must also hold any permanent
/// generation, and a prefix of the `coarsest` alignment that the heap might get
/// (`oops.largest-heap`).
pub(crate) fn largest_heap(flags: &Flags, host: &Host, coarsest: Alignment) -> Bytes {
    reach(object_alignment(flags))
        .saturating_sub(coarsest.up(host.page_size))
        .saturating_sub(flags.get(MAX_PERM_SIZE))
}

/// Settles `UseCompressedOops` for a heap of `size`, given the `largest` that they can cover
/// (`oops.compressed`).
pub(crate) fn choose(
    flags: &mut Flags,
    host: &Host,
    size: Bytes,
    largest: Bytes,
    derivation: &mut Derivation,
) {
    let asked = flags.given(USE_COMPRESSED_OOPS);
    let (on, rule, why) = if host.bits == 32 {
        (false, "oops.compressed", "an address has only 32 bits".to_owned())
    } else if asked == Some(false) {
        (false, "oops.compressed", format!("-XX:-{USE_COMPRESSED_OOPS}"))
    } else if size <= largest {
        (true, "oops.compressed", format!("they cover a heap of up to {largest}"))
    } else {
        if asked.is_some() {
            let text = format_args!("-XX:+{USE_COMPRESSED_OOPS} is ignored above {largest}");
            derivation.warn("oops.largest-heap", text);
        }
        (false, "oops.largest-heap", format!("they cover {largest}, and the heap is {size}"))
    };
    flags.set(USE_COMPRESSED_OOPS, on);
    derivation.note(rule, "compressed oops", if on { "on" } else { "off" }, why);
}
