//! A real HotSpot JVM behind the heapspec adapter interface.
//!
//! [`HotSpot`] loads a JDK's `libjvm.so` into this process, drives its heap through JNI, and reads
//! the heap's state from the VM's own structures. It reports what the JVM did, and applies no
//! rule of the spec but to name the oop mode that the JVM's base and shift amount to.

#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

mod heap;
mod jdk;
mod jni;
mod start;
mod vm;

use std::{path::Path, sync::Arc};

use heapspec_spec::{
    Adapter, Attach, Bytes, Class, ClassId, Description, Error, Finalizer, Gc, Handle, Layout,
    Location, Observation, Point, ReferenceKind, Result, Setup, Slot, Weak,
};

pub use crate::jdk::JdkError;
use crate::{heap::Mutator, jdk::Jdk, start::Options};

/// The heap of a real JVM. A process can start only one, and must drive it from the thread that
/// started it.
pub struct HotSpot {
    jdk: Arc<Jdk>,
    options: Options,
    mutator: Option<Mutator>,
}

impl HotSpot {
    /// Loads the JVM of the JDK at `java_home`, without starting it.
    pub fn new(java_home: &Path) -> std::result::Result<Self, JdkError> {
        let jdk = Arc::new(Jdk::open(java_home)?);
        Ok(Self { jdk, options: Options::default(), mutator: None })
    }

    fn mutator(&self) -> Result<&Mutator> {
        self.mutator.as_ref().ok_or_else(|| Error::Failed("the JVM has not been started".into()))
    }
}

impl Adapter for HotSpot {
    fn describe(&mut self, options: &[String]) -> Result<Description> {
        self.options = Options::parse(options)?;
        let mut description = self.options.claims(self.jdk.profile).with_version(&self.jdk.version);
        description.pinned_version = Some(self.jdk.profile.pinned_version().into());
        description.real_machine = true;
        Ok(description)
    }

    fn start(&mut self, setup: &Setup) -> Result<()> {
        let jvm = start::start(&self.jdk, &self.options, setup)?;
        self.mutator = Some(Mutator::first(Arc::clone(&self.jdk), jvm, setup.profile.is_none())?);
        Ok(())
    }

    fn define(&mut self, class: &Class) -> Result<()> {
        self.mutator()?.define(class)
    }

    fn allocate(&mut self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        self.mutator()?.allocate(into, class, length)
    }

    fn read(&mut self, slot: Slot) -> Result<u64> {
        self.mutator()?.read(slot)
    }

    fn write(&mut self, slot: Slot, bits: u64) -> Result<()> {
        self.mutator()?.write(slot, bits)
    }

    fn load(&mut self, slot: Slot, into: Handle) -> Result<bool> {
        self.mutator()?.load(slot, into)
    }

    fn store(&mut self, slot: Slot, target: Option<Handle>) -> Result<()> {
        self.mutator()?.store(slot, target)
    }

    fn same(&mut self, left: Handle, right: Handle) -> Result<bool> {
        self.mutator()?.same(left, right)
    }

    fn release(&mut self, handle: Handle) -> Result<()> {
        self.mutator().map(|mutator| mutator.release(handle))
    }

    fn collect(&mut self, kind: Gc) -> Result<()> {
        self.mutator()?.collect(kind)
    }

    fn hash(&mut self, object: Handle) -> Result<u64> {
        self.mutator()?.hash(object)
    }

    fn census(&mut self) -> Result<u64> {
        self.mutator()?.census()
    }

    fn weaken(&mut self, object: Handle, into: Weak) -> Result<()> {
        self.mutator()?.weaken(object, into)
    }

    fn upgrade(&mut self, weak: Weak, into: Handle) -> Result<bool> {
        self.mutator()?.upgrade(weak, into)
    }

    fn attach(&mut self) -> Result<Attach> {
        let (jdk, options) = (Arc::clone(&self.jdk), self.options.clone());
        let attach = self.mutator()?.sibling();
        Ok(Box::new(move || Ok(Box::new(Self { jdk, options, mutator: Some(attach()?) }))))
    }

    /// Between two JNI calls a thread runs native code, which is HotSpot's safe region.
    fn park(&mut self, wait: &mut dyn FnMut()) -> Result<()> {
        wait();
        self.poll()
    }

    fn poll(&mut self) -> Result<()> {
        self.mutator()?.poll()
    }

    fn begin(&mut self) -> Result<()> {
        self.mutator()?.begin()
    }

    fn advance(&mut self, to: Point) -> Result<()> {
        self.mutator()?.advance(to)
    }

    fn finish(&mut self) -> Result<()> {
        self.mutator()?.finish()
    }

    fn assign(&mut self, to: Slot, from: Slot) -> Result<()> {
        self.mutator()?.assign(to, from)
    }

    fn cleared(&mut self, weak: Weak) -> Result<bool> {
        self.mutator()?.cleared(weak)
    }

    fn copy(&mut self, to: Slot, from: Slot, count: u32) -> Result<()> {
        self.mutator()?.copy(to, from, count)
    }

    fn footprint(&mut self) -> Result<u64> {
        self.mutator()?.footprint()
    }

    fn address(&mut self, object: Handle) -> Result<u64> {
        self.mutator()?.address(object)
    }

    fn pin(&mut self, object: Handle) -> Result<()> {
        self.mutator()?.pin(object)
    }

    fn unpin(&mut self, object: Handle) -> Result<()> {
        self.mutator()?.unpin(object)
    }

    fn finalize(&mut self, object: Handle, finalizer: Finalizer) -> Result<()> {
        self.mutator()?.finalize(object, finalizer)
    }

    fn due(&mut self, into: Handle) -> Result<Option<Finalizer>> {
        self.mutator()?.due(into)
    }

    fn new_weak_array(&mut self, into: Handle, length: u32) -> Result<()> {
        self.mutator()?.new_weak_array(into, length)
    }

    fn store_weak(&mut self, array: Handle, index: u32, target: Option<Handle>) -> Result<()> {
        self.mutator()?.store_weak(array, index, target)
    }

    fn load_weak(&mut self, array: Handle, index: u32, into: Handle) -> Result<bool> {
        self.mutator()?.load_weak(array, index, into)
    }

    fn new_loader(&mut self, into: Handle) -> Result<()> {
        self.mutator()?.new_loader(into)
    }

    fn load_class(
        &mut self,
        loader: Handle,
        class: ClassId,
        metadata: Bytes,
        into: Handle,
    ) -> Result<()> {
        self.mutator()?.load_class(loader, class, metadata, into)
    }

    fn find_class(&mut self, loader: Handle, class: ClassId, into: Handle) -> Result<bool> {
        self.mutator()?.find_class(loader, class, into)
    }

    fn instantiate(&mut self, mirror: Handle, into: Handle) -> Result<()> {
        self.mutator()?.instantiate(mirror, into)
    }

    fn class_of(&mut self, object: Handle, into: Handle) -> Result<()> {
        self.mutator()?.class_of(object, into)
    }

    fn loader_of(&mut self, mirror: Handle, into: Handle) -> Result<()> {
        self.mutator()?.loader_of(mirror, into)
    }

    fn set_static(&mut self, mirror: Handle, target: Option<Handle>) -> Result<()> {
        self.mutator()?.set_static(mirror, target)
    }

    fn get_static(&mut self, mirror: Handle, into: Handle) -> Result<bool> {
        self.mutator()?.get_static(mirror, into)
    }

    fn refer(&mut self, object: Handle, kind: ReferenceKind, into: Weak) -> Result<()> {
        self.mutator()?.refer(object, kind, into)
    }

    fn enqueued(&mut self) -> Result<Option<Weak>> {
        self.mutator()?.enqueued()
    }

    fn intern(&mut self, text: &str, into: Handle) -> Result<()> {
        self.mutator()?.intern(text, into)
    }

    fn observe(&mut self) -> Result<Observation> {
        self.mutator()?.observe()
    }

    fn measure(&mut self, class: ClassId, length: u32) -> Result<Layout> {
        self.mutator()?.measure(class, length)
    }

    fn settle(&mut self, resident: Bytes) -> Result<()> {
        self.mutator()?.settle(resident)
    }

    fn locate(&mut self, object: Handle) -> Result<Location> {
        self.mutator()?.locate(object)
    }
}
