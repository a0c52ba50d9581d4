//! The steps on weak references, and on Java's reference objects.

use std::{collections::HashSet, thread, time::Duration};

use heapspec_spec::{ReferenceKind, Weak, protocol::Request};

use super::{Driver, Halt, Result, check::Check};
use crate::{Fault, limits, yaml::Invalid};

impl<'a> Driver<'a> {
    /// Makes a weak root, or a reference object of some `kind`.
    pub(super) fn weaken(
        &mut self,
        root: &str,
        kind: Option<ReferenceKind>,
        name: Option<&'a str>,
    ) -> Result {
        let (root, into) = (self.root(root)?, Weak(self.model.weaks.len() as u32));
        self.spend_on_text(name.unwrap_or_default())?;
        self.model.weaks.push(root.object);
        self.model.weak_names.extend(name.map(|name| (name, into)));
        self.walks.is_due = true;
        let Some(kind) = kind else {
            return self.send(Request::Weaken { object: root.handle, into }, Check::Done);
        };
        self.model.references.insert(into, kind);
        self.send(Request::Refer { object: root.handle, kind, into }, Check::Done)
    }

    pub(super) fn upgrade(&mut self, name: &str, root: &'a str) -> Result {
        let (weak, object) = self.weak(name)?;
        let (before, is_reachable) = (self.walks.followed, self.is_reachable(object)?);
        self.spend_time(self.walks.followed - before)?;
        if !is_reachable {
            Err(Invalid::new(format_args!("the target of `{name}` is unreachable at this step")))?;
        } else if self.model.references.get(&weak) == Some(&ReferenceKind::Phantom) {
            Err(Invalid::new("a phantom reference never gives its target"))?;
        }
        let handle = self.handles.take();
        self.send(Request::Upgrade { weak, into: handle }, Check::Kept(object))?;
        let upgraded = self.handles.fill(handle, object);
        self.bind(root, upgraded)
    }

    /// Whether a weak reference still has its target, which must then be intact. A reference object
    /// is only looked at, since using a soft one prolongs its life.
    pub(super) fn is_kept(&mut self, weak: Weak) -> Result<bool> {
        if self.is_in_cycle || self.model.references.contains_key(&weak) {
            return Ok(!self.ask_whether(Request::Cleared { weak })?);
        }
        let (into, target) = (self.handles.take(), self.model.weaks[weak.index()]);
        let kept = self.ask_whether(Request::Upgrade { weak, into })?;
        if kept {
            let target = self.handles.fill(into, target);
            self.verify_contents(target)?;
        } else {
            self.in_vain(|it, into| {
                it.send(Request::Upgrade { weak, into }, Check::Cleared(target))
            })?;
        }
        self.release(into)?;
        Ok(kept)
    }

    /// How much garbage the heap still shows: by weak references, by the weak slots of rooted arrays,
    /// and by finalizers that have not run.
    pub(super) fn lingering(&mut self) -> Result<usize> {
        let reachable: HashSet<_> = self.reachable()?.into_iter().collect();
        let mut count = self.finalizers.waiting().filter(|it| !reachable.contains(it)).count();
        for (weak, target) in (0..).map(Weak).zip(self.model.weaks.clone()) {
            count += usize::from(!reachable.contains(&target) && self.is_kept(weak)?);
        }
        for array in Vec::from_iter(self.model.roots.values().copied()) {
            for (index, target) in Vec::from_iter(self.model.links.weak(array.object)) {
                count += usize::from(
                    !reachable.contains(&target) && self.has_weak_target(array, index, target)?,
                );
            }
        }
        Ok(count)
    }

    /// Empties the heap's queue into the model's.
    pub(super) fn take_enqueued(&mut self) -> Result {
        while let Some(weak) = self.ask_next(Request::Enqueued {})?.map(Weak) {
            if !self.model.references.contains_key(&weak) || !self.model.enqueued.insert(weak) {
                let message = format!("reference {} is enqueued twice, or was never made", weak.0);
                return Err(Halt::failed(Fault::Integrity, message));
            }
        }
        Ok(())
    }

    pub(super) fn wait(&mut self, milliseconds: u64) -> Result {
        self.waited = self.waited.saturating_add(milliseconds);
        if self.waited > limits::WAITING {
            let limit = limits::WAITING;
            Err(Invalid::new(format_args!(
                "the case waits for more than the limit of {limit} ms"
            )))?;
        }
        self.catch_up()?;
        if self.heap.is_some() {
            thread::sleep(Duration::from_millis(milliseconds));
        }
        Ok(())
    }
}
