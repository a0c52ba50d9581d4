//! The limits that keep a dump's tables within 1 GiB. There is none on the number of objects.

use super::Fault;

/// The most that a dump may have of something.
pub(super) struct Limit(usize, &'static str);

pub(super) const SYMBOLS: Limit = Limit(8_000_000, "symbols");
pub(super) const SYMBOL_BYTES: Limit = Limit(200 << 20, "bytes of symbols");
pub(super) const CLASSES: Limit = Limit(400_000, "classes");
pub(super) const ARRAY_CLASSES: Limit = Limit(30_000, "array classes with instances");
pub(super) const FIELDS: Limit = Limit(2_000_000, "fields");
pub(super) const NAME_BYTES: Limit = Limit(64 << 20, "bytes in the names of classes and fields");
pub(super) const SUPERCLASSES: Limit = Limit(1_000, "superclasses of one class");

impl Limit {
    pub(super) fn check(&self, count: usize) -> Result<(), Fault> {
        let Self(most, what) = *self;
        if count <= most { Ok(()) } else { Err(format!("a dump may have {most} {what} at most")) }
    }
}
