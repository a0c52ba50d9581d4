//! Classes and their fields, as a program names them.

use std::{fmt, hint, marker::PhantomData};

use heapspec_spec::{Bytes, Kind};
use triomphe::Arc;

use super::{Classes, HeapId, Key, Lifetime, Oops, Typed};
use crate::{
    error::{Error, Result},
    memory::ClassNumber,
    startup::{
        layout::{DataModel, InstanceLayout},
        oops::Encoding,
    },
};

/// More than the memory that it takes to lay out one field.
const LAYOUT_COST: usize = 160;

/// An instance class of one heap, from [`Heap::define`](crate::Heap::define) or
/// [`Mutator::load_class`](crate::Mutator::load_class).
#[derive(Clone, Debug)]
pub struct Class {
    /// The size of an instance. That of a class with a loader is one that never fits, so that the
    /// slow path can see whether it is still loaded.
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
    lifetime: Lifetime,
    /// Those of the class and its superclasses that declare fields, the root first, each with its
    /// count of fields so far.
    declarers: Vec<(ClassNumber, usize)>,
}

impl Class {
    pub(super) fn new(
        classes: &Classes,
        number: ClassNumber,
        superclass: Option<&Self>,
        layout: InstanceLayout,
        lifetime: Lifetime,
    ) -> Result<Self> {
        let inherited = superclass.map_or(&[][..], |class| &class.details.declarers);
        let mut declarers = Vec::new();
        declarers.try_reserve_exact(inherited.len() + 1).map_err(Error::no_memory)?;
        declarers.extend(inherited);
        if layout.fields().len() > superclass.map_or(0, |class| class.layout().fields().len()) {
            declarers.push((number, layout.fields().len()));
        }
        let size = u32::try_from(layout.size().0).map_err(|_| Error::TooMany)?;
        let Classes { heap, header, oops: Oops { encoding, .. }, .. } = *classes;
        let superclass = superclass.map(Self::number);
        let details = Details { number, encoding, layout, superclass, lifetime, declarers };
        Ok(Self {
            size: Key::new(heap, if lifetime == Lifetime::Permanent { size } else { u32::MAX }),
            header: header.image(number),
            word: Key::new(heap, header.word_for(number)),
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

    pub(crate) fn has_loader(&self) -> bool {
        self.details.lifetime == Lifetime::OfItsLoader
    }

    pub(crate) fn superclass(&self) -> Option<ClassNumber> {
        self.details.superclass
    }

    pub(crate) fn heap(&self) -> HeapId {
        self.size.heap()
    }
}

/// A layout is a pure function that cannot fail, so the memory for it is asked for beforehand.
pub(super) fn lay_out(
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
