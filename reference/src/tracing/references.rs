//! The reference processor: what every collector does once it has traced from the strong roots.

use super::Pause;
use crate::memory::ObjectRef;

/// Clears each weak root whose target is dead, and updates the others. `survivor`
/// gives an object's present address, if it is alive.
pub(crate) fn process(pause: &mut Pause, survivor: impl Fn(ObjectRef) -> Option<ObjectRef>) {
    pause.roots.update_weak(survivor);
}
