//! What each step means.

use heapspec_spec::{Bytes, Gc, Kind, protocol::Request};

use super::{At, Driver, Result, check::Check, model::Root, sample::Coverage};
use crate::{
    case::{
        step::{Runnable, Stage, Step},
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
            _ if self.thread.is_some() && !step.suits_a_thread() => {
                Err(Invalid::new("this step cannot stand inside `threads`").into())
            }
            Step::New { new, exhausted: true, .. } => self.exhaust(self.shape(new)?),
            Step::New { new, r#as, every_slot, .. } => {
                let coverage = if *every_slot { Coverage::EverySlot } else { Coverage::Sample };
                self.new_object(new, r#as.as_deref(), coverage)
            }
            Step::Set { set, to } => self.set(set, to.as_deref()),
            Step::Get { get, r#as, if_set } => match self.get(get)? {
                Some(root) => self.bind(r#as, root),
                None if *if_set => Ok(()),
                None => Err(Invalid::new("the slot holds no object at this step").into()),
            },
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
            Step::Weak { weak, r#as } => self.weaken(weak, None, Some(r#as)),
            Step::Upgrade { upgrade, at, r#as, into } => match (r#as, into, at) {
                (Some(root), None, None) => self.upgrade(upgrade, root),
                (None, Some(slot), None) => self.revive(upgrade, slot),
                (None, Some(slot), Some(at)) => self.revive_slot(upgrade, self.count(at)?, slot),
                (Some(_), None, Some(_)) => Err(Invalid::new("`at` goes with `into`").into()),
                _ => Err(Invalid::new("`upgrade` takes either `as` or `into`").into()),
            },
            Step::NewWeakArray { new_weak_array, r#as } => {
                self.new_weak_array(self.count(new_weak_array)?, r#as)
            }
            Step::Refer { refer, kind, r#as } => self.weaken(refer, Some(*kind), r#as.as_deref()),
            Step::Wait { wait } => self.wait(self.count(wait)?),
            Step::Finalize { finalize, r#as } => self.finalize(finalize, r#as.as_deref()),
            Step::Run { run: Runnable::Finalizers, into } => self.run_finalizers(into.as_deref()),
            Step::NewTable { new_table } => self.new_table(new_table),
            Step::Associate { associate, key, to } => self.associate(associate, key, to.as_deref()),
            Step::Lookup { lookup, key, r#as } => self.lookup(lookup, key, r#as.as_deref()),
            Step::Address { address } => self.note_address(self.root(address)?).map(drop),
            Step::Pin { pin } => self.pin(pin),
            Step::Unpin { unpin } => self.unpin(unpin),
            Step::NewLoader { new_loader } => self.new_loader(new_loader),
            Step::Load { load, by, r#as, metadata, exhausted } => {
                let metadata = metadata.map_or(Bytes::ZERO, |size| size.0);
                let mirror = self.load_class((load, by), metadata, *exhausted)?;
                mirror.map_or(Ok(()), |mirror| self.bind_or_release(r#as.as_deref(), mirror))
            }
            Step::Find { find, r#in, r#as } => {
                self.find_class(find, r#in).and_then(|it| self.bind(r#as, it))
            }
            Step::Instantiate { instantiate, r#as } => {
                self.instantiate(instantiate).and_then(|it| self.bind(r#as, it))
            }
            Step::ClassOf { class_of, r#as } => {
                self.class_of(class_of).and_then(|it| self.bind(r#as, it))
            }
            Step::Intern { intern, number, r#as } => {
                let number = number.as_ref().map(|it| self.count(it)).transpose()?;
                let string =
                    self.intern(number.map_or(intern.to_string(), |it| format!("{intern}{it}")))?;
                self.bind(r#as, string)
            }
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

    fn new_object(&mut self, of: &Type, name: Option<&'a str>, coverage: Coverage) -> Result {
        let into = self.handles.take();
        let root = self.allocate(self.shape(of)?, into, coverage)?;
        self.bind_or_release(name, root)
    }

    fn set(&mut self, path: &Path, value: Option<&str>) -> Result {
        let holder = self.root(&path.root)?;
        if let Some(link) = self.link(holder, &path.member)? {
            return self.set_link(holder, link, value.map(|name| self.root(name)).transpose()?);
        }
        match self.slot(path)? {
            (root, slot, Kind::Ref) => {
                let target = value.map(|name| self.root(name)).transpose()?;
                self.store(root, slot, target)
            }
            (root, slot, kind) => self.write(root, slot, self.bits(value.unwrap_or("null"), kind)?),
        }
    }

    fn get(&mut self, path: &Path) -> Result<Option<Root>> {
        let holder = self.root(&path.root)?;
        if let Some(link) = self.link(holder, &path.member)? {
            return self.get_link(holder, link);
        }
        let ((_, slot, _), into) = (self.slot(path)?, self.handles.take());
        let target = self.load(holder, slot, into)?;
        if target.is_none() {
            self.release(into)?;
        }
        Ok(target)
    }
}
