//! What every step of start-up works on: the flags, the record of decisions, and its errors.

mod derivation;
mod entry;
mod error;
mod flags;
mod value;

use heapspec_spec::{Host, Profile, Setup};

pub use self::{
    derivation::{Derivation, Step, Warning},
    error::Error,
};
pub(super) use self::{
    entry::{Entry, Kind, Status},
    flags::Source,
    value::Value,
};
pub(crate) use self::{flags::Flags, value::Flag};
use crate::profile::Release;

/// What each step of start-up reads, and adds to.
pub(crate) struct Startup {
    pub(crate) release: Release,
    pub(crate) host: Host,
    pub(crate) flags: Flags,
    pub(crate) derivation: Derivation,
}

impl Startup {
    /// Before any flag is read.
    pub(crate) fn new(profile: Profile, setup: &Setup) -> Self {
        let (release, host) = (Release::of(profile), setup.host.clone());
        let flags = Flags::new(release.flags, host.bits);
        Self { release, host, flags, derivation: Derivation::default() }
    }
}
