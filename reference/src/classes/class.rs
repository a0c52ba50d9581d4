//! Classes and their fields, as a program names them.

use std::{fmt, hint, iter, marker::PhantomData, sync::OnceLock};

use heapspec_spec::{Bytes, Kind};
use triomphe::Arc;

use crate::{
    Error, Result,
    heap::Shared,
    key::{HeapId, Key},
    layout::{DataModel, InstanceLayout},
    memory::{ClassNumber, Header},
    oops::Encoding,
    value::Typed,
};

/// More than the memory that it takes to lay out one field.
const LAYOUT_COST: usize = 160;

/// An instance class of one heap, from [`Heap::define`](crate::Heap::define).
#[derive(Clone, Debug)]
pub struct Class {
    /// The size of an instance.
    pub(crate) size: Key,
    /// The first two words of a new instance.
    pub(crate) header: [u64; 2],
    /// The class word of a new instance.
    pub(crate) word: Key,
    details: Arc<Details>,
}

#[derive(Debug)]
struct Details {
    number: ClassNumber,
    encoding: Option<Encoding>,
    layout: InstanceLayout,
    superclass: Option<ClassNumber>,
    /// Those of the class and its superclasses that declare fields, the root first, each with its
    /// count of fields so far.
    declarers: Vec<(ClassNumber, usize)>,
}

impl Class {
    /// Adds a class to a heap. If that fails, the heap has none of it.
    pub(crate) fn define(
        heap: &Shared,
        superclass: Option<&Self>,
        fields: impl IntoIterator<Item = Kind>,
    ) -> Result<Self> {
        if superclass.is_some_and(|class| class.heap() != heap.id) {
            return Err(Error::Foreign);
        }
        let layout = lay_out(&heap.plan.model, superclass.map(Self::layout), fields)?;
        let descriptors = &mut heap.state().descriptors;
        let class = Self::new(heap, descriptors.next_number()?, superclass, layout)?;
        let entry = heap.classes.entry(class.number())?;
        descriptors.add(class.layout())?;
        Ok(entry.get_or_init(|| class).clone())
    }

    fn new(
        heap: &Shared,
        number: ClassNumber,
        superclass: Option<&Self>,
        layout: InstanceLayout,
    ) -> Result<Self> {
        let inherited = superclass.map_or(&[][..], |class| &class.details.declarers);
        let mut declarers = Vec::new();
        declarers.try_reserve_exact(inherited.len() + 1).map_err(Error::no_memory)?;
        declarers.extend(inherited);
        if layout.fields().len() > superclass.map_or(0, |class| class.layout().fields().len()) {
            declarers.push((number, layout.fields().len()));
        }
        let size = u32::try_from(layout.size().0).map_err(|_| Error::TooMany)?;
        let (header, encoding) =
            (Header::of(&heap.plan.model), heap.reservation.placement().encoding);
        let superclass = superclass.map(Self::number);
        let details = Details { number, encoding, layout, superclass, declarers };
        Ok(Self {
            size: Key::new(heap.id, size),
            header: header.image(number),
            word: Key::new(heap.id, header.word_for(number)),
            details: Arc::try_new(details).map_err(Error::no_memory)?,
        })
    }

    /// Where its instances keep their fields.
    pub fn layout(&self) -> &InstanceLayout {
        &self.details.layout
    }

    /// The field at `index` in declaration order, inherited ones first, which must be a `T`.
    pub fn field<T: Typed>(&self, index: usize) -> Result<Field<T>> {
        let field = self.layout().fields().get(index).ok_or(Error::OutOfBounds)?;
        if field.kind != T::KIND || !T::suits(self.details.encoding) {
            return Err(Error::WrongKind);
        }
        let declarers = &self.details.declarers;
        let (declarer, _) = declarers[declarers.partition_point(|&(_, fields)| fields <= index)];
        Ok(Field { key: self.word, offset: field.offset.0 as u32, declarer, holds: PhantomData })
    }

    pub(crate) fn number(&self) -> ClassNumber {
        self.details.number
    }

    pub(crate) fn heap(&self) -> HeapId {
        self.size.heap()
    }
}

/// A layout is a pure function that cannot fail, so the memory for it is asked for beforehand.
fn lay_out(
    model: &DataModel,
    superclass: Option<&InstanceLayout>,
    fields: impl IntoIterator<Item = Kind>,
) -> Result<InstanceLayout> {
    let mut declared = Vec::new();
    for kind in fields {
        declared.try_reserve(1).map_err(Error::no_memory)?;
        declared.push(kind);
    }
    let count = declared.len() + superclass.map_or(0, |it| it.fields().len());
    hint::black_box(&mut Vec::<u8>::new())
        .try_reserve_exact((count + 1) * LAYOUT_COST)
        .map_err(Error::no_memory)?;
    Ok(model.instance(superclass, declared))
}

/// A field that holds a `T`. It works on any object whose class declares or inherits it, and is
/// fastest on those of the very class that it was taken from.
pub struct Field<T> {
    pub(crate) key: Key,
    offset: u32,
    pub(crate) declarer: ClassNumber,
    holds: PhantomData<T>,
}

impl<T> Field<T> {
    /// Its distance from the start of the object.
    #[inline(always)]
    pub fn offset(&self) -> Bytes {
        Bytes(self.offset.into())
    }
}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Field<T> {}

impl<T: Typed> fmt::Debug for Field<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field({} at {})", T::KIND, self.offset)
    }
}

/// A heap's instance classes by number. It only grows, in blocks of doubling size, so mutators read
/// it without a lock.
#[derive(Default)]
pub(crate) struct Classes([OnceLock<Vec<OnceLock<Class>>>; ClassNumber::LIMIT.ilog2() as usize]);

impl Classes {
    /// The place for a new class. One thread at a time may call it.
    fn entry(&self, number: ClassNumber) -> Result<&OnceLock<Class>> {
        let block = number.0.ilog2();
        let (entries, length) = (&self.0[block as usize], 1 << block);
        let mut empty = Vec::new();
        if entries.get().is_none() {
            empty.try_reserve_exact(length).map_err(Error::no_memory)?;
            empty.resize_with(length, OnceLock::new);
        }
        Ok(&entries.get_or_init(|| empty)[number.index() - length])
    }

    /// Whether `class` is `ancestor` or a subclass of it. A superclass has the lower number.
    pub(crate) fn extends(&self, class: ClassNumber, ancestor: ClassNumber) -> bool {
        let mut lineage = iter::successors(Some(class), |&it| self.get(it)?.details.superclass);
        lineage.find(|it| it.0 <= ancestor.0) == Some(ancestor)
    }

    /// The class with this number, unless it is an array class.
    pub(crate) fn get(&self, number: ClassNumber) -> Option<&Class> {
        let block = number.0.checked_ilog2()?;
        self.0[block as usize].get()?[number.index() - (1 << block)].get()
    }
}
