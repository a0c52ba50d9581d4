//! The algorithms that find live objects and move them. They decide nothing: a collector says which
//! runs, and with what figures.

#![allow(unsafe_code)]

pub(crate) mod compact;
mod references;
pub(crate) mod scavenge;
mod survivors;
mod work_stack;

pub(crate) use self::survivors::{Grow, Scavenged};
use crate::{classes::Classes, memory::Stopped, roots::Roots};

/// What there is to trace while the world is stopped.
pub(crate) struct Pause<'a> {
    pub(crate) stopped: Stopped<'a>,
    pub(crate) classes: &'a Classes,
    pub(crate) roots: Roots<'a>,
}
