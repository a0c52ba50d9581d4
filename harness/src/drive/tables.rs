//! The steps on tables of ephemerons and on arrays of weak slots.

use std::collections::BTreeMap;

use heapspec_spec::{Handle, Kind, protocol::Request};

use super::{
    Driver, Result,
    check::Check,
    links::{Link, Role},
    model::{ObjectId, Root},
    names,
    sample::Coverage,
};
use crate::{case::words::Member, yaml::Invalid};

impl<'a> Driver<'a> {
    /// Allocates an object that has no slots.
    pub(super) fn new_opaque(
        &mut self,
        role: Role,
        request: impl FnOnce(Handle) -> Request,
    ) -> Result<Root> {
        let into = self.handles.take();
        self.before_allocation()?;
        self.send(request(into), Check::Allocated)?;
        let root = self.adopt(names::array(Kind::Byte, 0)?, into, Coverage::None)?;
        self.model.links.roles.insert(root.object, role);
        Ok(root)
    }

    /// Roots the target that the model says a link has.
    pub(super) fn follow_link(&mut self, from: Root, link: Link, target: ObjectId) -> Result<Root> {
        let into = self.handles.take();
        self.send(link.request(from.handle, into), Check::Link(from.object, link, true))?;
        Ok(self.handles.fill(into, target))
    }

    pub(super) fn check_null_link(&mut self, from: Root, link: Link) -> Result {
        self.in_vain(|driver, into| {
            driver.send(link.request(from.handle, into), Check::Link(from.object, link, false))
        })
    }

    pub(super) fn new_table(&mut self, name: &'a str) -> Result {
        let table = self.new_opaque(Role::Table, |into| Request::NewTable { into })?;
        self.bind(name, table)
    }

    pub(super) fn associate(&mut self, table: &str, key: &str, value: Option<&str>) -> Result {
        let (table, key) = (self.root_of("table", table)?, self.root(key)?);
        let value = value.map(|name| self.root(name)).transpose()?;
        self.model.links.associate(table.object, key.object, value.map(|it| it.object));
        self.walks.is_due = true;
        let value = value.map(|it| it.handle);
        self.send(Request::Associate { table: table.handle, key: key.handle, value }, Check::Done)
    }

    pub(super) fn lookup(&mut self, table: &str, key: &str, name: Option<&'a str>) -> Result {
        let (table, key) = (self.root_of("table", table)?, self.root(key)?);
        let link = Link::Value(key.handle);
        match (self.model.links.value(table.object, key.object), name) {
            (Some(value), _) => {
                let value = self.follow_link(table, link, value)?;
                self.bind_or_release(name, value)
            }
            (None, None) => self.check_null_link(table, link),
            (None, Some(_)) => Err(Invalid::new("the key has no value at this step").into()),
        }
    }

    pub(super) fn new_weak_array(&mut self, length: u64, name: &'a str) -> Result {
        let length = names::array(Kind::Ref, length)?.length;
        let role = Role::WeakArray { length, targets: BTreeMap::new() };
        let array = self.new_opaque(role, |into| Request::NewWeakArray { into, length })?;
        for index in (0..length).take(1).chain(length.checked_sub(1)) {
            self.check_null_link(array, Link::WeakSlot(index))?;
        }
        self.bind(name, array)
    }

    /// The link that a member names, if its object has links and no slots.
    pub(super) fn link(&self, holder: Root, member: &Member) -> Result<Option<Link>> {
        let role = self.model.links.roles.get(&holder.object);
        let Some((role, name)) = role.and_then(|role| Some((role, role.name()?))) else {
            return Ok(None);
        };
        let cause = match (role, member) {
            _ if self.thread.is_some() => format!("a thread cannot use a {name}"),
            (&Role::WeakArray { length, .. }, Member::Element(index)) => match self.count(index)? {
                index if index < length.into() => return Ok(Some(Link::WeakSlot(index as u32))),
                index => format!("index {index} is out of range for {length} weak slots"),
            },
            (Role::Mirror { .. }, Member::Field(field)) => match &**field {
                "static" => return Ok(Some(Link::Static)),
                "loader" => return Ok(Some(Link::Loader)),
                _ => "a mirror has only `static` and `loader`".into(),
            },
            _ => format!("a {name} has no such member"),
        };
        Err(Invalid::new(cause).into())
    }

    pub(super) fn set_link(&mut self, holder: Root, link: Link, to: Option<Root>) -> Result {
        let (object, target) = (to.map(|it| it.object), to.map(|it| it.handle));
        let request = match (self.model.links.roles.get_mut(&holder.object), link) {
            (Some(Role::WeakArray { targets, .. }), Link::WeakSlot(index)) => {
                targets.remove(&index);
                targets.extend(object.map(|object| (index, object)));
                Request::StoreWeak { array: holder.handle, index, target }
            }
            (Some(Role::Mirror { target: held, .. }), Link::Static) => {
                *held = object;
                Request::SetStatic { mirror: holder.handle, target }
            }
            _ => Err(Invalid::new("a class cannot be given another loader"))?,
        };
        self.walks.is_due = true;
        self.send(request, Check::Done)?;
        if to.is_none() { self.check_null_link(holder, link) } else { Ok(()) }
    }

    /// Roots a link's target, if it has one that is reachable.
    pub(super) fn get_link(&mut self, holder: Root, link: Link) -> Result<Option<Root>> {
        let target = match (self.model.links.roles.get(&holder.object), link) {
            (Some(Role::WeakArray { targets, .. }), Link::WeakSlot(index)) => {
                match targets.get(&index).copied() {
                    Some(target) if self.is_reachable(target)? => Some(target),
                    _ => None,
                }
            }
            (Some(&Role::Mirror { target, .. }), Link::Static) => target,
            (Some(&Role::Mirror { loader, .. }), _) => Some(loader),
            _ => None,
        };
        target.map(|target| self.follow_link(holder, link, target)).transpose()
    }

    /// How many of the slots that steps have set are null. The others' targets must be intact.
    pub(super) fn cleared_slots(&mut self, array: &str) -> Result<u64> {
        let (array, mut cleared) = (self.root_of("weak array", array)?, 0);
        for (index, target) in Vec::from_iter(self.model.links.weak(array.object)) {
            cleared += u64::from(!self.has_weak_target(array, index, target)?);
        }
        Ok(cleared)
    }

    pub(super) fn has_weak_target(
        &mut self,
        array: Root,
        index: u32,
        target: ObjectId,
    ) -> Result<bool> {
        let into = self.handles.take();
        let is_kept = self.ask_whether(Link::WeakSlot(index).request(array.handle, into))?;
        if is_kept {
            let target = self.handles.fill(into, target);
            self.verify_contents(target)?;
        }
        self.release(into).map(|()| is_kept)
    }
}
