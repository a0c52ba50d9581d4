//! The harness's own picture of the object graph, against which the heap is judged.

use std::collections::{BTreeMap, HashMap, HashSet};

use heapspec_spec::{Class, ClassId, Handle, ReferenceKind, Weak};

pub(super) use super::contents::Content;
use super::{
    contents::Contents,
    links::{Links, Role},
    sample::{Coverage, Seed, stamp},
};
use crate::case::classes::Classes;

/// An object's number, in the order of allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ObjectId(u32);

impl ObjectId {
    pub(super) const FIRST: Self = Self(0);
    pub(super) const LAST: Self = Self(u32::MAX);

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

/// An object that the heap holds in a handle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Root {
    pub(super) object: ObjectId,
    pub(super) handle: Handle,
}

pub(super) struct Model<'a> {
    classes: &'a Classes,
    seed: Seed,
    objects: Vec<Object>,
    contents: Contents,
    pub(super) roots: BTreeMap<&'a str, Root>,
    /// The target of each weak reference.
    pub(super) weaks: Vec<ObjectId>,
    pub(super) weak_names: BTreeMap<&'a str, Weak>,
    /// The weak references that are Java's reference objects.
    pub(super) references: HashMap<Weak, ReferenceKind>,
    pub(super) enqueued: HashSet<Weak>,
    /// Those that may have been cleared before a finalizer brought their targets back.
    pub(super) lapsed: HashSet<Weak>,
    pub(super) links: Links,
    /// The string that was last interned with each text.
    pub(super) strings: HashMap<String, ObjectId>,
    /// The objects whose hash has been taken.
    pub(super) hashed: HashSet<ObjectId>,
}

impl<'a> Model<'a> {
    pub(super) fn new(classes: &'a Classes, seed: Seed) -> Self {
        let (objects, contents, roots, weaks, weak_names, hashed) = Default::default();
        let (references, enqueued, lapsed, links, strings) = Default::default();
        Self {
            classes,
            seed,
            objects,
            contents,
            roots,
            weaks,
            weak_names,
            references,
            enqueued,
            lapsed,
            links,
            strings,
            hashed,
        }
    }

    pub(super) fn class_of(&self, id: ObjectId) -> &'a Class {
        &self.classes[self.object(id).shape.class]
    }

    pub(super) fn len(&self) -> usize {
        self.objects.len()
    }

    pub(super) fn add(&mut self, object: Object) -> ObjectId {
        let id = ObjectId(self.objects.len() as u32);
        self.objects.push(object);
        self.contents.add(id);
        id
    }

    pub(super) fn object(&self, id: ObjectId) -> Object {
        self.objects[id.index()]
    }

    pub(super) fn set(&mut self, id: ObjectId, slot: u32, content: Content) {
        self.contents.set(id, slot, content);
    }

    pub(super) fn target(&self, id: ObjectId, slot: u32) -> Option<ObjectId> {
        match self.contents.get(id, slot)? {
            Content::Ref(target) => Some(target),
            Content::Bits(_) => None,
        }
    }

    /// The slots that steps have set, in order.
    pub(super) fn contents(&self, id: ObjectId) -> impl Iterator<Item = (u32, Content)> {
        self.contents.of(id)
    }

    /// The slots that refer to something, with their targets.
    pub(super) fn edges(&self, id: ObjectId) -> impl Iterator<Item = (u32, ObjectId)> {
        self.contents(id).filter_map(|(slot, content)| match content {
            Content::Ref(target) => Some((slot, target)),
            Content::Bits(_) => None,
        })
    }

    /// The slots that were checked for zero and given the pattern.
    pub(super) fn covered(&self, id: ObjectId) -> Vec<u32> {
        let Object { shape, coverage, .. } = self.object(id);
        coverage.slots(self.seed, id, self.class_of(id), shape.length)
    }

    /// The slots to check, with what they hold: those that are covered, and those that steps have
    /// set. Of an object with no coverage the references are left out, since a walk follows them.
    pub(super) fn known(&self, id: ObjectId) -> Vec<(u32, Content)> {
        if self.object(id).coverage == Coverage::None {
            return self.contents(id).filter(|(_, it)| matches!(it, Content::Bits(_))).collect();
        }
        let class = self.class_of(id);
        let is_unset = |slot: &u32| self.contents.get(id, *slot).is_none();
        let unset = self.covered(id).into_iter().filter(is_unset);
        let stamped = unset.map(|slot| (slot, Content::Bits(stamp(id, slot, class.kind(slot)))));
        stamped.chain(self.contents(id)).collect()
    }

    pub(super) fn describe(&self, id: ObjectId) -> String {
        let (class, object) = (self.class_of(id), self.object(id));
        let array = class.element.map(|kind| format!("{kind}[{}]", object.shape.length));
        let name = self
            .links
            .roles
            .get(&id)
            .and_then(Role::name)
            .or(array.as_deref())
            .unwrap_or(&class.name);
        format!("object {} (the {name} from step {})", id.index() + 1, object.step + 1)
    }

    pub(super) fn describe_slot(&self, id: ObjectId, slot: u32) -> String {
        match self.class_of(id).fields.get(slot as usize) {
            Some(field) => format!("field `{}` of {}", field.name, self.describe(id)),
            None => format!("element {slot} of {}", self.describe(id)),
        }
    }
}
