//! Trees as a JIT compiler would have them.
//!
//! HotSpot's compiler inlines a recursive call into itself, and Rust's does not. So the functions
//! here spell that out: each call covers two levels of the tree.

use heapspec_reference::{Class, Field, Heap, Local, Mutator, Object, Result, Shifted};
use heapspec_spec::Kind;

use super::Trees;

/// Every heap here ends below 4 GiB, so its oops are unscaled. HotSpot compiles for that too.
type Ref = Shifted<0>;

#[derive(Clone)]
pub(crate) struct Tuned {
    node: Class,
    left: Field<Ref>,
    right: Field<Ref>,
}

impl Trees for Tuned {
    type Ref = Ref;

    fn new(heap: &Heap, payload: &[Kind]) -> Result<Self> {
        let node = heap.define(None, [&[Kind::Ref, Kind::Ref], payload].concat())?;
        Ok(Self { left: node.field(0)?, right: node.field(1)?, node })
    }

    #[inline(always)]
    fn bottom_up<'m>(&self, mutator: &'m mut Mutator, depth: u32) -> Result<Object<'m>> {
        if depth == 0 { mutator.allocate(&self.node) } else { self.two_levels(mutator, depth) }
    }

    fn top_down<'m>(&self, mutator: &'m mut Mutator, depth: u32) -> Result<Object<'m>> {
        mutator.build(|mutator, [root]| {
            mutator.allocate(&self.node)?.keep(root);
            if depth > 0 {
                self.populate(mutator, root, depth)?;
            }
            mutator.get(root)
        })
    }

    #[inline(always)]
    fn count(&self, node: Object) -> i64 {
        self.count_with(
            node,
            #[inline(always)]
            |child| self.count_two_levels(child),
        )
    }
}

impl Tuned {
    fn two_levels<'m>(&self, mutator: &'m mut Mutator, depth: u32) -> Result<Object<'m>> {
        self.parent(
            mutator,
            #[inline(always)]
            |mutator| match depth {
                1 => mutator.allocate(&self.node),
                _ => self.parent(
                    mutator,
                    #[inline(always)]
                    |mutator| self.bottom_up(mutator, depth - 2),
                ),
            },
        )
    }

    #[inline(always)]
    fn parent<'m>(
        &self,
        mutator: &'m mut Mutator,
        child: impl Fn(&mut Mutator) -> Result<Object>,
    ) -> Result<Object<'m>> {
        mutator.build(
            #[inline(always)]
            |mutator, [left, right]| {
                child(mutator)?.keep(left);
                child(mutator)?.keep(right);
                mutator.allocate_with(&self.node, [(&self.left, left), (&self.right, right)])
            },
        )
    }

    fn populate(&self, mutator: &mut Mutator, parent: Local, depth: u32) -> Result<()> {
        self.children(
            mutator,
            parent,
            depth,
            #[inline(always)]
            |mutator, child| {
                self.children(
                    mutator,
                    child,
                    depth - 1,
                    #[inline(always)]
                    |mutator, grandchild| self.populate(mutator, grandchild, depth - 2),
                )
            },
        )
    }

    #[inline(always)]
    fn children(
        &self,
        mutator: &mut Mutator,
        parent: Local,
        depth: u32,
        populate: impl Fn(&mut Mutator, Local) -> Result<()>,
    ) -> Result<()> {
        mutator.scope(
            #[inline(always)]
            |mutator, [left, right]| {
                mutator.allocate(&self.node)?.keep(left);
                mutator.allocate(&self.node)?.keep(right);
                let parent = mutator.get(parent)?;
                parent.store(&self.left, left)?;
                parent.store(&self.right, right)?;
                if depth > 1 {
                    populate(mutator, left)?;
                    populate(mutator, right)?;
                }
                Ok(())
            },
        )
    }

    fn count_two_levels(&self, node: Object) -> i64 {
        self.count_with(
            node,
            #[inline(always)]
            |child| self.count(child),
        )
    }

    #[inline(always)]
    fn count_with(&self, node: Object, count: impl Fn(Object) -> i64) -> i64 {
        let child = |side| node.load(side).expect("a tree is made of nodes");
        let Some(left) = child(&self.left) else { return 1 };
        1 + count(left) + count(child(&self.right).expect("the tree is complete"))
    }
}
