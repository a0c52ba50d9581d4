//! The part of a mutator that a pause changes, and so is handed over at a safepoint.

#![allow(unsafe_code)]

mod buffer;

use std::iter;

pub(crate) use self::buffer::Buffer;
use crate::{
    policy::tlab::Sizer,
    roots::{Stack, Stacks},
    safepoint::Ticket,
    spaces::Barrier,
};

#[derive(Default)]
pub(crate) struct Thread {
    pub(crate) buffer: Buffer,
    /// None if TLABs are off.
    pub(crate) sizer: Option<Sizer>,
    pub(crate) barrier: Barrier,
    pub(crate) stack: Stack,
}

/// Every mutator of a stopped world.
pub(crate) struct Threads<'a> {
    pub(crate) own: &'a mut Thread,
    pub(crate) parked: &'a mut [(Ticket, Thread)],
}

impl Threads<'_> {
    pub(crate) fn iter(&mut self) -> impl Iterator<Item = &mut Thread> {
        iter::once(&mut *self.own).chain(self.parked.iter_mut().map(|(_, thread)| thread))
    }
}

impl Stacks for Threads<'_> {
    fn get(&mut self, index: usize) -> Option<&mut Stack> {
        match index.checked_sub(1) {
            None => Some(&mut self.own.stack),
            Some(index) => self.parked.get_mut(index).map(|(_, thread)| &mut thread.stack),
        }
    }
}
