//! What steps have put in the slots of the model's objects.

use std::collections::BTreeMap;

use super::model::ObjectId;

/// What a step has put in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    /// A primitive's bits, or zero for null.
    Bits(u64),
    Ref(ObjectId),
}

/// How many objects share a page. One for all would be slow, and one each large.
const PAGE: usize = 8;

/// The most slots that a page keeps in a list.
const SHORT: usize = 64;

type Key = (ObjectId, u32);

/// The slots of a few objects, in order. They are all in `short` or all in `long`.
#[derive(Default)]
struct Page {
    short: Vec<(Key, Content)>,
    long: BTreeMap<Key, Content>,
}

#[derive(Default)]
pub(super) struct Contents(Vec<Page>);

impl Contents {
    /// Makes room for an object.
    pub(super) fn add(&mut self, id: ObjectId) {
        self.0.resize_with(id.index() / PAGE + 1, Page::default);
    }

    pub(super) fn set(&mut self, id: ObjectId, slot: u32, content: Content) {
        let Page { short, long } = &mut self.0[id.index() / PAGE];
        match short.binary_search_by_key(&(id, slot), |&(key, _)| key) {
            Ok(place) => short[place].1 = content,
            Err(place) if long.is_empty() && short.len() < SHORT => {
                short.insert(place, ((id, slot), content));
            }
            Err(_) => {
                long.extend(std::mem::take(short));
                long.insert((id, slot), content);
            }
        }
    }

    pub(super) fn get(&self, id: ObjectId, slot: u32) -> Option<Content> {
        let Page { short, long } = &self.0[id.index() / PAGE];
        match short.binary_search_by_key(&(id, slot), |&(key, _)| key) {
            Ok(place) => Some(short[place].1),
            Err(_) => long.get(&(id, slot)).copied(),
        }
    }

    /// The slots of an object that have been set, in order.
    #[inline(always)]
    pub(super) fn of(&self, id: ObjectId) -> impl Iterator<Item = (u32, Content)> {
        let Page { short, long } = &self.0[id.index() / PAGE];
        let mut short = short[short.partition_point(|&((owner, _), _)| owner < id)..].iter();
        let mut long = (!long.is_empty()).then(|| long.range((id, 0)..));
        std::iter::from_fn(move || {
            let (&(owner, slot), &content) = match &mut long {
                Some(long) => long.next()?,
                None => short.next().map(|(key, content)| (key, content))?,
            };
            (owner == id).then_some((slot, content))
        })
    }
}
