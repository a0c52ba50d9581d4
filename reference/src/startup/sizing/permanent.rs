//! The permanent generation, which shares the heap's reservation.

use heapspec_spec::Bytes;

use super::{VAST, alignment::Alignments};
use crate::startup::state::{Error, Flag, Startup};

const PERM_SIZE: Flag<Bytes> = Flag::named("PermSize");
pub(super) const MAX_PERM_SIZE: Flag<Bytes> = Flag::named("MaxPermSize");

const RULE: &str = "sizing.permanent";
const SMALLEST: Bytes = Bytes::mib(1);

/// Its maximum, if the release has one (`sizing.permanent`).
pub(super) fn size(startup: &mut Startup, alignments: Alignments) -> Result<Option<Bytes>, Error> {
    let Some(initial) = startup.flags.find(PERM_SIZE) else { return Ok(None) };
    let max = alignments.heap.down(startup.flags.get(MAX_PERM_SIZE).max(initial).min(VAST));
    let initial = alignments.generation.down(initial).max(alignments.generation.bytes()).min(max);
    if initial < SMALLEST {
        let reason = format_args!("the permanent generation would begin with less than {SMALLEST}");
        return Err(Error::refused(RULE, reason));
    }
    let why = format_args!("{MAX_PERM_SIZE}, rounded down to {}", alignments.heap.bytes());
    startup.derivation.note(RULE, "maximum permanent", max, why);
    Ok(Some(max))
}
