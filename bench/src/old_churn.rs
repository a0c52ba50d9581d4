//! old-churn: random slots of a long-lived array are replaced by fresh cyclic subgraphs of four
//! 24-byte nodes. 100 MiB stay alive, which stresses cards, promotion and full collections.

use heapspec_reference::{Class, Field, Global, Mutator, Object, Reference, Result};
use heapspec_spec::Kind;

use crate::{Workload, random::Random};

const SLOTS: u32 = 1 << 20;

pub(crate) struct OldChurn<R> {
    node: Class,
    left: Field<R>,
    right: Field<R>,
    value: Field<i32>,
    table: Global,
    replacements: u32,
    random: Random,
}

impl<R: Reference> OldChurn<R> {
    pub(crate) fn new(mutator: &mut Mutator, replacements: u32) -> Result<Self> {
        let node = mutator.heap().define(None, [Kind::Ref, Kind::Ref, Kind::Int])?;
        let churn = Self {
            left: node.field(0)?,
            right: node.field(1)?,
            value: node.field(2)?,
            node,
            table: mutator.allocate_array(Kind::Ref, SLOTS)?.to_global(),
            replacements,
            random: Random::new(),
        };
        (0..SLOTS).try_for_each(|slot| churn.replace(mutator, slot, slot as i32))?;
        Ok(churn)
    }

    #[inline(always)]
    fn node<'m>(&self, mutator: &'m mut Mutator, value: i32) -> Result<Object<'m>> {
        let node = mutator.allocate(&self.node)?;
        node.set(&self.value, value)?;
        Ok(node)
    }

    /// Puts a diamond, whose bottom node points back at its top, in a slot of the table.
    fn replace(&self, mutator: &mut Mutator, slot: u32, value: i32) -> Result<()> {
        mutator.scope(|mutator, [top, left, right]| {
            self.node(mutator, value)?.keep(top);
            self.node(mutator, value + 1)?.keep(left);
            self.node(mutator, value + 2)?.keep(right);
            let bottom = self.node(mutator, value + 3)?;
            let mutator = bottom.mutator();
            let (top, left, right) = (mutator.get(top)?, mutator.get(left)?, mutator.get(right)?);
            top.store(&self.left, left)?;
            top.store(&self.right, right)?;
            left.store(&self.left, bottom)?;
            right.store(&self.left, bottom)?;
            bottom.store(&self.left, top)?;
            mutator.get(&self.table)?.store_element(slot, top)
        })
    }
}

impl<R: Reference> Workload for OldChurn<R> {
    fn run(&mut self, mutator: &mut Mutator) -> Result<i64> {
        for value in 0..self.replacements {
            let slot = self.random.below(SLOTS);
            self.replace(mutator, slot, value as i32)?;
        }
        let (table, mut sum) = (mutator.get(&self.table)?, 0);
        for slot in 0..SLOTS {
            let top = mutator.get(table.load_element(slot)?)?;
            let right = mutator.get(top.load(&self.right)?)?;
            sum += i64::from(mutator.get(right.load(&self.left)?)?.get(&self.value)?);
        }
        Ok(sum)
    }
}
