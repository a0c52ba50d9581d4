//! binary-trees: short-lived complete trees beside one long-lived tree. Nodes are 24 bytes.

use heapspec_reference::{Heap, Mutator, Result};

use crate::{Workload, tree::Trees};

const MIN_DEPTH: u32 = 4;

#[derive(Clone)]
pub(crate) struct BinaryTrees<T> {
    trees: T,
    max_depth: u32,
}

impl<T: Trees> BinaryTrees<T> {
    pub(crate) fn new(heap: &Heap, max_depth: u32) -> Result<Self> {
        Ok(Self { trees: T::new(heap, &[])?, max_depth })
    }
}

impl<T: Trees> Workload for BinaryTrees<T> {
    fn run(&mut self, mutator: &mut Mutator) -> Result<i64> {
        let Self { trees, max_depth } = &*self;
        let mut sum = trees.count(trees.bottom_up(mutator, max_depth + 1)?);
        mutator.scope(|mutator, [long_lived]| {
            trees.bottom_up(mutator, *max_depth)?.keep(long_lived);
            for depth in (MIN_DEPTH..=*max_depth).step_by(2) {
                for _ in 0..1 << (max_depth - depth + MIN_DEPTH) {
                    sum += trees.count(trees.bottom_up(mutator, depth)?);
                }
            }
            Ok(sum + trees.count(mutator.get(long_lived)?))
        })
    }
}
