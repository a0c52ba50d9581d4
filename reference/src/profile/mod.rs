//! What differs between releases: one record of named behaviours for each.
//!
//! This folder alone knows which release does what. Other code asks for a behaviour by name.

pub(crate) mod cms;
pub(crate) mod collector;
pub(crate) mod flags;
pub(crate) mod g1;
pub(crate) mod layout;
pub(crate) mod metaspace;
mod number;
pub(crate) mod parallel;
pub(crate) mod references;
pub(crate) mod reservation;
pub(crate) mod serial;
pub(crate) mod sharing;
pub(crate) mod sizing;
mod table;

use heapspec_spec::Profile;

/// The behaviours of one release, by chapter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Release {
    pub(crate) flags: flags::Behaviour,
    pub(crate) collector: collector::Behaviour,
    pub(crate) sizing: sizing::Behaviour,
    pub(crate) sharing: sharing::Behaviour,
    pub(crate) reservation: reservation::Behaviour,
    pub(crate) layout: layout::Behaviour,
    pub(crate) serial: serial::Behaviour,
    pub(crate) parallel: parallel::Behaviour,
    pub(crate) cms: cms::Behaviour,
    pub(crate) g1: g1::Behaviour,
    pub(crate) references: references::Behaviour,
    pub(crate) metaspace: metaspace::Behaviour,
}

impl Release {
    pub(crate) fn of(profile: Profile) -> Self {
        Self {
            flags: flags::Behaviour::of(profile),
            collector: collector::Behaviour::of(profile),
            sizing: sizing::Behaviour::of(profile),
            sharing: sharing::Behaviour::of(profile),
            reservation: reservation::Behaviour::of(profile),
            layout: layout::Behaviour::of(profile),
            serial: serial::Behaviour::of(profile),
            parallel: parallel::Behaviour::of(profile),
            cms: cms::Behaviour::of(profile),
            g1: g1::Behaviour::of(profile),
            references: references::Behaviour::of(profile),
            metaspace: metaspace::Behaviour::of(profile),
        }
    }
}
