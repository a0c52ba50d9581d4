//! The parts of a response: 24 subclasses of one class, of 24 to 88 bytes.

use std::iter;

use heapspec_reference::{Class, Field, Heap, Local, Mutator, Object, Reference, Result};
use heapspec_spec::Kind;

use crate::random::Random;

pub(super) struct Parts<R> {
    classes: Vec<Class>,
    next: Field<R>,
    body: Field<R>,
    value: Field<i32>,
}

impl<R: Reference> Parts<R> {
    /// Subclass `n` adds `n / 3` `long`s and `n % 3` references.
    pub(super) fn new(heap: &Heap) -> Result<Self> {
        let part = heap.define(None, [Kind::Ref, Kind::Ref, Kind::Int])?;
        let added =
            |n: usize| iter::repeat_n(Kind::Long, n / 3).chain(iter::repeat_n(Kind::Ref, n % 3));
        let classes = (0..24).map(|n| heap.define(Some(&part), added(n))).collect::<Result<_>>()?;
        Ok(Self { classes, next: part.field(0)?, body: part.field(1)?, value: part.field(2)? })
    }

    /// A list of 2 to 9 parts of random classes, which all refer to `body`.
    pub(super) fn list<'m>(
        &self,
        mutator: &'m mut Mutator,
        body: Local,
        key: i32,
        random: &mut Random,
    ) -> Result<Object<'m>> {
        mutator.build(|mutator, [head]| {
            for place in 0..2 + random.below(8) as i32 {
                let class = &self.classes[random.below(1 << 16) as usize % 24];
                let part = mutator.allocate(class)?;
                part.store(&self.next, head)?;
                part.store(&self.body, body)?;
                part.set(&self.value, key + place)?;
                part.keep(head);
            }
            mutator.get(head)
        })
    }

    /// The sum of a list's values and its body's length.
    pub(super) fn weigh(&self, list: Object) -> Result<i64> {
        let mut sum = list.mutator().get(list.load(&self.body)?)?.length()?.into();
        let mut rest = Some(list);
        while let Some(part) = rest {
            sum += i64::from(part.get(&self.value)?);
            rest = part.load(&self.next)?;
        }
        Ok(sum)
    }

    /// Writes to a list's body.
    pub(super) fn touch(&self, list: Object) -> Result<()> {
        list.mutator().get(list.load(&self.body)?)?.set_element(1, 1i8)
    }
}
