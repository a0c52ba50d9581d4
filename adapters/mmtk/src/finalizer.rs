//! What MMTk's own processor of finalizers keeps for each.

use mmtk::{
    util::ObjectReference,
    vm::{Finalizable, ObjectTracer},
};

#[derive(Debug)]
pub(crate) struct Finalizer {
    pub(crate) number: heapspec_spec::Finalizer,
    pub(crate) object: ObjectReference,
}

impl Finalizable for Finalizer {
    fn get_reference(&self) -> ObjectReference {
        self.object
    }

    fn set_reference(&mut self, object: ObjectReference) {
        self.object = object;
    }

    fn keep_alive<T: ObjectTracer>(&mut self, tracer: &mut T) {
        self.object = tracer.trace_object(self.object);
    }
}
