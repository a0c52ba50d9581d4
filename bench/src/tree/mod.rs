//! Complete binary trees, which three of the workloads are made of.

mod plain;
mod tuned;

use heapspec_reference::{Heap, Mutator, Object, Reference, Result};
use heapspec_spec::Kind;

pub(crate) use self::{plain::Plain, tuned::Tuned};

/// One way of writing the code for trees.
pub(crate) trait Trees: Clone + Send + Sync + 'static {
    /// The type of reference field that goes with it.
    type Ref: Reference;

    /// Trees whose nodes have two children, and then the fields in `payload`.
    fn new(heap: &Heap, payload: &[Kind]) -> Result<Self>;

    /// Children are allocated before their parent.
    fn bottom_up<'m>(&self, mutator: &'m mut Mutator, depth: u32) -> Result<Object<'m>>;

    /// Parents are allocated before their children.
    fn top_down<'m>(&self, mutator: &'m mut Mutator, depth: u32) -> Result<Object<'m>>;

    /// The number of nodes.
    fn count(&self, node: Object) -> i64;
}
