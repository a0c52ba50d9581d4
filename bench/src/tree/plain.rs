//! Trees as anyone would write them: `Field<Ref>`, `allocate`, `store` and ordinary recursion.

use heapspec_reference::{Class, Field, Heap, Local, Mutator, Object, Ref, Result};
use heapspec_spec::Kind;

use super::Trees;

#[derive(Clone)]
pub(crate) struct Plain {
    node: Class,
    left: Field<Ref>,
    right: Field<Ref>,
}

impl Trees for Plain {
    type Ref = Ref;

    fn new(heap: &Heap, payload: &[Kind]) -> Result<Self> {
        let node = heap.define(None, [&[Kind::Ref, Kind::Ref], payload].concat())?;
        Ok(Self { left: node.field(0)?, right: node.field(1)?, node })
    }

    fn bottom_up<'m>(&self, mutator: &'m mut Mutator, depth: u32) -> Result<Object<'m>> {
        if depth == 0 {
            return mutator.allocate(&self.node);
        }
        mutator.build(|mutator, [left, right]| {
            self.bottom_up(mutator, depth - 1)?.keep(left);
            self.bottom_up(mutator, depth - 1)?.keep(right);
            let node = mutator.allocate(&self.node)?;
            node.store(&self.left, left)?;
            node.store(&self.right, right)?;
            Ok(node)
        })
    }

    fn top_down<'m>(&self, mutator: &'m mut Mutator, depth: u32) -> Result<Object<'m>> {
        mutator.build(|mutator, [root]| {
            mutator.allocate(&self.node)?.keep(root);
            self.populate(mutator, root, depth)?;
            mutator.get(root)
        })
    }

    fn count(&self, node: Object) -> i64 {
        let child = |side| node.load(side).expect("a tree is made of nodes");
        let Some(left) = child(&self.left) else { return 1 };
        1 + self.count(left) + self.count(child(&self.right).expect("the tree is complete"))
    }
}

impl Plain {
    fn populate(&self, mutator: &mut Mutator, parent: Local, depth: u32) -> Result<()> {
        if depth == 0 {
            return Ok(());
        }
        mutator.scope(|mutator, [left, right]| {
            mutator.allocate(&self.node)?.keep(left);
            mutator.allocate(&self.node)?.keep(right);
            let parent = mutator.get(parent)?;
            parent.store(&self.left, left)?;
            parent.store(&self.right, right)?;
            self.populate(mutator, left, depth - 1)?;
            self.populate(mutator, right, depth - 1)
        })
    }
}
