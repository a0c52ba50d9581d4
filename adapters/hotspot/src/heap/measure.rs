//! Layouts, taken from one real object of each class.

use std::array;

use heapspec_spec::{Bytes, Class, ClassId, Collector, Error, Field, Kind, Layout, Result};

use super::Mutator;
use crate::jni::{Env, Header, JavaClass, Object, array_length};

/// The length of a specimen array: long enough to fill a [`Header`], and easy to find in it.
const LENGTH: u32 = 21;

/// A class, and an object of it that is allocated along with it, so that measuring later
/// allocates nothing. An array has its first element set, and the rest zero.
pub(super) struct Specimen {
    pub(super) class: JavaClass,
    object: Object,
}

impl Specimen {
    pub(super) fn new(env: &Env, class: &Class) -> Result<Self> {
        Self::extending(env, class, None)
    }

    pub(super) fn extending(env: &Env, class: &Class, superclass: Option<&Self>) -> Result<Self> {
        Self::allocate(env, class, superclass.map(|it| &it.class)).map_err(|error| match error {
            Error::Exhausted | Error::MetaspaceExhausted => {
                Error::Unsupported("the heap is too small for the classes".into())
            }
            other => other,
        })
    }

    fn allocate(env: &Env, class: &Class, superclass: Option<&JavaClass>) -> Result<Self> {
        let class = env.define(class, superclass)?;
        let has_no_specimen = class.is_abstract || class.is_of_mirrors();
        let object =
            if has_no_specimen { env.bare_mirror()? } else { env.allocate(&class, LENGTH)? };
        match class.element {
            Some(Kind::Ref) => env.store(&class.place(&object, 0)?, Some(&object))?,
            Some(_) => env.write(&class.place(&object, 0)?, u64::MAX)?,
            None => {}
        }
        Ok(Self { class, object })
    }

    /// An object with one reference field, of a class that no case can name.
    pub(super) fn holder(env: &Env) -> Result<Self> {
        let fields = [Field::new("target", Kind::Ref)];
        Self::new(env, &Class::instance(ClassId(u32::MAX), "Holder", None, fields))
    }

    pub(super) fn layout(&self, env: &Env, length: u32) -> Result<Layout> {
        let (mut layout, header) = self.unsized_layout(env, length)?;
        layout.size = match header.zip(self.class.element) {
            None => Some(env.size_of(&self.object)?),
            Some((header, element)) => {
                // JDK 7 answers in 32 bits, so for 2 GiB or more it gives less than the elements take.
                let elements = Bytes(u64::from(length) * u64::from(element.width().unwrap_or(4)));
                Some(env.size_with_header(&header)?).filter(|&size| size > elements)
            }
        };
        Ok(layout)
    }

    /// All of the layout but its size, and for an array the header that it has at this length.
    fn unsized_layout(&self, env: &Env, length: u32) -> Result<(Layout, Option<Header>)> {
        let mut layout = Layout::default();
        layout.offsets = self.class.offsets();
        if self.class.element.is_none() {
            return Ok((layout, None));
        }
        let start = env.address(&self.object);
        let mut header: Header = array::from_fn(|word| (start + word * size_of::<u32>()).read());
        let unreadable = || Error::Unsupported("this JVM's array header cannot be read".into());
        let length_at = header.iter().rposition(|&word| word == LENGTH).ok_or_else(unreadable)?;
        let element_at = (length_at + 1..header.len()).find(|&word| header[word] != 0);
        header[length_at] = array_length(length)?.cast_unsigned();
        layout.base = Some(Bytes((element_at.ok_or_else(unreadable)? * size_of::<u32>()) as u64));
        Ok((layout, Some(header)))
    }
}

impl Mutator {
    pub(crate) fn measure(&self, class: ClassId, length: u32) -> Result<Layout> {
        let specimen = self.heap.classes.get(class.index())?;
        let mut layout = self.instance_layout(&specimen, length)?;
        if specimen.class.static_offsets().next().is_some() {
            let start = self.mirror_size(&self.env.bare_mirror()?)?;
            layout.statics = specimen.class.static_offsets().map(|offset| offset - start).collect();
            layout.statics_size = Some(self.mirror_size(&specimen.class.mirror)? - start);
        }
        Ok(layout)
    }

    /// The size that a mirror records in itself. Up to JDK 8 the tool interface gives another.
    fn mirror_size(&self, mirror: &Object) -> Result<Bytes> {
        let field = self.heap.jdk.structs.global(&["java_lang_Class::_oop_size_offset"])?;
        let words: u32 = (self.env.address(mirror) + field.read::<u32>() as usize).read();
        Ok(Bytes(u64::from(words) * size_of::<usize>() as u64))
    }

    fn instance_layout(&self, specimen: &Specimen, length: u32) -> Result<Layout> {
        if specimen.class.is_abstract || specimen.class.is_of_mirrors() {
            let (mut layout, _) = specimen.unsized_layout(&self.env, length)?;
            if specimen.class.is_of_mirrors() {
                layout.size = Some(self.mirror_size(&specimen.object)?);
            }
            return Ok(layout);
        }
        if !matches!(self.heap.collector, Collector::Z | Collector::Shenandoah) {
            return specimen.layout(&self.env, length);
        }
        // These two act on each reference that is loaded, so they must be shown a real array.
        let (mut layout, _) = specimen.unsized_layout(&self.env, length)?;
        layout.size = match self.env.allocate(&specimen.class, length) {
            Err(Error::Exhausted) => None,
            object => Some(self.env.size_of(&object?)?),
        };
        Ok(layout)
    }

    /// The bits that the JVM stores for a reference to `target`.
    pub(super) fn stored_form(&self, target: &Object) -> Result<u64> {
        let Specimen { class, object } = &self.heap.holder;
        let field = class.place(object, 0)?;
        self.env.store(&field, Some(target))?;
        let at = self.env.address(object) + class.offsets()[0].0 as usize;
        let narrow = self.heap.jdk.flags.is_on("UseCompressedOops");
        let bits = if narrow { at.read::<u32>().into() } else { at.read() };
        self.env.store(&field, None).map(|()| bits)
    }
}
