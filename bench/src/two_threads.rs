//! two-threads: binary-trees on two threads at once, in one heap.

use std::thread;

use heapspec_reference::{Heap, Mutator, Result};

use crate::{Workload, binary_trees::BinaryTrees};

pub(crate) struct TwoThreads(BinaryTrees);

impl TwoThreads {
    pub(crate) fn new(heap: &Heap, max_depth: u32) -> Result<Self> {
        BinaryTrees::new(heap, max_depth).map(Self)
    }
}

impl Workload for TwoThreads {
    fn run(&mut self, mutator: &mut Mutator) -> Result<i64> {
        let (heap, mut theirs) = (mutator.heap().clone(), self.0.clone());
        let other = thread::spawn(move || theirs.run(&mut heap.attach()?));
        let ours = self.0.run(mutator)?;
        Ok(ours + mutator.safe_region(|| other.join()).expect("the other thread ran to its end")?)
    }
}
