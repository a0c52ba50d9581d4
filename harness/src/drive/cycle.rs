//! The steps of a cycle, and the ways to move a reference that pass through no handle.
//!
//! Looking must not change the heap. So in mid-cycle nothing is walked, and a weak reference is only
//! asked whether it is cleared.

use heapspec_spec::{
    Handle, Point, Slot,
    protocol::{Reply, Request},
};

use super::{
    Driver, Halt, Result,
    check::Check,
    model::{Content, ObjectId, Root},
};
use crate::{
    case::{step::Stage, words::Path},
    yaml::Invalid,
};

impl Driver<'_> {
    pub(super) fn cycle(&mut self, stage: Stage) -> Result {
        match (stage, self.is_in_cycle) {
            (Stage::Begin, true) => Err(Invalid::new("a cycle is under way at this step"))?,
            (Stage::Begin, false) | (_, true) => self.is_in_cycle = stage != Stage::Finish,
            (_, false) => Err(Invalid::new("no cycle has begun at this step"))?,
        }
        let request = match stage {
            Stage::Begin => Request::Begin {},
            Stage::Step => Request::Advance { to: Point::Step },
            Stage::Marked => Request::Advance { to: Point::Marked },
            Stage::Sweeping => Request::Advance { to: Point::Sweeping },
            Stage::Finish => Request::Finish {},
        };
        self.spend(1)?;
        self.walks.is_due = true;
        self.send(request, Check::Done)?;
        self.walk()
    }

    pub(super) fn assign(&mut self, to: &Path, from: &Path) -> Result {
        let (to, from) = (self.reference_slot(to)?, self.reference_slot(from)?);
        self.copy_in_model(to, from, 1)?;
        self.send(Request::Assign { to: self.named(to), from: self.named(from) }, Check::Done)
    }

    pub(super) fn copy(&mut self, to: &Path, from: &Path, count: u64) -> Result {
        let (to, from) = (self.reference_slot(to)?, self.reference_slot(from)?);
        for (array, first) in [to, from] {
            let length = self.model.object(array.object).shape.length;
            if self.model.class_of(array.object).element.is_none() {
                Err(Invalid::new("a copy is between arrays"))?;
            } else if count > u64::from(length - first) {
                Err(Invalid::new(format_args!(
                    "ref[{length}] has no {count} elements from index {first}"
                )))?;
            }
        }
        let count = count as u32;
        self.copy_in_model(to, from, count)?;
        self.send(Request::Copy { to: self.named(to), from: self.named(from), count }, Check::Done)
    }

    /// Stores a weak reference's target, which may be garbage, unless the heap has cleared it. A
    /// rehearsal counts on nothing.
    pub(super) fn revive(&mut self, name: &str, into: &Path) -> Result {
        let (weak, object) = self.weak(name)?;
        self.store_unless_cleared(object, |into| Request::Upgrade { weak, into }, into)
    }

    /// The same for a weak slot.
    pub(super) fn revive_slot(&mut self, array: &str, at: u64, into: &Path) -> Result {
        let array = self.root_of("weak array", array)?;
        let set = self.model.links.weak(array.object).find(|&(index, _)| u64::from(index) == at);
        let (index, object) = set.ok_or(Invalid::new("no step has set that slot"))?;
        let load = |into| Request::LoadWeak { array: array.handle, index, into };
        self.store_unless_cleared(object, load, into)
    }

    fn store_unless_cleared(
        &mut self,
        object: ObjectId,
        find: impl FnOnce(Handle) -> Request,
        into: &Path,
    ) -> Result {
        let (holder, slot) = self.reference_slot(into)?;
        self.note_garbage()?;
        let handle = self.handles.take();
        match self.ask_all([find(handle)])?.pop() {
            Some(Reply::Answer(true)) => {
                let target = self.handles.fill(handle, object);
                self.store(holder, slot, Some(target))?;
            }
            None | Some(Reply::Answer(false)) => {}
            Some(other) => return Err(Halt::unfitting(&other)),
        }
        self.release(handle)
    }

    fn copy_in_model(&mut self, to: (Root, u32), from: (Root, u32), count: u32) -> Result {
        self.spend(count.into())?;
        (0..count).try_for_each(|offset| self.claim(from.0.object, from.1 + offset, false))?;
        let targets: Vec<_> =
            (0..count).map(|it| self.model.target(from.0.object, from.1 + it)).collect();
        for (slot, target) in (to.1..).zip(targets) {
            self.claim(to.0.object, slot, true)?;
            if self.model.target(to.0.object, slot) != target {
                self.model.set(to.0.object, slot, target.map_or(Content::Bits(0), Content::Ref));
            }
        }
        self.walks.is_due = true;
        Ok(())
    }

    fn reference_slot(&self, path: &Path) -> Result<(Root, u32)> {
        let root = self.root(&path.root)?;
        Ok((root, self.reference_member(root, &path.member)?))
    }

    fn named(&self, (root, index): (Root, u32)) -> Slot {
        Slot { object: root.handle, class: self.model.class_of(root.object).id, index }
    }
}
