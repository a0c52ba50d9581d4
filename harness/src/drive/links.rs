//! The part of the model that no slot shows: tables, weak arrays, loaders and their classes.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use heapspec_spec::{ClassId, Handle, protocol::Request};

use super::model::ObjectId;

/// What an object is, besides its slots.
pub(super) enum Role {
    Table,
    WeakArray { length: u32, targets: BTreeMap<u32, ObjectId> },
    Loader { mirrors: BTreeMap<ClassId, ObjectId> },
    Mirror { loader: ObjectId, extends: ClassId, target: Option<ObjectId> },
    Instance { mirror: ObjectId },
    String,
}

impl Role {
    /// What the object is called, unless its class says.
    pub(super) fn name(&self) -> Option<&'static str> {
        match self {
            Self::Table => Some("table"),
            Self::WeakArray { .. } => Some("weak array"),
            Self::Loader { .. } => Some("loader"),
            Self::Mirror { .. } => Some("mirror"),
            Self::String => Some("string"),
            Self::Instance { .. } => None,
        }
    }
}

/// A way from one object to another that is no slot.
#[derive(Clone, Copy, Debug)]
pub(super) enum Link {
    /// From a table to the value of the key in this handle.
    Value(Handle),
    WeakSlot(u32),
    Loaded(ClassId),
    Class,
    Loader,
    Static,
}

impl Link {
    /// The request that follows it.
    pub(super) fn request(self, from: Handle, into: Handle) -> Request {
        match self {
            Self::Value(key) => Request::Lookup { table: from, key, into },
            Self::WeakSlot(index) => Request::LoadWeak { array: from, index, into },
            Self::Loaded(class) => Request::FindClass { loader: from, class, into },
            Self::Class => Request::ClassOf { object: from, into },
            Self::Loader => Request::LoaderOf { mirror: from, into },
            Self::Static => Request::GetStatic { mirror: from, into },
        }
    }

    pub(super) fn describe(self) -> String {
        match self {
            Self::Value(_) => "a key's value in".into(),
            Self::WeakSlot(index) => format!("slot {index} of"),
            Self::Loaded(_) => "a class of".into(),
            Self::Class => "the class of".into(),
            Self::Loader => "the loader of".into(),
            Self::Static => "the static of".into(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ephemeron {
    pub(super) table: ObjectId,
    pub(super) key: ObjectId,
    pub(super) value: ObjectId,
}

#[derive(Default)]
pub(super) struct Links {
    pub(super) roles: HashMap<ObjectId, Role>,
    /// The value of each table and key.
    values: BTreeMap<(ObjectId, ObjectId), ObjectId>,
    /// The same pairs, key first.
    keys: BTreeSet<(ObjectId, ObjectId)>,
}

impl Links {
    /// The links that keep their targets alive whatever else is.
    pub(super) fn strong(&self, from: ObjectId) -> Vec<(Link, ObjectId)> {
        match self.roles.get(&from) {
            Some(Role::Loader { mirrors }) => {
                mirrors.iter().map(|(&class, &mirror)| (Link::Loaded(class), mirror)).collect()
            }
            Some(&Role::Mirror { loader, target, .. }) => target
                .map(|it| (Link::Static, it))
                .into_iter()
                .chain([(Link::Loader, loader)])
                .collect(),
            Some(&Role::Instance { mirror }) => vec![(Link::Class, mirror)],
            Some(Role::Table | Role::WeakArray { .. } | Role::String) | None => Vec::new(),
        }
    }

    /// The weak slots that steps have given a target.
    pub(super) fn weak(&self, array: ObjectId) -> impl Iterator<Item = (u32, ObjectId)> {
        let targets = match self.roles.get(&array) {
            Some(Role::WeakArray { targets, .. }) => Some(targets),
            _ => None,
        };
        targets.into_iter().flatten().map(|(&index, &target)| (index, target))
    }

    pub(super) fn value(&self, table: ObjectId, key: ObjectId) -> Option<ObjectId> {
        self.values.get(&(table, key)).copied()
    }

    pub(super) fn associate(&mut self, table: ObjectId, key: ObjectId, value: Option<ObjectId>) {
        if let Some(value) = value {
            self.values.insert((table, key), value);
            self.keys.insert((key, table));
        } else {
            self.values.remove(&(table, key));
            self.keys.remove(&(key, table));
        }
    }

    /// Those of which an object is the table or the key, each once.
    pub(super) fn ephemerons(&self, object: ObjectId) -> impl Iterator<Item = Ephemeron> {
        let pairs = (object, ObjectId::FIRST)..=(object, ObjectId::LAST);
        let as_table = self.values.range(pairs.clone()).map(|(&pair, _)| pair);
        let as_key = self.keys.range(pairs).filter(|(key, table)| key != table);
        let all = as_table.chain(as_key.map(|&(key, table)| (table, key)));
        all.map(|(table, key)| Ephemeron { table, key, value: self.values[&(table, key)] })
    }

    /// Forgets the ephemerons and weak slots that a heap may have cleared.
    pub(super) fn forget_garbage(&mut self, is_reachable: impl Fn(ObjectId) -> bool) {
        self.values.retain(|&(_, key), _| is_reachable(key));
        self.keys.retain(|&(key, _)| is_reachable(key));
        for role in self.roles.values_mut() {
            if let Role::WeakArray { targets, .. } = role {
                targets.retain(|_, target| is_reachable(*target));
            }
        }
    }

    pub(super) fn len(&self) -> usize {
        self.roles.len() + self.values.len()
    }
}
