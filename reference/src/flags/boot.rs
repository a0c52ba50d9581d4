//! The checks that need the heap's sizes, or room for the JVM's own classes.

use heapspec_spec::Bytes;

use super::{Flag, Flags};
use crate::{
    layout::{ClassPointer, DataModel},
    plan::Error,
    sizing::Sizes,
};

const MAX_METASPACE: Flag<Bytes> = Flag::named("MaxMetaspaceSize");
const SOFT_MAX_HEAP: Flag<Bytes> = Flag::named("SoftMaxHeapSize");

const RULE: &str = "flags.room-for-classes";
const LEAST_PERMANENT: Bytes = Bytes::mib(4);
/// What metaspace must hold beside a shared archive.
const LEAST_BESIDE_ARCHIVE: Bytes = Bytes::kib(128);

/// `flags.room-for-classes`, `flags.constraint`
pub(crate) fn check(
    flags: &Flags,
    sizes: &Sizes,
    model: &DataModel,
    has_archive: bool,
) -> Result<(), Error> {
    if let Some(soft) = flags.given(SOFT_MAX_HEAP).filter(|&soft| soft > sizes.heap.max) {
        let reason =
            format_args!("{SOFT_MAX_HEAP} is {soft}, above the maximum heap of {}", sizes.heap.max);
        return Err(Error::refused("flags.constraint", reason));
    }
    let too_small = |name: &str, size: Bytes, least: Bytes| {
        let reason = format_args!("{name} allows {size}, and the JVM's own classes need {least}");
        (size < least).then(|| Error::refused(RULE, reason))
    };
    let least = match model.class_pointer() {
        _ if has_archive => LEAST_BESIDE_ARCHIVE,
        ClassPointer::Wide => flags.release.least_metaspace,
        _ => flags.release.least_metaspace_with_class_space,
    };
    let permanent =
        sizes.permanent.and_then(|size| too_small("MaxPermSize", size, LEAST_PERMANENT));
    let metaspace =
        flags.given(MAX_METASPACE).and_then(|size| too_small(MAX_METASPACE.name, size, least));
    permanent.or(metaspace).map_or(Ok(()), Err)
}
