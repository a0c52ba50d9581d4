//! The tables of strong and weak roots, which all mutators share.

use std::sync::Mutex;

use mmtk::{
    util::{Address, ObjectReference},
    vm::slot::SimpleSlot,
};

pub(crate) static STRONG: Roots = Roots(Mutex::new(Vec::new()));
pub(crate) static WEAK: Roots = Roots(Mutex::new(Vec::new()));

pub(crate) struct Roots(Mutex<Vec<Option<ObjectReference>>>);

impl Roots {
    pub(crate) fn get(&self, index: usize) -> Option<ObjectReference> {
        self.0.lock().unwrap()[index]
    }

    pub(crate) fn set(&self, index: usize, object: Option<ObjectReference>) {
        let mut roots = self.0.lock().unwrap();
        if roots.len() <= index {
            roots.resize(index + 1, None);
        }
        roots[index] = object;
    }

    /// The roots as slots for MMTk to update. They stay put while the mutators are stopped.
    pub(crate) fn slots(&self) -> Vec<SimpleSlot> {
        let slot = |root: &mut _| SimpleSlot::from_address(Address::from_mut_ptr(root));
        self.0.lock().unwrap().iter_mut().map(slot).collect()
    }

    pub(crate) fn update(&self, mut fate: impl FnMut(ObjectReference) -> Option<ObjectReference>) {
        for root in self.0.lock().unwrap().iter_mut() {
            *root = root.and_then(&mut fate);
        }
    }
}
