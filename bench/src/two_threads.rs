//! two-threads: binary-trees on two threads at once, in one heap.

use std::thread;

use heapspec_reference::{Heap, Mutator, Result};

use crate::{Workload, binary_trees::BinaryTrees, tree::Trees};

pub(crate) struct TwoThreads<T>(BinaryTrees<T>);

impl<T: Trees> TwoThreads<T> {
    pub(crate) fn new(heap: &Heap, max_depth: u32) -> Result<Self> {
        BinaryTrees::new(heap, max_depth).map(Self)
    }
}

impl<T: Trees> Workload for TwoThreads<T> {
    fn run(&mut self, mutator: &mut Mutator) -> Result<i64> {
        let (heap, mut theirs) = (mutator.heap().clone(), self.0.clone());
        let other = thread::spawn(move || theirs.run(&mut heap.attach()?));
        let ours = self.0.run(mutator)?;
        Ok(ours + mutator.safe_region(|| other.join()).expect("the other thread ran to its end")?)
    }
}
