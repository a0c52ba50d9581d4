//! The shape of the Ellis/Kovac/Boehm GCBench: trees built top-down and bottom-up beside a
//! long-lived tree and a long-lived array. Nodes are 32 bytes.

use heapspec_reference::{Heap, Mutator, Result};
use heapspec_spec::Kind;

use crate::{Workload, tree::Trees};

const STRETCH_DEPTH: u32 = 18;
const LONG_LIVED_DEPTH: u32 = 16;
const ARRAY_LENGTH: u32 = 500_000;
const MIN_DEPTH: u32 = 4;
const MAX_DEPTH: u32 = 16;

pub(crate) struct GcBench<T> {
    trees: T,
    rounds: u32,
}

fn tree_size(depth: u32) -> u32 {
    (1 << (depth + 1)) - 1
}

impl<T: Trees> GcBench<T> {
    pub(crate) fn new(heap: &Heap, rounds: u32) -> Result<Self> {
        Ok(Self { trees: T::new(heap, &[Kind::Int, Kind::Int])?, rounds })
    }

    fn round(&self, mutator: &mut Mutator) -> Result<i64> {
        let trees = &self.trees;
        trees.bottom_up(mutator, STRETCH_DEPTH)?;
        mutator.scope(|mutator, [long_lived, array]| {
            trees.top_down(mutator, LONG_LIVED_DEPTH)?.keep(long_lived);
            let values = mutator.allocate_array(Kind::Double, ARRAY_LENGTH)?;
            for index in 0..ARRAY_LENGTH / 2 {
                values.set_element(index, 1.0 / f64::from(index))?;
            }
            values.keep(array);
            for depth in (MIN_DEPTH..=MAX_DEPTH).step_by(2) {
                let count = 2 * tree_size(STRETCH_DEPTH) / tree_size(depth);
                for _ in 0..count {
                    trees.top_down(mutator, depth)?;
                }
                for _ in 0..count {
                    trees.bottom_up(mutator, depth)?;
                }
            }
            let sample: f64 = mutator.get(array)?.get_element(1000)?;
            Ok(trees.count(mutator.get(long_lived)?) + (1.0 / sample).round() as i64)
        })
    }
}

impl<T: Trees> Workload for GcBench<T> {
    fn run(&mut self, mutator: &mut Mutator) -> Result<i64> {
        (0..self.rounds).map(|_| self.round(mutator)).sum()
    }
}
