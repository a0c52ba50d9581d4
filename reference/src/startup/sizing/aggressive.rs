//! `-XX:+AggressiveHeap`, which stands for several other flags.

use heapspec_spec::Bytes;

use super::{
    INITIAL_HEAP_SIZE, MAX_HEAP_SIZE, MAX_NEW_SIZE, MIN_HEAP_SIZE, NEW_SIZE,
    permanent::MAX_PERM_SIZE,
};
use crate::startup::state::{Error, Flag, Startup};

const RULE: &str = "sizing.aggressive-heap";
const LEAST_MEMORY: Bytes = Bytes::mib(256);
const LEFT_TO_THE_SYSTEM: Bytes = Bytes::mib(160);

/// Sets the flags that it stands for (`sizing.aggressive-heap`).
pub(crate) fn aggressive_heap(startup: &mut Startup) -> Result<(), Error> {
    let Startup { flags, host, derivation, .. } = startup;
    if host.memory < LEAST_MEMORY {
        return Err(Error::refused(RULE, format_args!("AggressiveHeap needs {LEAST_MEMORY}")));
    }
    if flags.given(MAX_HEAP_SIZE).is_none() {
        let (share, permanent) =
            ((host.memory / 2).min(host.memory - LEFT_TO_THE_SYSTEM), flags.get(MAX_PERM_SIZE));
        let heap = if share > permanent { share - permanent } else { share };
        for flag in [MAX_HEAP_SIZE, INITIAL_HEAP_SIZE, MIN_HEAP_SIZE] {
            flags.imply(flag, heap);
        }
        derivation.note(RULE, "-Xms and -Xmx", heap, "AggressiveHeap takes about half of memory");
    }
    if flags.given(NEW_SIZE).is_none() {
        let young = flags.get(MAX_HEAP_SIZE) / 8 * 3;
        flags.imply(NEW_SIZE, young);
        flags.imply(MAX_NEW_SIZE, young);
        derivation.note(RULE, "-Xmn", young, "AggressiveHeap gives young 3/8 of the heap");
    }
    flags.imply(Flag::named("UseParallelGC"), true);
    flags.set(Flag::named("UseLargePages"), true);
    Ok(())
}
