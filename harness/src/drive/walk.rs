//! The walk: everything that is reachable in the model must be so in the heap, and intact.
//!
//! An object stays in a handle only while an edge from it or to it is still to be followed, so a
//! list or a wide array of any length takes two handles, and one more for each class.

use std::collections::BTreeMap;

use heapspec_spec::{Handle, Weak, protocol::Request};

use super::{
    Driver, Result,
    check::Check,
    links::{Ephemeron, Link},
    model::{ObjectId, Root},
    sample::Coverage,
};

/// What is kept from one walk to the next.
#[derive(Default)]
pub(super) struct Walks {
    /// Whether the heap has changed since the last.
    pub(super) is_due: bool,
    /// How many references they have followed.
    pub(super) followed: u64,
    /// Roots with no name, which the next walk is to start from too.
    pub(super) visitors: Vec<Root>,
    visits: Vec<Visit>,
}

/// What the walk knows of an object. All are as new again when it ends.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// The edges to it and from it, roots included, that are still to be followed.
    edges: u32,
    /// Where the heap holds it, once it is reached.
    handle: Option<Handle>,
    /// Whether that handle is the walk's own.
    borrowed: bool,
}

#[derive(Clone, Copy)]
enum Edge {
    Slot(u32),
    Link(Link),
    /// From a table, by this key.
    Key(Root),
}

#[derive(Default)]
struct Walk {
    /// Edges to follow, each with its holder and its target.
    waiting: Vec<(Root, Edge, ObjectId)>,
    /// The walk's own handles that it can use again.
    spare: Vec<Handle>,
    /// By the number of its class, the covered object that was reached last. Each counts as an edge.
    latest: BTreeMap<usize, Root>,
}

impl Driver<'_> {
    /// Checks the heap, unless nothing has happened to it since the last walk.
    pub(super) fn walk(&mut self) -> Result {
        let may_look = self.heap.is_some() && self.thread.is_none() && !self.is_in_cycle;
        if !may_look || !std::mem::take(&mut self.walks.is_due) {
            return Ok(());
        }
        let roots: Vec<Root> = self.roots().collect();
        self.check_pins()?;
        for array in self.count_edges() {
            for (_, target) in self.model.links.weak(array) {
                let edges = &mut self.walks.visits[target.index()].edges;
                *edges += u32::from(*edges > 0);
            }
        }
        self.walks.followed += self.model.weaks.len() as u64;
        let weaks = (0..).map(Weak).zip(self.model.weaks.iter().copied());
        let (references, weaks): (Vec<_>, Vec<_>) = weaks
            .filter(|(weak, it)| {
                self.walks.visits[it.index()].edges > 0 && !self.model.lapsed.contains(weak)
            })
            .partition(|(weak, _)| self.model.references.contains_key(weak));
        for (weak, target) in references {
            self.send(Request::Cleared { weak }, Check::Uncleared(target))?;
        }
        weaks.iter().for_each(|(_, target)| self.walks.visits[target.index()].edges += 1);

        let mut walk = Walk::default();
        for pair in roots.windows(2).filter(|pair| pair[0].object != pair[1].object) {
            let same = Request::Same { left: pair[0].handle, right: pair[1].handle };
            self.send(same, Check::Distinct(pair[0].object, pair[1].object))?;
        }
        roots.iter().try_for_each(|&root| self.arrive(&mut walk, root, false))?;
        while let Some((holder, edge, target)) = walk.waiting.pop() {
            let into = walk.spare.pop().unwrap_or_else(|| self.handles.take());
            let over = |link: Link| {
                (link.request(holder.handle, into), Check::Link(holder.object, link, true))
            };
            match edge {
                Edge::Slot(slot) => self.follow(holder, slot, into)?,
                Edge::Link(link) => {
                    let (request, check) = over(link);
                    self.send(request, check)?;
                }
                Edge::Key(key) => {
                    let (request, check) = over(Link::Value(key.handle));
                    self.send(request, check)?;
                    self.edge_followed(&mut walk, key.object);
                }
            }
            self.edge_followed(&mut walk, holder.object);
            let reached = self.handles.fill(into, target);
            self.arrive(&mut walk, reached, true)?;
        }
        for (weak, target) in weaks {
            let into = walk.spare.pop().unwrap_or_else(|| self.handles.take());
            self.send(Request::Upgrade { weak, into }, Check::Kept(target))?;
            let reached = self.handles.fill(into, target);
            self.arrive(&mut walk, reached, true)?;
        }
        for latest in std::mem::take(&mut walk.latest).into_values() {
            self.edge_followed(&mut walk, latest.object);
        }
        walk.spare.into_iter().try_for_each(|handle| self.release(handle))
    }

    fn roots(&self) -> impl Iterator<Item = Root> {
        self.model.roots.values().chain(&self.walks.visitors).copied()
    }

    /// Counts the edges to each reachable object, and gives those objects. An ephemeron whose table
    /// and key are both reachable counts for each of the three.
    fn count_edges(&mut self) -> Vec<ObjectId> {
        self.walks.visits.resize(self.model.len(), Visit::default());
        let mut waiting: Vec<_> = self.roots().map(|root| root.object).collect();
        let mut reachable = Vec::new();
        while let Some(object) = waiting.pop() {
            self.walks.followed += 1;
            self.walks.visits[object.index()].edges += 1;
            if self.walks.visits[object.index()].edges == 1 {
                reachable.push(object);
                waiting.extend(self.model.edges(object).map(|(_, target)| target));
                waiting.extend(self.model.links.strong(object).into_iter().map(|(_, it)| it));
                for Ephemeron { table, key, value } in self.model.links.ephemerons(object) {
                    self.walks.followed += 1;
                    if [table, key].iter().all(|it| self.walks.visits[it.index()].edges > 0) {
                        waiting.extend([table, key, value]);
                    }
                }
            }
        }
        reachable
    }

    pub(super) fn is_reachable(&mut self, object: ObjectId) -> Result<bool> {
        Ok(self.reachable()?.contains(&object))
    }

    pub(super) fn reachable(&mut self) -> Result<Vec<ObjectId>> {
        let reachable = self.count_edges();
        reachable.iter().for_each(|object| self.walks.visits[object.index()] = Visit::default());
        self.spend(reachable.len() as u64)?;
        Ok(reachable)
    }

    /// Comes to an object: checks its contents the first time, and its identity after that.
    fn arrive(&mut self, walk: &mut Walk, at: Root, borrowed: bool) -> Result {
        let Root { object, handle } = at;
        if let Some(first) = self.walks.visits[object.index()].handle {
            self.send(Request::Same { left: first, right: handle }, Check::Same(object))?;
            walk.spare.extend(borrowed.then_some(handle));
        } else {
            self.verify_contents(at)?;
            if self.model.hashed.contains(&object) {
                self.send(Request::Hash { object: handle }, Check::Hash(object))?;
            }
            let before = walk.waiting.len();
            walk.waiting.extend(
                self.model.edges(object).map(|(slot, target)| (at, Edge::Slot(slot), target)),
            );
            let (links, visits) = (&self.model.links, &self.walks.visits);
            let weak = links.weak(object).filter(|(_, target)| visits[target.index()].edges > 0);
            let weak = weak.map(|(index, target)| (Link::WeakSlot(index), target));
            walk.waiting.extend(
                weak.chain(links.strong(object)).map(|(link, it)| (at, Edge::Link(link), it)),
            );
            let edges =
                self.walks.visits[object.index()].edges + (walk.waiting.len() - before) as u32;
            self.walks.visits[object.index()] = Visit { edges, handle: Some(handle), borrowed };
            let reached = |object: ObjectId| {
                Some(Root { object, handle: self.walks.visits[object.index()].handle? })
            };
            for Ephemeron { table, key, value } in self.model.links.ephemerons(object) {
                walk.waiting.extend(
                    reached(table)
                        .zip(reached(key))
                        .map(|(table, key)| (table, Edge::Key(key), value)),
                );
            }
            self.tell_apart(walk, at)?;
        }
        self.edge_followed(walk, object);
        Ok(())
    }

    /// Checks that an object is not the one of its class before it. Two objects that have no
    /// primitive slots could be merged with no other sign.
    fn tell_apart(&mut self, walk: &mut Walk, at: Root) -> Result {
        let object = self.model.object(at.object);
        if object.coverage == Coverage::None {
            return Ok(());
        }
        self.walks.visits[at.object.index()].edges += 1;
        if let Some(before) = walk.latest.insert(object.shape.class.index(), at) {
            let same = Request::Same { left: before.handle, right: at.handle };
            self.send(same, Check::Distinct(before.object, at.object))?;
            self.edge_followed(walk, before.object);
        }
        Ok(())
    }

    fn edge_followed(&mut self, walk: &mut Walk, object: ObjectId) {
        let visit = &mut self.walks.visits[object.index()];
        visit.edges -= 1;
        if visit.edges == 0 {
            let Visit { handle, borrowed, .. } = std::mem::take(visit);
            walk.spare.extend(handle.filter(|_| borrowed));
        }
    }
}
