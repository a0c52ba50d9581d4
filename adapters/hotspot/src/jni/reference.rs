//! The reference objects and queues of `java.lang.ref`.

use std::{ffi::CStr, ptr};

use heapspec_spec::{Error, Kind, ReferenceKind, Result};
use jni_sys::jfieldID;

use super::{Env, Object, Place, array_length, call::Method};

const WITH_QUEUE: &CStr = c"(Ljava/lang/Object;Ljava/lang/ref/ReferenceQueue;)V";

/// An instance of `java.lang.ref.Reference`.
pub(crate) struct Reference(pub(crate) Object);

/// An instance of `java.lang.ref.ReferenceQueue`.
pub(crate) struct Queue(Object);

pub(crate) struct ReferenceClasses {
    soft: Method,
    weak: Method,
    phantom: Method,
    /// What the JVM makes for each object whose class has a `finalize` method extends this.
    finalizer: Method,
    get: Method,
    queue: Method,
    poll: Method,
    referent: jfieldID,
    next: jfieldID,
    /// The integer that is as wide as a reference.
    bits: Kind,
}

// SAFETY: a field's id is a number that any thread may use.
unsafe impl Send for ReferenceClasses {}
// SAFETY: as above.
unsafe impl Sync for ReferenceClasses {}

impl ReferenceClasses {
    pub(crate) fn find(env: &Env, has_narrow_oops: bool) -> Result<Self> {
        let constructor = |class| env.method(class, c"<init>", WITH_QUEUE);
        let get = env.method(c"java/lang/ref/Reference", c"get", c"()Ljava/lang/Object;")?;
        let queue = c"java/lang/ref/ReferenceQueue";
        Ok(Self {
            soft: constructor(c"java/lang/ref/SoftReference")?,
            weak: constructor(c"java/lang/ref/WeakReference")?,
            phantom: constructor(c"java/lang/ref/PhantomReference")?,
            finalizer: constructor(c"java/lang/ref/FinalReference")?,
            queue: env.method(queue, c"<init>", c"()V")?,
            poll: env.method(queue, c"poll", c"()Ljava/lang/ref/Reference;")?,
            referent: env.field(&get.class, c"referent", c"Ljava/lang/Object;")?,
            next: env.field(&get.class, c"next", c"Ljava/lang/ref/Reference;")?,
            bits: if has_narrow_oops { Kind::Int } else { Kind::Long },
            get,
        })
    }

    pub(crate) fn new_queue(&self, env: &Env) -> Result<Queue> {
        // SAFETY: this constructor takes nothing.
        unsafe { env.construct(&self.queue, []) }.map(Queue)
    }

    /// An array of references, all null.
    pub(crate) fn new_array(&self, env: &Env, length: u32) -> Result<Object> {
        let (length, class) = (array_length(length)?, self.weak.class.raw);
        // SAFETY: the class is live, and the length is not negative.
        unsafe { env.keep_new(jni!(env.raw, NewObjectArray, length, class, ptr::null_mut())) }
    }

    pub(crate) fn refer(
        &self,
        env: &Env,
        kind: ReferenceKind,
        target: &Object,
        queue: Option<&Queue>,
    ) -> Result<Reference> {
        let constructor = match kind {
            ReferenceKind::Soft => &self.soft,
            ReferenceKind::Weak => &self.weak,
            ReferenceKind::Phantom => &self.phantom,
            _ => return Err(Error::Unsupported(format!("Java has no {kind} references"))),
        };
        // SAFETY: each of these takes an object, and a queue or null.
        unsafe { env.construct(constructor, [Some(target), queue.map(|it| &it.0)]) }.map(Reference)
    }

    pub(crate) fn finalize(&self, env: &Env, target: &Object, queue: &Queue) -> Result<Reference> {
        // SAFETY: this constructor takes an object and a queue.
        unsafe { env.construct(&self.finalizer, [Some(target), Some(&queue.0)]) }.map(Reference)
    }

    pub(crate) fn poll(&self, env: &Env, queue: &Queue) -> Result<Option<Reference>> {
        // SAFETY: a queue has this method.
        Ok(unsafe { env.call(&self.poll, &queue.0) }?.map(Reference))
    }

    /// `Reference.get()`, which counts as a use of a soft reference.
    pub(crate) fn get(&self, env: &Env, reference: &Reference) -> Result<Option<Object>> {
        // SAFETY: a reference has this method.
        unsafe { env.call(&self.get, &reference.0) }
    }

    /// Takes the target out of a final reference, as the finalizer thread does.
    pub(crate) fn take_target(&self, env: &Env, reference: &Reference) -> Result<Option<Object>> {
        let referent = Place::field(&reference.0, Kind::Ref, self.referent);
        let target = env.follow(&referent)?;
        env.store(&referent, None).map(|()| target)
    }

    /// The field is read as a number, which passes no barrier and so keeps nothing alive.
    pub(crate) fn is_cleared(&self, env: &Env, reference: &Reference) -> Result<bool> {
        Ok(env.read(&Place::field(&reference.0, self.bits, self.referent))? == 0)
    }

    /// Whether a collection has sent it on its way to its queue: it has then cleared it, or set `next`.
    pub(crate) fn is_notified(&self, env: &Env, reference: &Reference) -> Result<bool> {
        let next = env.read(&Place::field(&reference.0, self.bits, self.next))?;
        Ok(next != 0 || self.is_cleared(env, reference)?)
    }
}
