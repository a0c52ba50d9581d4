//! What each step means.

use heapspec_spec::{Gc, Kind, Weak, protocol::Request};

use super::{At, Driver, Result, check::Check, model::Root, sample::Coverage};
use crate::{
    case::{
        step::{Name, Stage, Step},
        words::{Path, Type},
    },
    yaml::{Invalid, Placed},
};

impl<'a> Driver<'a> {
    pub(super) fn take(&mut self, Placed(mark, step): &'a Placed<Step>) -> Result {
        let (outer, here) = (self.position.at, At { mark: *mark, ..self.position.at });
        self.position.at = here;
        self.spend(1).and_then(|()| self.perform(step)).map_err(|halt| halt.at(here))?;
        self.position.at = outer;
        Ok(())
    }

    fn perform(&mut self, step: &'a Step) -> Result {
        match step {
            Step::Expect { .. }
            | Step::Upgrade { .. }
            | Step::Fill(_)
            | Step::Threads(_)
            | Step::Cycle { .. }
            | Step::Gc { gc: Gc::Cycle }
                if self.thread.is_some() =>
            {
                Err(Invalid::new("this step cannot stand inside `threads`").into())
            }
            Step::New { new, exhausted: true, .. } => self.exhaust(self.shape(new)?),
            Step::New { new, r#as, every_slot, .. } => {
                let coverage = if *every_slot { Coverage::EverySlot } else { Coverage::Sample };
                self.new_object(new, r#as.as_ref(), coverage)
            }
            Step::Set { set, to } => self.set(set, to.as_deref()),
            Step::Get { get, r#as, if_set } => {
                let ((holder, slot, _), into) = (self.slot(get)?, self.handles.take());
                match self.load(holder, slot, into)? {
                    Some(root) => self.bind(r#as, root),
                    None if *if_set => self.release(into),
                    None => Err(Invalid::new("the slot holds no object at this step").into()),
                }
            }
            Step::Move { r#move, to } => self.assign(to, r#move),
            Step::Copy { copy, to, count } => self.copy(to, copy, self.count(count)?),
            Step::Cycle { cycle, times } => {
                let times = times.as_ref().map_or(Ok(1), |times| self.count(times))?;
                (0..times).try_for_each(|_| self.cycle(*cycle))
            }
            Step::Gc { gc: Gc::Cycle } => {
                self.cycle(Stage::Begin).and_then(|()| self.cycle(Stage::Finish))
            }
            Step::Rename { rename, r#as } => {
                let root = self.unbind(rename)?;
                self.bind(r#as, root)
            }
            Step::Drop { drop } => drop.iter().try_for_each(|name| {
                let root = self.unbind(name)?;
                self.release(root.handle)
            }),
            Step::Gc { gc } => {
                self.walks.is_due = true;
                self.send(Request::Collect { kind: *gc }, Check::Done)?;
                self.walk()
            }
            Step::Hash { hash } => {
                let Root { object, handle } = self.root(hash)?;
                if self.heap.is_some() {
                    self.model.hashed.insert(object);
                }
                self.send(Request::Hash { object: handle }, Check::Hash(object))
            }
            Step::Weak { weak, r#as } => {
                let (root, into) = (self.root(weak)?, Weak(self.model.weaks.len() as u32));
                self.spend_on_text(r#as)?;
                self.model.weaks.push(root.object);
                self.model.weak_names.insert(r#as, into);
                self.walks.is_due = true;
                self.send(Request::Weaken { object: root.handle, into }, Check::Done)
            }
            Step::Upgrade { upgrade, r#as, into } => match (r#as, into) {
                (Some(root), None) => self.upgrade(upgrade, root),
                (None, Some(slot)) => self.revive(upgrade, slot),
                _ => Err(Invalid::new("`upgrade` takes either `as` or `into`").into()),
            },
            Step::Expect { expect } => self.expect(expect),
            Step::Repeat(_) => self.repeat(step),
            Step::Threads(threads) => self.threads(step, threads),
            Step::List(list) => self.list(list),
            Step::Tree(tree) => self.tree(tree),
            Step::Graph(graph) => self.graph(graph),
            Step::Churn(churn) => self.churn(churn),
            Step::Fill(fill) => self.fill(fill),
        }
    }

    fn new_object(&mut self, of: &Type, name: Option<&'a Name>, coverage: Coverage) -> Result {
        let into = self.handles.take();
        let root = self.allocate(self.shape(of)?, into, coverage)?;
        match name {
            Some(name) => self.bind(name, root),
            None => self.release(into),
        }
    }

    fn set(&mut self, path: &Path, value: Option<&str>) -> Result {
        match self.slot(path)? {
            (root, slot, Kind::Ref) => {
                let target = value.map(|name| self.root(name)).transpose()?;
                self.store(root, slot, target)
            }
            (root, slot, kind) => self.write(root, slot, self.bits(value.unwrap_or("null"), kind)?),
        }
    }

    fn upgrade(&mut self, name: &str, root: &'a str) -> Result {
        let (weak, object) = self.weak(name)?;
        let (before, is_reachable) = (self.walks.followed, self.is_reachable(object)?);
        self.spend_time(self.walks.followed - before)?;
        if !is_reachable {
            Err(Invalid::new(format_args!("the target of `{name}` is unreachable at this step")))?;
        }
        let handle = self.handles.take();
        self.send(Request::Upgrade { weak, into: handle }, Check::Kept(object))?;
        let upgraded = self.handles.fill(handle, object);
        self.bind(root, upgraded)
    }
}
