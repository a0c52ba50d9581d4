//! The harness's own picture of the object graph, against which the heap is judged.

use std::collections::BTreeMap;

use heapspec_spec::{Class, ClassId};

use super::sample::{Coverage, Seed, stamp};

/// An object's number, in the order of allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ObjectId(u32);

impl ObjectId {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// What is allocated.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) class: ClassId,
    pub(super) length: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Object {
    pub(super) shape: Shape,
    pub(super) coverage: Coverage,
    /// The position of the step that allocated it.
    pub(super) step: u32,
}

/// What a step has put in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    /// A primitive's bits, or zero for null.
    Bits(u64),
    Ref(ObjectId),
}

/// How many objects share a map of contents. One map for all would be deep, and one each large.
const PAGE: usize = 32;

type Page = BTreeMap<(ObjectId, u32), Content>;

#[derive(Default)]
pub(super) struct Model {
    pub(super) seed: Seed,
    objects: Vec<Object>,
    pages: Vec<Page>,
}

impl Model {
    pub(super) fn len(&self) -> usize {
        self.objects.len()
    }

    pub(super) fn add(&mut self, object: Object) -> ObjectId {
        self.objects.push(object);
        self.pages.resize_with(self.objects.len().div_ceil(PAGE), Page::new);
        ObjectId(self.objects.len() as u32 - 1)
    }

    pub(super) fn object(&self, id: ObjectId) -> Object {
        self.objects[id.index()]
    }

    fn page(&self, id: ObjectId) -> &Page {
        &self.pages[id.index() / PAGE]
    }

    pub(super) fn set(&mut self, id: ObjectId, slot: u32, content: Content) {
        self.pages[id.index() / PAGE].insert((id, slot), content);
    }

    pub(super) fn target(&self, id: ObjectId, slot: u32) -> Option<ObjectId> {
        match self.page(id).get(&(id, slot))? {
            Content::Ref(target) => Some(*target),
            Content::Bits(_) => None,
        }
    }

    /// The slots that steps have set, in order.
    pub(super) fn contents(&self, id: ObjectId) -> impl Iterator<Item = (u32, Content)> {
        let from_here = self.page(id).range((id, 0)..);
        from_here.map_while(move |(&(owner, slot), &it)| (owner == id).then_some((slot, it)))
    }

    /// The slots that refer to something, with their targets.
    pub(super) fn edges(&self, id: ObjectId) -> impl Iterator<Item = (u32, ObjectId)> {
        self.contents(id).filter_map(|(slot, content)| match content {
            Content::Ref(target) => Some((slot, target)),
            Content::Bits(_) => None,
        })
    }

    /// The slots that were checked for zero and given the pattern.
    pub(super) fn covered(&self, id: ObjectId, class: &Class) -> Vec<u32> {
        let Object { shape, coverage, .. } = self.object(id);
        coverage.slots(self.seed, id, class, shape.length)
    }

    /// The slots to check, with what they hold: those that are covered, and those that steps have
    /// set. Of an object with no coverage the references are left out, since a walk follows them.
    pub(super) fn known(&self, id: ObjectId, class: &Class) -> Vec<(u32, Content)> {
        let is_unset = |slot: &u32| !self.page(id).contains_key(&(id, *slot));
        let unset = self.covered(id, class).into_iter().filter(is_unset);
        let stamped = unset.map(|slot| (slot, Content::Bits(stamp(id, slot, class.kind(slot)))));
        let is_covered = self.object(id).coverage != Coverage::None;
        let set = self.contents(id).filter(|(_, it)| is_covered || matches!(it, Content::Bits(_)));
        stamped.chain(set).collect()
    }
}
