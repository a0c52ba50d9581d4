//! Classes and their fields, as a program names them.

use std::{
    fmt,
    marker::PhantomData,
    sync::{Arc, OnceLock},
};

use heapspec_spec::Bytes;

use crate::{
    Error, Result,
    heap::Shared,
    key::{HeapId, Key},
    layout::InstanceLayout,
    memory::{ClassNumber, Header},
    oops::Encoding,
    value::Typed,
};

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
    /// The class and its superclasses, the root first, each with its count of fields so far.
    ancestry: Vec<(ClassNumber, usize)>,
}

impl Class {
    pub(crate) fn new(
        heap: &Shared,
        number: ClassNumber,
        superclass: Option<&Self>,
        layout: InstanceLayout,
    ) -> Self {
        let mut ancestry = superclass.map_or(Vec::new(), |class| class.details.ancestry.clone());
        ancestry.push((number, layout.fields().len()));
        let (header, encoding) =
            (Header::of(&heap.plan.model), heap.reservation.placement().encoding);
        Self {
            size: Key::new(heap.id, layout.size().0 as u32),
            header: header.image(number),
            word: Key::new(heap.id, header.word_for(number)),
            details: Arc::new(Details { number, encoding, layout, ancestry }),
        }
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
        let ancestry = &self.details.ancestry;
        let (declarer, _) = ancestry[ancestry.partition_point(|&(_, fields)| fields <= index)];
        Ok(Field { key: self.word, offset: field.offset.0 as u32, declarer, holds: PhantomData })
    }

    pub(crate) fn number(&self) -> ClassNumber {
        self.details.number
    }

    pub(crate) fn heap(&self) -> HeapId {
        self.size.heap()
    }

    /// Whether it is `ancestor` or a subclass of it.
    pub(crate) fn extends(&self, ancestor: ClassNumber) -> bool {
        self.details.ancestry.iter().any(|&(class, _)| class == ancestor)
    }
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
pub(crate) struct Classes([OnceLock<Box<[OnceLock<Class>]>>; ClassNumber::LIMIT.ilog2() as usize]);

impl Classes {
    pub(crate) fn add(&self, class: Class) {
        let block = class.number().0.ilog2();
        let empty = || (0..1 << block).map(|_| OnceLock::new()).collect();
        let place = class.number().index() - (1 << block);
        self.0[block as usize].get_or_init(empty)[place].get_or_init(|| class);
    }

    /// The class with this number, unless it is an array class.
    pub(crate) fn get(&self, number: ClassNumber) -> Option<&Class> {
        let block = number.0.checked_ilog2()?;
        self.0[block as usize].get()?[number.index() - (1 << block)].get()
    }
}
