//! What a collector knows of a class: its objects' size, and where they hold references.

use std::ops::Range;

use heapspec_spec::{Bytes, Kind};

use super::Classes;
use crate::{
    error::{Error, Result},
    memory::{ClassNumber, MarkWord, ObjectRef, Slot, Slots, Width, with_width},
    startup::layout::{ArrayLayout, InstanceLayout},
    units::Address,
};

/// How to find the size and the references of one class's objects.
pub(super) enum Descriptor {
    /// An instance, with its reference map.
    Instance { size: Bytes, references: Vec<u32> },
    /// An array of primitives.
    Values(ArrayLayout),
    /// An array of references.
    References(ArrayLayout),
}

impl Descriptor {
    pub(super) fn instance(layout: &InstanceLayout) -> Result<Self> {
        let fields = layout.fields().iter().filter(|field| field.kind == Kind::Ref);
        let mut references = Vec::new();
        references.try_reserve_exact(fields.clone().count()).map_err(Error::no_memory)?;
        references.extend(fields.map(|field| field.offset.0 as u32));
        references.sort_unstable();
        Ok(Self::Instance { size: layout.size(), references })
    }
}

/// An object whose descriptor has been found.
#[derive(Clone, Copy)]
pub(crate) struct Described<'a> {
    object: ObjectRef,
    descriptor: &'a Descriptor,
    classes: &'a Classes,
}

impl Classes {
    #[inline(always)]
    pub(crate) fn describe(&self, object: ObjectRef) -> Described<'_> {
        Described { object, descriptor: self.descriptor(self.header.class(object)), classes: self }
    }
}

impl Described<'_> {
    #[inline(always)]
    pub(crate) fn object(self) -> ObjectRef {
        self.object
    }

    #[inline(always)]
    pub(crate) fn address(self) -> Address {
        self.object.address()
    }

    /// Its copy.
    ///
    /// # Safety
    ///
    /// It has been copied to `address`.
    #[inline(always)]
    pub(crate) unsafe fn copied_to(self, address: Address) -> Self {
        // SAFETY: a copy of an object is one.
        Self { object: unsafe { ObjectRef::at(address) }, ..self }
    }

    #[inline(always)]
    pub(crate) fn size(self) -> Bytes {
        match self.descriptor {
            Descriptor::Instance { size, .. } => *size,
            Descriptor::Values(array) | Descriptor::References(array) => {
                array.size(self.classes.header.length(self.object))
            }
        }
    }

    pub(crate) fn has_references(self) -> bool {
        match self.descriptor {
            Descriptor::Instance { references, .. } => !references.is_empty(),
            Descriptor::References(_) => true,
            Descriptor::Values(_) => false,
        }
    }

    /// Visits an instance's reference fields, or gives the elements of an array of references.
    #[inline(always)]
    pub(crate) fn scan(self, mut visit: impl FnMut(Slot)) -> Option<Slots> {
        let start = self.address();
        match self.descriptor {
            Descriptor::Instance { references, .. } => {
                for &offset in references {
                    // SAFETY: the object's class has a reference at this offset.
                    visit(unsafe { Slot::at(start + Bytes(offset.into())) });
                }
                None
            }
            Descriptor::References(array) => {
                let end = array.offset(self.classes.header.length(self.object));
                // SAFETY: these are the array's elements.
                Some(unsafe { Slots::new(start + array.base()..start + end) })
            }
            Descriptor::Values(_) => None,
        }
    }

    /// The same, for the slots in `window`.
    #[inline(always)]
    pub(crate) fn scan_within(
        self,
        window: &Range<Address>,
        mut visit: impl FnMut(Slot),
    ) -> Option<Slots> {
        let elements = self.scan(
            #[inline(always)]
            |slot| {
                if window.contains(&slot.address()) {
                    visit(slot);
                }
            },
        );
        elements.map(|elements| elements.within(window))
    }

    /// Visits each slot that is not null, with its target. Mutators may be running.
    #[inline(always)]
    pub(crate) fn each_target(self, mut visit: impl FnMut(Slot, ObjectRef)) {
        #[inline(always)]
        fn each<W: Width>(width: W, object: Described, visit: &mut impl FnMut(Slot, ObjectRef)) {
            object.each_slot::<W>(
                #[inline(always)]
                |slot| {
                    if let Some(target) = width.load(slot) {
                        visit(slot, target);
                    }
                },
            );
        }
        with_width!(self.classes.oops.encoding, |width| each(width, self, &mut visit));
    }

    /// Visits each reference slot.
    #[inline(always)]
    pub(crate) fn each_slot<W: Width>(self, mut visit: impl FnMut(Slot)) {
        #[expect(clippy::redundant_closure, reason = "a call through `&mut` is not inlined")]
        let elements = self.scan(
            #[inline(always)]
            |slot| visit(slot),
        );
        if let Some(elements) = elements {
            elements.iter::<W>().for_each(visit);
        }
    }
}

/// Finds descriptors faster where objects of one class come in a row, as they mostly do. The processor
/// guesses that the class is the last one, and goes on without waiting for the header.
#[derive(Clone, Copy)]
pub(crate) struct Recent<'a> {
    classes: &'a Classes,
    class_word: u32,
    descriptor: &'a Descriptor,
}

impl<'a> Recent<'a> {
    #[inline(always)]
    pub(crate) fn new(classes: &'a Classes) -> Self {
        let first = ClassNumber::FILLER_OBJECT;
        let class_word = classes.header.word_for(first);
        Self { classes, class_word, descriptor: classes.descriptor(first) }
    }

    #[inline(always)]
    pub(crate) fn describe(&mut self, object: ObjectRef) -> Described<'a> {
        self.describe_by(object, self.classes.header.class_word(object))
    }

    /// The same for an object that had this plain mark, and that another worker may be forwarding.
    #[inline(always)]
    pub(crate) fn describe_with(&mut self, object: ObjectRef, mark: MarkWord) -> Described<'a> {
        self.describe_by(object, self.classes.header.class_word_with(object, mark))
    }

    #[inline(always)]
    fn describe_by(&mut self, object: ObjectRef, class_word: u32) -> Described<'a> {
        let classes = self.classes;
        if class_word != self.class_word {
            self.class_word = class_word;
            self.descriptor = classes.descriptor(classes.header.class_in(class_word));
        }
        Described { object, descriptor: self.descriptor, classes }
    }
}
