//! Each operation of [`Adapter`] as a call into the library.

#![allow(unsafe_code)]

use std::{
    ffi::{CStr, c_void},
    path::Path,
};

use heapspec_spec::{
    Adapter, Attach, Bytes, Class, ClassId, Collection, Description, Error, Finalizer, Gc, Handle,
    Layout, Location, Observation, Point, ReferenceKind, Result, Setup, Slot, Weak,
};
use serde::de::DeserializeOwned;

use crate::{
    abi::{self, Json, Status, Storage, Text},
    exports::{Exports, OpenError},
};

/// A heap in a shared library that implements `heapspec.h`.
#[derive(Debug)]
pub struct Library {
    exports: Exports,
    role: Role,
}

/// What this value stands for, and so what dropping it ends.
#[derive(Debug)]
enum Role {
    Unstarted,
    Heap,
    Mutator,
}

/// Calls one of the library's functions. With `-> Type`, passes a place for a result as the last
/// argument, and gives the result.
macro_rules! call {
    ($library:ident.$name:ident($($argument:expr),*) -> $result:ty) => {{
        let mut result = <$result>::default();
        call!($library.$name($($argument,)* &raw mut result)).map(|()| result)
    }};
    ($library:ident.$name:ident($($argument:expr),*)) => {
        match $library.exports.$name {
            Some(function) => {
                // SAFETY: the function has the header's type, and every pointer among the
                // arguments is to something that outlives the call.
                let status = unsafe { function($($argument),*) };
                $library.check(stringify!($name), status)
            }
            None => Err(undefined(stringify!($name))),
        }
    };
}

impl Library {
    /// Loads the library at `path`, which runs its initialisers. It stays loaded until the process
    /// ends, and is trusted to keep to the header.
    pub fn open(path: impl AsRef<Path>) -> std::result::Result<Self, OpenError> {
        Ok(Self { exports: Exports::open(path.as_ref())?, role: Role::Unstarted })
    }

    fn check(&self, function: &str, status: Status) -> Result<()> {
        let reason = |status| {
            // SAFETY: the function has the header's type, and gives a string or null.
            let reason = self.exports.heapspec_reason.and_then(|reason| unsafe { copy(reason()) });
            reason.unwrap_or_else(|| {
                format!("{function} returned {status}; define heapspec_reason to say why")
            })
        };
        match status {
            Status::OK => Ok(()),
            Status::EXHAUSTED => Err(Error::Exhausted),
            Status::METASPACE_EXHAUSTED => Err(Error::MetaspaceExhausted),
            Status::REFUSED => Err(Error::Refused(reason("HEAPSPEC_REFUSED"))),
            Status::UNSUPPORTED => Err(Error::Unsupported(reason("HEAPSPEC_UNSUPPORTED"))),
            Status::FAILED => Err(Error::Failed(reason("HEAPSPEC_FAILED"))),
            Status(other) => Err(Error::Failed(format!("{function} gave {other}, not a status"))),
        }
    }
}

impl Adapter for Library {
    fn describe(&mut self, options: &[String]) -> Result<Description> {
        let mut storage = Storage::default();
        let options = storage.list(options.to_vec())?;
        let found = call!(self.heapspec_describe(options) -> abi::Description)?;
        let texts = [found.name, found.levels, found.traits, found.profiles];
        // SAFETY: each is null, or a string that lasts until the next call.
        let [name, levels, traits, profiles] = texts.map(|text| unsafe { copy(text) });
        let name = name.ok_or_else(|| Error::Failed("heapspec_describe gave no name".into()))?;
        let claims = [levels, traits, profiles].map(Option::unwrap_or_default);
        let [levels, traits, profiles] = claims.each_ref().map(|names| names.split_whitespace());
        Ok(Description::new(name, []).with_names(levels, traits, profiles))
    }

    fn start(&mut self, setup: &Setup) -> Result<()> {
        let mut storage = Storage::default();
        let setup = abi::Setup::new(setup, &mut storage)?;
        call!(self.heapspec_start(&setup))?;
        self.role = Role::Heap;
        Ok(())
    }

    fn define(&mut self, class: &Class) -> Result<()> {
        let mut storage = Storage::default();
        let class = abi::Class::new(class, &mut storage)?;
        call!(self.heapspec_define(&class))
    }

    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        call!(self.heapspec_allocate(into.0, class.0, length))
    }

    fn read(&mut self, slot: Slot) -> Result<u64> {
        call!(self.heapspec_read(slot.into()) -> u64)
    }

    fn write(&mut self, slot: Slot, bits: u64) -> Result<()> {
        call!(self.heapspec_write(slot.into(), bits))
    }

    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool> {
        call!(self.heapspec_load(slot.into(), into.0) -> bool)
    }

    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()> {
        call!(self.heapspec_store(slot.into(), abi::nullable(target)))
    }

    fn same(&mut self, left: Handle, right: Handle) -> Result<bool> {
        call!(self.heapspec_same(left.0, right.0) -> bool)
    }

    fn release(&mut self, handle: Handle) -> Result<()> {
        call!(self.heapspec_release(handle.0))
    }

    fn collect(&mut self, kind: Gc) -> Result<()> {
        let kind = abi::gc(kind)?;
        call!(self.heapspec_collect(kind))
    }

    fn hash(&mut self, object: Handle) -> Result<u64> {
        call!(self.heapspec_hash(object.0) -> u64)
    }

    fn census(&mut self) -> Result<u64> {
        call!(self.heapspec_census() -> u64)
    }

    fn weaken(&mut self, object: Handle, into: Weak) -> Result<()> {
        call!(self.heapspec_weaken(object.0, into.0))
    }

    fn upgrade(&mut self, weak: Weak, into: Handle) -> Result<bool> {
        call!(self.heapspec_upgrade(weak.0, into.0) -> bool)
    }

    fn attach(&mut self) -> Result<Attach> {
        let exports = self.exports;
        Ok(Box::new(move || {
            let mut mutator = Self { exports, role: Role::Unstarted };
            call!(mutator.heapspec_attach())?;
            mutator.role = Role::Mutator;
            Ok(Box::new(mutator))
        }))
    }

    fn park(&mut self, mut wait: &mut dyn FnMut()) -> Result<()> {
        unsafe extern "C" fn call_back(context: *mut c_void) {
            // SAFETY: the library hands back the context below, before `heapspec_park` returns.
            unsafe { (*context.cast::<&mut dyn FnMut()>())() }
        }
        call!(self.heapspec_park(call_back, (&raw mut wait).cast()))
    }

    fn poll(&mut self) -> Result<()> {
        call!(self.heapspec_poll())
    }

    fn begin(&mut self) -> Result<()> {
        call!(self.heapspec_begin())
    }

    fn advance(&mut self, to: Point) -> Result<()> {
        let to = abi::point(to)?;
        self.exports.heapspec_advance.map_or(Ok(()), |_| call!(self.heapspec_advance(to)))
    }

    fn finish(&mut self) -> Result<()> {
        call!(self.heapspec_finish())
    }

    fn assign(&mut self, to: Slot, from: Slot) -> Result<()> {
        call!(self.heapspec_assign(to.into(), from.into()))
    }

    fn cleared(&mut self, weak: Weak) -> Result<bool> {
        call!(self.heapspec_cleared(weak.0) -> bool)
    }

    fn copy(&mut self, to: Slot, from: Slot, count: u32) -> Result<()> {
        call!(self.heapspec_copy(to.into(), from.into(), count))
    }

    fn footprint(&mut self) -> Result<u64> {
        call!(self.heapspec_footprint() -> u64)
    }

    fn address(&mut self, object: Handle) -> Result<u64> {
        call!(self.heapspec_address(object.0) -> u64)
    }

    fn pin(&mut self, object: Handle) -> Result<()> {
        call!(self.heapspec_pin(object.0))
    }

    fn unpin(&mut self, object: Handle) -> Result<()> {
        call!(self.heapspec_unpin(object.0))
    }

    fn finalize(&mut self, object: Handle, finalizer: Finalizer) -> Result<()> {
        call!(self.heapspec_finalize(object.0, finalizer.0))
    }

    fn due(&mut self, into: Handle) -> Result<Option<Finalizer>> {
        call!(self.heapspec_due(into.0) -> u32).map(|it| (it != abi::NONE).then_some(Finalizer(it)))
    }

    fn new_table(&mut self, into: Handle) -> Result<()> {
        call!(self.heapspec_new_table(into.0))
    }

    fn associate(&mut self, table: Handle, key: Handle, value: Option<Handle>) -> Result<()> {
        call!(self.heapspec_associate(table.0, key.0, abi::nullable(value)))
    }

    fn lookup(&mut self, table: Handle, key: Handle, into: Handle) -> Result<bool> {
        call!(self.heapspec_lookup(table.0, key.0, into.0) -> bool)
    }

    fn new_weak_array(&mut self, into: Handle, length: u32) -> Result<()> {
        call!(self.heapspec_new_weak_array(into.0, length))
    }

    fn store_weak(&mut self, array: Handle, index: u32, target: Option<Handle>) -> Result<()> {
        call!(self.heapspec_store_weak(array.0, index, abi::nullable(target)))
    }

    fn load_weak(&mut self, array: Handle, index: u32, into: Handle) -> Result<bool> {
        call!(self.heapspec_load_weak(array.0, index, into.0) -> bool)
    }

    fn new_loader(&mut self, into: Handle) -> Result<()> {
        call!(self.heapspec_new_loader(into.0))
    }

    fn load_class(
        &mut self,
        loader: Handle,
        class: ClassId,
        metadata: Bytes,
        into: Handle,
    ) -> Result<()> {
        call!(self.heapspec_load_class(loader.0, class.0, metadata.0, into.0))
    }

    fn find_class(&mut self, loader: Handle, class: ClassId, into: Handle) -> Result<bool> {
        call!(self.heapspec_find_class(loader.0, class.0, into.0) -> bool)
    }

    fn instantiate(&mut self, mirror: Handle, into: Handle) -> Result<()> {
        call!(self.heapspec_instantiate(mirror.0, into.0))
    }

    fn class_of(&mut self, object: Handle, into: Handle) -> Result<()> {
        call!(self.heapspec_class_of(object.0, into.0))
    }

    fn loader_of(&mut self, mirror: Handle, into: Handle) -> Result<()> {
        call!(self.heapspec_loader_of(mirror.0, into.0))
    }

    fn set_static(&mut self, mirror: Handle, target: Option<Handle>) -> Result<()> {
        call!(self.heapspec_set_static(mirror.0, abi::nullable(target)))
    }

    fn get_static(&mut self, mirror: Handle, into: Handle) -> Result<bool> {
        call!(self.heapspec_get_static(mirror.0, into.0) -> bool)
    }

    fn refer(&mut self, object: Handle, kind: ReferenceKind, into: Weak) -> Result<()> {
        let kind = abi::reference_kind(kind)?;
        call!(self.heapspec_refer(object.0, kind, into.0))
    }

    fn enqueued(&mut self) -> Result<Option<Weak>> {
        call!(self.heapspec_enqueued() -> u32).map(|it| (it != abi::NONE).then_some(Weak(it)))
    }

    fn intern(&mut self, text: &str, into: Handle) -> Result<()> {
        let mut storage = Storage::default();
        let text = storage.text(text)?;
        call!(self.heapspec_intern(text, into.0))
    }

    fn observe(&mut self) -> Result<Observation> {
        json(call!(self.heapspec_observe() -> Json)?)
    }

    fn measure(&mut self, class: ClassId, length: u32) -> Result<Layout> {
        json(call!(self.heapspec_measure(class.0, length) -> Json)?)
    }

    fn settle(&mut self, resident: Bytes) -> Result<()> {
        call!(self.heapspec_settle(resident.0))
    }

    fn locate(&mut self, object: Handle) -> Result<Location> {
        json(call!(self.heapspec_locate(object.0) -> Json)?)
    }

    fn history(&mut self) -> Result<Vec<Collection>> {
        json(call!(self.heapspec_history() -> Json)?)
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        // Both functions are optional, and nobody is left to hear of a failure.
        let _ = match self.role {
            Role::Unstarted => Ok(()),
            Role::Heap => call!(self.heapspec_stop()),
            Role::Mutator => call!(self.heapspec_detach()),
        };
    }
}

fn undefined(function: &str) -> Error {
    Error::Unsupported(format!("the library does not define {function}"))
}

/// Reads the JSON that the library has just handed back.
fn json<T: DeserializeOwned>(Json(text): Json) -> Result<T> {
    // SAFETY: it is null, or a string that lasts until the next call.
    let text = unsafe { copy(text) }.unwrap_or_default();
    let malformed = |error| Error::Failed(format!("the library gave `{text}`: {error}"));
    serde_json::from_str(&text).map_err(malformed)
}

/// # Safety
/// `text` is null, or points to a string that ends with NUL.
unsafe fn copy(text: Text) -> Option<String> {
    // SAFETY: the caller's promise, with null ruled out.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}
