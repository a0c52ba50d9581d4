//! The reference processor: what every collector does once it has traced from the strong roots.

mod closure;

use heapspec_spec::{Gc, ReferenceKind};

use self::closure::Closure;
use super::Pause;
use crate::memory::ObjectRef;

/// A collection whose tracing can be taken further.
pub(crate) trait Tracer {
    /// An object's present address, if it is alive so far.
    fn survivor(&self, object: ObjectRef) -> Option<ObjectRef>;

    /// Makes an object alive. What it reaches may wait for [`complete`](Self::complete).
    fn keep(&mut self, object: ObjectRef);

    fn complete(&mut self);

    /// Visits all that is alive so far. Only a collection that unloads is asked.
    fn each_live(&self, _visit: &mut dyn FnMut(ObjectRef)) {}

    fn is_dead(&self, object: ObjectRef) -> bool {
        self.survivor(object).is_none()
    }
}

/// Goes from the strongest kind of reference to the weakest, and leaves every table up to date
/// (`references.order`).
pub(crate) fn process(pause: &mut Pause, kind: Gc, tracer: &mut dyn Tracer) {
    let (globals, classes) = (&mut *pause.roots.globals, pause.classes);
    let unloads = pause.unloading.happens_in(kind);
    let mut closure = Closure { tracer, classes, unloads };

    let references = &globals.references;
    closure.keep(globals.pins.iter().chain(references.lingering()));
    closure.keep(references.due.iter().map(|&(_, object)| object));
    if !pause.clears_soft {
        closure.keep(references.recently_used());
    }
    if !unloads {
        closure.keep(globals.loaders.iter().flat_map(|class| [class.loader, class.mirror]));
    }
    closure.close(globals);
    for kind in [ReferenceKind::Soft, ReferenceKind::Weak] {
        globals.references.enqueue(kind, |object| closure.tracer.is_dead(object));
    }

    globals.references.make_due(|object| closure.tracer.is_dead(object));
    if closure.keep(globals.references.due.iter().map(|&(_, object)| object)) {
        closure.close(globals);
    }

    globals.references.enqueue(ReferenceKind::Phantom, |object| closure.tracer.is_dead(object));
    if closure.keep(globals.references.lingering()) {
        closure.close(globals);
    }

    if unloads {
        // SAFETY: a collection that unloads has marked the whole heap.
        unsafe { globals.loaders.purge(pause.stopped, classes) };
    }
    pause.roots.update_weak(|object| tracer.survivor(object));
    pause.traced = pause.traced.max(Some(kind != Gc::Young));
}
