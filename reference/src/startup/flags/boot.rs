//! Room for the classes that a JVM loads as it boots.

use heapspec_spec::Bytes;

use crate::startup::{
    layout::{ClassPointer, DataModel},
    sizing::Sizes,
    state::{Error, Flag, Flags},
};

const MAX_METASPACE: Flag<Bytes> = Flag::named("MaxMetaspaceSize");

const RULE: &str = "flags.room-for-classes";
const LEAST_PERMANENT: Bytes = Bytes::mib(4);
/// What metaspace must hold beside a shared archive.
const LEAST_BESIDE_ARCHIVE: Bytes = Bytes::kib(128);

/// `flags.room-for-classes`
pub(crate) fn check(
    flags: &Flags,
    sizes: &Sizes,
    model: &DataModel,
    has_archive: bool,
) -> Result<(), Error> {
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
