//! What a cycle has marked, and what it has yet to scan. Mutators and markers share it.

use std::{
    io, mem,
    ops::Range,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use arrayvec::ArrayVec;

use super::{Backing, Bitmap};
use crate::{
    classes::{Classes, Described},
    memory::{ObjectRef, Slots},
    units::{Address, Alignment},
};

/// How many items the shared stack is sure to have room for.
const RESERVED: usize = 1024;

/// What is marked, and has slots that are not yet followed.
#[derive(Clone, Copy)]
pub(crate) enum Gray {
    Object(ObjectRef),
    Elements(Slots),
}

pub(crate) struct Marks {
    pub(crate) bitmap: Bitmap,
    bottom: Address,
    part: Alignment,
    /// For each part of the heap, its *top at mark start*. What lies above counts as alive.
    limits: Box<[AtomicU64]>,
    stack: Mutex<Stack>,
}

struct Stack {
    items: Vec<Gray>,
    /// Whether it has dropped an item for want of memory.
    overflowed: bool,
}

impl Marks {
    pub(super) fn covering(
        backing: &mut Backing,
        heap: Range<Address>,
        part: Alignment,
    ) -> io::Result<Self> {
        let parts = (heap.end - heap.start).0.div_ceil(part.bytes().0);
        let mut items = Vec::new();
        items.try_reserve_exact(RESERVED)?;
        Ok(Self {
            bottom: heap.start,
            bitmap: Bitmap::covering(backing, heap)?,
            part,
            limits: (0..parts).map(|_| AtomicU64::new(0)).collect(),
            stack: Mutex::new(Stack { items, overflowed: false }),
        })
    }

    /// Zero, unless the part is being marked.
    pub(crate) fn limit(&self, part: usize) -> Address {
        Address(self.limits[part].load(Relaxed))
    }

    pub(crate) fn set_limit(&self, part: usize, limit: Address) {
        self.limits[part].store(limit.0, Relaxed);
    }

    /// Whether the object at this address is garbage unless it is yet marked.
    #[inline(always)]
    pub(crate) fn is_white(&self, address: Address) -> bool {
        self.is_below_limit(address) && !self.bitmap.covers(address)
    }

    /// Whether the object at this address is one of those to be marked.
    #[inline(always)]
    pub(crate) fn is_below_limit(&self, address: Address) -> bool {
        let part = address.0.wrapping_sub(self.bottom.0) >> self.part.log2();
        let limit = self.limits.get(part as usize).map_or(0, |limit| limit.load(Relaxed));
        address.0 < limit
    }

    /// Marks a white object, and says whether it is then the caller's to scan.
    #[inline(always)]
    pub(crate) fn claim(&self, object: Described) -> bool {
        self.bitmap.claim(object.address(), object.size()) && object.has_references()
    }

    /// Marks an object if it is white, and leaves its slots to the markers.
    pub(crate) fn shade(&self, classes: &Classes, object: ObjectRef) {
        if self.is_white(object.address()) && self.claim(classes.describe(object)) {
            self.give([Gray::Object(object)]);
        }
    }

    pub(crate) fn give(&self, items: impl IntoIterator<Item = Gray>) {
        let stack = &mut *self.stack();
        for item in items {
            match stack.items.try_reserve(1) {
                Ok(()) => stack.items.push(item),
                Err(_) => stack.overflowed = true,
            }
        }
    }

    /// Moves up to half of the items to a marker's own stack, which is empty.
    pub(crate) fn take<const N: usize>(&self, own: &mut ArrayVec<Gray, N>) {
        let items = &mut self.stack().items;
        let kept = items.len() - items.len().div_ceil(2).min(N / 2);
        own.extend(items.drain(kept..));
    }

    pub(crate) fn has_gray(&self) -> bool {
        !self.stack().items.is_empty()
    }

    pub(crate) fn take_overflow(&self) -> bool {
        mem::take(&mut self.stack().overflowed)
    }

    /// Forgets a cycle, whose marks all lie in `used`.
    pub(crate) fn reset(&self, used: impl IntoIterator<Item = Range<Address>>) {
        used.into_iter().for_each(|range| self.bitmap.uncover(range));
        self.limits.iter().for_each(|limit| limit.store(0, Relaxed));
        let stack = &mut *self.stack();
        stack.items.clear();
        stack.overflowed = false;
    }

    fn stack(&self) -> MutexGuard<'_, Stack> {
        self.stack.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
