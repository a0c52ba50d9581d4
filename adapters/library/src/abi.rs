//! The types of `heapspec.h`, and the spec's values as those types.

use std::{
    ffi::{CString, c_char, c_uint},
    ptr,
};

use heapspec_spec::{self as spec, Error, Gc, Handle, Kind, Point, ReferenceKind, Result};

/// `HEAPSPEC_VERSION`.
pub(crate) const VERSION: u32 = 1;

/// `HEAPSPEC_NONE`.
pub(crate) const NONE: u32 = u32::MAX;

/// A string that ends with NUL, or a null pointer.
pub(crate) type Text = *const c_char;

/// `heapspec_status`. It is a number, not an enum, since C can return any.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Status(pub(crate) c_uint);

impl Status {
    pub(crate) const OK: Self = Self(0);
    pub(crate) const EXHAUSTED: Self = Self(1);
    pub(crate) const REFUSED: Self = Self(2);
    pub(crate) const UNSUPPORTED: Self = Self(3);
    pub(crate) const FAILED: Self = Self(4);
    pub(crate) const METASPACE_EXHAUSTED: Self = Self(5);
}

/// `heapspec_kind`.
fn kind(kind: Option<Kind>) -> c_uint {
    match kind {
        None => 0,
        Some(Kind::Boolean) => 1,
        Some(Kind::Byte) => 2,
        Some(Kind::Char) => 3,
        Some(Kind::Short) => 4,
        Some(Kind::Int) => 5,
        Some(Kind::Float) => 6,
        Some(Kind::Long) => 7,
        Some(Kind::Double) => 8,
        Some(Kind::Ref) => 9,
    }
}

/// `heapspec_gc`.
pub(crate) fn gc(kind: Gc) -> Result<c_uint> {
    match kind {
        Gc::Full => Ok(0),
        Gc::Young => Ok(1),
        other => Err(Error::Unsupported(format!("heapspec.h has no {other} collection"))),
    }
}

/// `heapspec_point`.
pub(crate) fn point(point: Point) -> Result<c_uint> {
    match point {
        Point::Step => Ok(0),
        Point::Marked => Ok(1),
        Point::Sweeping => Ok(2),
        other => Err(Error::Unsupported(format!("heapspec.h has no point `{other}`"))),
    }
}

/// `heapspec_reference_kind`.
pub(crate) fn reference_kind(kind: ReferenceKind) -> Result<c_uint> {
    match kind {
        ReferenceKind::Soft => Ok(0),
        ReferenceKind::Weak => Ok(1),
        ReferenceKind::Phantom => Ok(2),
        other => Err(Error::Unsupported(format!("heapspec.h has no {other} reference"))),
    }
}

/// A `heapspec_handle` that may stand for null.
pub(crate) fn nullable(handle: Option<Handle>) -> u32 {
    handle.map_or(NONE, |handle| handle.0)
}

/// Owns the strings and arrays that an argument points to.
#[derive(Default)]
pub(crate) struct Storage {
    texts: Vec<CString>,
    lists: Vec<Vec<Text>>,
    fields: Vec<Field>,
    extents: Vec<Extent>,
}

impl Storage {
    pub(crate) fn text(&mut self, text: impl Into<Vec<u8>>) -> Result<Text> {
        let text = CString::new(text)
            .map_err(|_| Error::Unsupported("a C string cannot hold a NUL".to_owned()))?;
        self.texts.push(text);
        Ok(self.texts[self.texts.len() - 1].as_ptr())
    }

    /// An array of strings that ends with a null pointer.
    pub(crate) fn list(&mut self, texts: impl IntoIterator<Item = String>) -> Result<*const Text> {
        let texts = texts.into_iter().map(|text| self.text(text));
        let list = texts.chain([Ok(ptr::null())]).collect::<Result<_>>()?;
        self.lists.push(list);
        Ok(self.lists[self.lists.len() - 1].as_ptr())
    }
}

/// `heapspec_slot`.
#[repr(C)]
pub(crate) struct Slot {
    object: u32,
    class_id: u32,
    index: u32,
}

impl From<spec::Slot> for Slot {
    fn from(slot: spec::Slot) -> Self {
        Self { object: slot.object.0, class_id: slot.class.0, index: slot.index }
    }
}

/// `heapspec_field`.
#[repr(C)]
struct Field {
    name: Text,
    kind: c_uint,
}

/// `heapspec_class`.
#[repr(C)]
pub(crate) struct Class {
    id: u32,
    name: Text,
    element: c_uint,
    superclass: u32,
    fields: *const Field,
    field_count: usize,
    inherited_count: usize,
}

impl Class {
    /// The result points into `storage`.
    pub(crate) fn new(class: &spec::Class, storage: &mut Storage) -> Result<Self> {
        for field in &class.fields {
            let name = storage.text(field.name.as_str())?;
            storage.fields.push(Field { name, kind: kind(Some(field.kind)) });
        }
        Ok(Self {
            id: class.id.0,
            name: storage.text(class.name.as_str())?,
            element: kind(class.element),
            superclass: class.extends.map_or(NONE, |superclass| superclass.0),
            fields: storage.fields.as_ptr(),
            field_count: storage.fields.len(),
            inherited_count: class.inherited,
        })
    }
}

/// `heapspec_description`.
#[derive(Default)]
#[repr(C)]
pub(crate) struct Description {
    pub(crate) name: Text,
    pub(crate) levels: Text,
    pub(crate) traits: Text,
    pub(crate) profiles: Text,
}

/// `heapspec_extent`.
#[repr(C)]
struct Extent {
    start: u64,
    size: u64,
}

/// `heapspec_setup`.
#[repr(C)]
pub(crate) struct Setup {
    limit: u64,
    profile: Text,
    flags: *const Text,
    environment: *const Text,
    memory: u64,
    cpus: u32,
    address_bits: u32,
    page_size: u64,
    large_page_size: u64,
    occupied: *const Extent,
    occupied_count: usize,
    failed_requests: *const u32,
    failed_request_count: usize,
}

impl Setup {
    /// The result points into `setup` and `storage`.
    pub(crate) fn new(setup: &spec::Setup, storage: &mut Storage) -> Result<Self> {
        let host = &setup.host;
        let profile = setup.profile.map(|profile| storage.text(profile.to_string()));
        let variables = setup.environment.iter().map(|(name, value)| format!("{name}={value}"));
        let extent = |range: &spec::Extent| Extent { start: range.start.0, size: range.size.0 };
        storage.extents = host.occupied.iter().map(extent).collect();
        Ok(Self {
            limit: setup.limit.unwrap_or_default().0,
            profile: profile.transpose()?.unwrap_or_default(),
            flags: storage.list(setup.flags.clone())?,
            environment: storage.list(variables)?,
            memory: host.memory.0,
            cpus: host.cpus,
            address_bits: host.bits,
            page_size: host.page_size.0,
            large_page_size: host.large_page_size.unwrap_or_default().0,
            occupied: storage.extents.as_ptr(),
            occupied_count: storage.extents.len(),
            failed_requests: host.failed_requests.as_ptr(),
            failed_request_count: host.failed_requests.len(),
        })
    }
}

/// JSON text that only the library sets.
#[derive(Default)]
#[repr(transparent)]
pub(crate) struct Json(pub(crate) Text);
