//! The algorithms that find live objects and move them. They decide nothing: a collector says which
//! runs, and with what figures.

#![allow(unsafe_code)]

mod backlog;
pub(crate) mod compact;
pub(crate) mod evacuate;
pub(crate) mod marking;
pub(crate) mod references;
pub(crate) mod repack;
pub(crate) mod scavenge;
mod survivors;
mod work_stack;
mod workers;

use heapspec_spec::{Bytes, Gc};

pub(crate) use self::{
    survivors::{Grow, Scavenged},
    workers::Gang,
};
use crate::{classes::Classes, memory::Stopped, roots::Roots};

/// What there is to trace while the world is stopped.
pub(crate) struct Pause<'a> {
    pub(crate) stopped: Stopped<'a>,
    pub(crate) classes: &'a Classes,
    pub(crate) roots: Roots<'a>,
    pub(crate) unloading: Unloading,
    /// Whether memory is so short that no soft reference keeps anything.
    pub(crate) clears_soft: bool,
    /// None until it has processed references, and then whether it has marked the old objects too.
    pub(crate) traced: Option<bool>,
}

/// Which collections unload classes.
#[derive(Clone, Copy)]
pub(crate) struct Unloading {
    pub(crate) in_full: bool,
    pub(crate) in_cycle: bool,
}

impl Unloading {
    fn happens_in(self, kind: Gc) -> bool {
        kind == Gc::Full && self.in_full || kind == Gc::Cycle && self.in_cycle
    }
}

/// Following an object's last slot first tends to go through memory from the newest object to the
/// oldest, so each copy asks for what lies this far below. That is wasted on the targets of an array.
const LOOKBEHIND: Bytes = Bytes(1024);

/// How many targets of an array are copied side by side, before what they refer to. A hash table's
/// entries then take few cache lines and pages, however large its values are.
const SIBLINGS: usize = 256;
