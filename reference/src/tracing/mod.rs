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
}
