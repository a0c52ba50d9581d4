//! The harness's own picture of the object graph, against which the heap is judged.

use std::collections::BTreeMap;

use heapspec_spec::{Class, ClassId, Kind};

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
    /// Whether its sampled slots were checked for zero and given the pattern.
    pub(super) stamped: bool,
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

    /// The slots whose bits are known, with those bits: all but the ones that refer to something.
    pub(super) fn known_bits(&self, id: ObjectId, class: &Class) -> (Vec<u32>, Vec<u64>) {
        let Object { shape, stamped, .. } = self.object(id);
        let mut known = (Vec::new(), Vec::new());
        if stamped {
            let unset = |slot: &u32| !self.page(id).contains_key(&(id, *slot));
            let slots = sample(class, shape.length).into_iter().filter(unset);
            known.extend(slots.map(|slot| (slot, stamp(id, slot, class.kind(slot)))));
        }
        known.extend(self.contents(id).filter_map(|(slot, content)| match content {
            Content::Bits(bits) => Some((slot, bits)),
            Content::Ref(_) => None,
        }));
        known
    }
}

/// The slots that are checked: every field, a short array whole, and of a long array both ends and
/// some elements between.
pub(super) fn sample(class: &Class, length: u32) -> Vec<u32> {
    const SHORT: u32 = 16;
    if length <= SHORT {
        return (0..class.slots(length)).collect();
    }
    let (last, fifth) = (length - 1, length / 5);
    vec![0, 1, fifth, 2 * fifth, 3 * fifth, 4 * fifth, last - 1, last]
}

/// The pattern for one slot: different for each object and slot, and never zero but for a
/// reference. It is no NaN, which a heap might rightly pass through a float register.
pub(super) fn stamp(id: ObjectId, slot: u32, kind: Kind) -> u64 {
    let bits = fastrand::Rng::with_seed(u64::from(id.0) << 32 | u64::from(slot)).u64(..).max(1);
    match (kind, kind.width()) {
        (_, None) => 0,
        (Kind::Boolean, _) => 1,
        (Kind::Float, _) => (bits >> 34).max(1),
        (Kind::Double, _) => (bits >> 2).max(1),
        (_, Some(width)) => (bits >> (64 - 8 * width)).max(1),
    }
}
