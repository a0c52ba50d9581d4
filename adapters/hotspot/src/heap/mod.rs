//! The running JVM's heap, and the threads that use it.

mod census;
mod cycle;
mod loaders;
mod measure;
mod metaspace;
mod observe;
mod pins;
mod probes;
mod queue;
mod references;
mod settle;
mod table;
mod worker;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, atomic::AtomicBool};

use heapspec_spec::{Class, ClassId, Collector, Error, Gc, Handle, Result, Slot};

pub(crate) use self::pins::collects_round_pins;
use self::{
    census::Census,
    cycle::Breakpoints,
    measure::Specimen,
    metaspace::Gauges,
    observe::Baseline,
    pins::Pins,
    probes::Probe,
    references::{References, WeakRoot},
    table::Table,
};
use crate::{
    jdk::Jdk,
    jni::{Env, Jvm, Loaders, Object, Place, Services},
    vm::{Address, Counters, Override},
};

/// The switches that make a JVM end its process when the heap is exhausted.
const FATAL_EXHAUSTION: [&str; 2] = ["ExitOnOutOfMemoryError", "CrashOnOutOfMemoryError"];

/// What all mutators share.
struct Heap {
    jdk: Arc<Jdk>,
    /// The VM's own object for the heap.
    address: Address,
    collector: Collector,
    probe: Box<dyn Probe>,
    counters: Counters,
    services: Services,
    baseline: Mutex<Baseline>,
    holder: Specimen,
    /// A switch of [`FATAL_EXHAUSTION`] that was on, and that the adapter has turned off.
    fatal_exhaustion: Option<&'static str>,
    census: Census,
    breakpoints: OnceLock<Result<Option<Breakpoints>>>,
    /// The last breakpoint that the cycle has reached, and the count of full collections then.
    cycle_reached: Mutex<(usize, u64)>,
    /// Whether the last cycle was asked for during a pin.
    is_cycle_put_off: AtomicBool,
    classes: Table<Arc<Specimen>>,
    roots: Table<Arc<Object>>,
    weak_roots: Table<WeakRoot>,
    /// Until a case makes a soft reference, the JVM's own die at once, and not in mid-case.
    soft_lifetime: Mutex<Option<Override<u64>>>,
    references: OnceLock<Result<References>>,
    loaders: OnceLock<Result<Loaders>>,
    /// For each class that a loader has been asked to extend, the string that names the subclass.
    subclass_names: Table<Arc<Object>>,
    gauges: OnceLock<Option<Gauges>>,
    pins: Mutex<Option<Pins>>,
}

/// A thread that is attached to the JVM.
pub(crate) struct Mutator {
    heap: Arc<Heap>,
    env: Env,
}

impl Mutator {
    /// Attaches the calling thread to a JVM that has just booted.
    pub(crate) fn first(jdk: Arc<Jdk>, jvm: Jvm, is_portable: bool) -> Result<Self> {
        let env = jvm.attach()?;
        let counters = Counters::read(&jdk.structs)?;
        let mut fatal_exhaustion = None;
        for name in FATAL_EXHAUSTION.into_iter().filter(|name| jdk.flags.is_on(name)) {
            jdk.flags.get(name)?.write(0_u8);
            fatal_exhaustion = Some(name);
        }
        let address = jdk.structs.global(&["Universe::_collectedHeap"])?.pointer();
        let heap = Heap {
            fatal_exhaustion,
            address,
            collector: probes::collector(&jdk),
            probe: probes::choose(&jdk, address)?,
            services: Services::find(&jdk.library)?,
            holder: Specimen::holder(&env)?,
            baseline: Mutex::new(Baseline::after_boot(&counters)),
            counters,
            census: Census::new(is_portable || probes::collector(&jdk) != Collector::G1),
            breakpoints: OnceLock::new(),
            cycle_reached: Mutex::default(),
            is_cycle_put_off: AtomicBool::new(false),
            classes: Table::new("class"),
            roots: Table::new("root"),
            weak_roots: Table::new("weak root"),
            soft_lifetime: Mutex::new(jdk.flags.overriding("SoftRefLRUPolicyMSPerMB", 0)),
            references: OnceLock::new(),
            loaders: OnceLock::new(),
            subclass_names: Table::new("subclass of class"),
            gauges: OnceLock::new(),
            pins: Mutex::default(),
            jdk,
        };
        Ok(Self { heap: Arc::new(heap), env })
    }

    /// The means for another thread to attach to the same heap.
    pub(crate) fn sibling(&self) -> impl FnOnce() -> Result<Self> + Send + use<> {
        let (heap, jvm) = (Arc::clone(&self.heap), self.env.jvm());
        move || Ok(Self { heap, env: jvm.attach()? })
    }

    pub(crate) fn define(&self, class: &Class) -> Result<()> {
        let superclass = class.extends.map(|id| self.heap.classes.get(id.index())).transpose()?;
        let specimen = Specimen::extending(&self.env, class, superclass.as_deref())?;
        self.heap.classes.put(class.id.index(), Some(Arc::new(specimen)));
        Ok(())
    }

    pub(crate) fn allocate(&self, into: Handle, class: ClassId, length: u32) -> Result<()> {
        self.create(into, || {
            self.env.allocate(&self.heap.classes.get(class.index())?.class, length)
        })
    }

    pub(crate) fn read(&self, slot: Slot) -> Result<u64> {
        self.access(slot, |place| self.env.read(place))
    }

    pub(crate) fn write(&self, slot: Slot, bits: u64) -> Result<()> {
        self.access(slot, |place| self.env.write(place, bits))
    }

    pub(crate) fn load(&self, slot: Slot, into: Handle) -> Result<bool> {
        let target = self.access(slot, |place| self.env.follow(place))?;
        Ok(self.root_if_some(into, target))
    }

    pub(crate) fn store(&self, slot: Slot, target: Option<Handle>) -> Result<()> {
        let target = target.map(|target| self.root(target)).transpose()?;
        self.access(slot, |place| self.env.store(place, target.as_deref()))
    }

    /// A JNI reference has no barrier of its own.
    pub(crate) fn assign(&self, to: Slot, from: Slot) -> Result<()> {
        let target = self.access(from, |place| self.env.follow(place))?;
        self.access(to, |place| self.env.store(place, target.as_ref()))
    }

    pub(crate) fn copy(&self, to: Slot, from: Slot, count: u32) -> Result<()> {
        let (target, source) = (self.root(to.object)?, self.root(from.object)?);
        self.heap.services.copy(&self.env, (&target, to.index), (&source, from.index), count)
    }

    pub(crate) fn same(&self, left: Handle, right: Handle) -> Result<bool> {
        Ok(self.env.same(&*self.root(left)?, &*self.root(right)?))
    }

    pub(crate) fn release(&self, handle: Handle) {
        self.heap.roots.put(handle.index(), None);
    }

    pub(crate) fn collect(&self, kind: Gc) -> Result<()> {
        if self.request_while_pinned(kind) { Ok(()) } else { self.request(kind) }
    }

    fn request(&self, kind: Gc) -> Result<()> {
        let Heap { services, jdk, address, .. } = &*self.heap;
        match kind {
            Gc::Young => {
                // JDK 7 is asked by way of `System.gc()`.
                let _enabled = jdk.flags.overriding("DisableExplicitGC", 0_u8);
                services.young_gc(&self.env, &jdk.library, *address)?;
            }
            Gc::Cycle => self.start_cycle().and_then(|()| self.end_cycle())?,
            _ => services.full_gc(&self.env),
        }
        self.env.check()
    }

    pub(crate) fn hash(&self, object: Handle) -> Result<u64> {
        Ok(self.heap.services.hash(&self.env, &*self.root(object)?).into())
    }

    pub(crate) fn census(&self) -> Result<u64> {
        self.heap.census.take(&self.env)
    }

    pub(crate) fn footprint(&self) -> Result<u64> {
        self.unless_stalled(|| self.memory()).map(|(_, used)| used.0)
    }

    pub(crate) fn address(&self, object: Handle) -> Result<u64> {
        Ok(self.env.address(&*self.root(object)?).0 as u64)
    }

    pub(crate) fn poll(&self) -> Result<()> {
        self.env.check()
    }

    /// Makes one of the case's objects.
    fn create(&self, into: Handle, make: impl FnOnce() -> Result<Object>) -> Result<()> {
        let object = self.allocating(make)?;
        self.heap.census.enrol(&self.env, &object);
        self.root_if_some(into, Some(object));
        Ok(())
    }

    /// Does something that may need a collection, or find no room.
    fn allocating<T>(&self, action: impl FnOnce() -> Result<T>) -> Result<T> {
        self.unless_stalled(action).map_err(|error| match (error, self.heap.fatal_exhaustion) {
            (error @ (Error::Exhausted | Error::MetaspaceExhausted), Some(name)) => {
                Error::Unsupported(format!("{error}, and -XX:+{name} ends the JVM"))
            }
            (error, _) => error,
        })
    }

    fn root(&self, handle: Handle) -> Result<Arc<Object>> {
        self.heap.roots.get(handle.index())
    }

    fn root_if_some(&self, into: Handle, object: Option<Object>) -> bool {
        object.map(|object| self.heap.roots.put(into.index(), Some(Arc::new(object)))).is_some()
    }

    fn access<T>(&self, slot: Slot, action: impl FnOnce(&Place<'_>) -> Result<T>) -> Result<T> {
        let (specimen, object) =
            (self.heap.classes.get(slot.class.index())?, self.root(slot.object)?);
        action(&specimen.class.place(&object, slot.index)?)
    }
}

/// A panic ends the case, so what it leaves behind a lock does no harm.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
