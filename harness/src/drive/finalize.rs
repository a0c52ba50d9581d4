//! The steps on finalizers.

use std::collections::{BTreeMap, HashSet};

use heapspec_spec::{Finalizer, Trait, Weak, protocol::Request};

use super::{
    Driver, Halt, Result,
    check::Check,
    model::{ObjectId, Root},
};
use crate::{
    Fault,
    case::words::{Count, Member},
    yaml::{Invalid, unknown},
};

#[derive(Default)]
pub(super) struct Finalizers<'a> {
    all: Vec<Registration>,
    names: BTreeMap<&'a str, usize>,
    /// The objects that have ever had one.
    objects: HashSet<ObjectId>,
}

struct Registration {
    object: ObjectId,
    /// Whether the object has been seen unreachable since.
    may_be_due: bool,
    has_run: bool,
}

impl<'a> Finalizers<'a> {
    pub(super) fn names(&self) -> impl Iterator<Item = &&'a str> {
        self.names.keys()
    }

    pub(super) fn has_run(&self, name: &str) -> Result<bool> {
        let number =
            self.names.get(name).ok_or_else(|| unknown("finalizer", name, self.names.keys()))?;
        Ok(self.all[*number].has_run)
    }

    /// The objects whose finalizers have not run.
    pub(super) fn waiting(&self) -> impl Iterator<Item = ObjectId> {
        self.all.iter().filter(|it| !it.has_run).map(|it| it.object)
    }

    pub(super) fn count_run(&self) -> usize {
        self.all.iter().filter(|it| it.has_run).count()
    }
}

impl<'a> Driver<'a> {
    pub(super) fn finalize(&mut self, root: &str, name: Option<&'a str>) -> Result {
        let (Root { object, handle }, number) = (self.root(root)?, self.finalizers.all.len());
        if !self.finalizers.objects.insert(object) {
            Err(Invalid::new(format_args!("`{root}` has been given a finalizer before")))?;
        }
        self.spend_on_text(name.unwrap_or_default())?;
        self.finalizers.all.push(Registration { object, may_be_due: false, has_run: false });
        self.finalizers.names.extend(name.map(|name| (name, number)));
        self.send(
            Request::Finalize { object: handle, finalizer: Finalizer(number as u32) },
            Check::Done,
        )
    }

    /// Garbage is about to become reachable again. A heap that finalizes may have cleared the weak
    /// references to it, and made its finalizers due.
    pub(super) fn note_garbage(&mut self) -> Result {
        if self.finalizers.all.is_empty() {
            return Ok(());
        }
        let reachable: HashSet<_> = self.reachable()?.into_iter().collect();
        let tables = self.finalizers.all.len() + self.model.weaks.len() + self.model.links.len();
        self.spend_time(tables as u64)?;
        for registration in &mut self.finalizers.all {
            registration.may_be_due |= !reachable.contains(&registration.object);
        }
        let weaks = (0..).map(Weak).zip(&self.model.weaks);
        self.model.lapsed.extend(weaks.filter(|(_, it)| !reachable.contains(it)).map(|(it, _)| it));
        self.model.links.forget_garbage(|object| reachable.contains(&object));
        Ok(())
    }

    /// Takes each finalizer that is due, and checks all that its object reaches.
    pub(super) fn run_finalizers(&mut self, array: Option<&str>) -> Result {
        let array = array.map(|name| self.root(name)).transpose()?;
        self.note_garbage()?;
        let handed = if self.heap.is_some() { self.take_due()? } else { self.presume_due() };
        self.walks.is_due = true;
        if let Some(array) = array {
            for &(number, root) in &handed {
                let element = Member::Element(Count::Number(number as u64));
                let slot = self.reference_member(array, &element)?;
                self.store(array, slot, Some(root))?;
            }
        }
        self.walks.visitors = handed.iter().map(|&(_, root)| root).collect();
        self.walk()?;
        std::mem::take(&mut self.walks.visitors)
            .into_iter()
            .try_for_each(|it| self.release(it.handle))
    }

    /// Gives the objects that the heap hands back, with the numbers of their finalizers.
    fn take_due(&mut self) -> Result<Vec<(usize, Root)>> {
        let mut handed = Vec::new();
        loop {
            let into = self.handles.take();
            let Some(number) = self.ask_next(Request::Due { into })? else {
                return self.release(into).map(|()| handed);
            };
            let wrong = |message| Err(Halt::failed(Fault::Integrity, message));
            let Some(registration) = self.finalizers.all.get_mut(number as usize) else {
                return wrong(format!(
                    "finalizer {number} is due, but there is none of that number"
                ));
            };
            let object = || self.model.describe(registration.object);
            if registration.has_run {
                return wrong(format!("the finalizer of {} is due a second time", object()));
            } else if !registration.may_be_due {
                return wrong(format!("the finalizer of {} is due, but it is reachable", object()));
            }
            registration.has_run = true;
            if self.traits.contains(&Trait::Resurrection) {
                handed.push((number as usize, self.handles.fill(into, registration.object)));
            } else {
                self.release(into)?;
            }
        }
    }

    /// A rehearsal takes every finalizer that may be due.
    fn presume_due(&mut self) -> Vec<(usize, Root)> {
        let all = self.finalizers.all.iter_mut().enumerate();
        let due = all.filter(|(_, it)| it.may_be_due && !it.has_run).map(|(number, it)| {
            it.has_run = true;
            let into = self.handles.take();
            (number, self.handles.fill(into, it.object))
        });
        due.collect()
    }
}
