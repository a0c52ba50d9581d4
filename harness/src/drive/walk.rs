//! The walk: everything that is reachable in the model must be so in the heap, and intact.
//!
//! An object stays in a handle only while an edge from it or to it is still to be followed, so a
//! list or a wide array of any length takes two handles, and one more for each class.

use std::collections::BTreeMap;

use heapspec_spec::{Handle, Weak, protocol::Request};

use super::{
    Driver, Result,
    check::Check,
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

#[derive(Default)]
struct Walk {
    /// Slots to follow, each with its holder and its target.
    waiting: Vec<(Root, u32, ObjectId)>,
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
        let roots: Vec<Root> = self.model.roots.values().copied().collect();
        self.count_edges();
        self.walks.followed += self.model.weaks.len() as u64;
        let weaks = (0..).map(Weak).zip(self.model.weaks.iter().copied());
        let weaks: Vec<_> =
            weaks.filter(|(_, it)| self.walks.visits[it.index()].edges > 0).collect();
        weaks.iter().for_each(|(_, target)| self.walks.visits[target.index()].edges += 1);

        let mut walk = Walk::default();
        for pair in roots.windows(2).filter(|pair| pair[0].object != pair[1].object) {
            let same = Request::Same { left: pair[0].handle, right: pair[1].handle };
            self.send(same, Check::Distinct(pair[0].object, pair[1].object))?;
        }
        roots.iter().try_for_each(|&root| self.arrive(&mut walk, root, false))?;
        while let Some((holder, slot, target)) = walk.waiting.pop() {
            let into = walk.spare.pop().unwrap_or_else(|| self.handles.take());
            self.follow(holder, slot, into)?;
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

    /// Counts the edges to each reachable object, and gives those objects.
    fn count_edges(&mut self) -> Vec<ObjectId> {
        self.walks.visits.resize(self.model.len(), Visit::default());
        let mut waiting: Vec<_> = self.model.roots.values().map(|root| root.object).collect();
        let mut reachable = Vec::new();
        while let Some(object) = waiting.pop() {
            self.walks.followed += 1;
            self.walks.visits[object.index()].edges += 1;
            if self.walks.visits[object.index()].edges == 1 {
                reachable.push(object);
                waiting.extend(self.model.edges(object).map(|(_, target)| target));
            }
        }
        reachable
    }

    pub(super) fn is_reachable(&mut self, object: ObjectId) -> Result<bool> {
        let reachable = self.count_edges();
        reachable.iter().for_each(|object| self.walks.visits[object.index()] = Visit::default());
        self.spend(reachable.len() as u64)?;
        Ok(reachable.contains(&object))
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
            walk.waiting.extend(self.model.edges(object).map(|(slot, target)| (at, slot, target)));
            let edges =
                self.walks.visits[object.index()].edges + (walk.waiting.len() - before) as u32;
            self.walks.visits[object.index()] = Visit { edges, handle: Some(handle), borrowed };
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
