//! What the names in a step stand for: roots, types, slots, indices and values.

use heapspec_spec::{Kind, Weak};

use super::{
    Driver, Result,
    links::Role,
    model::{ObjectId, Root, Shape},
};
use crate::{
    case::{
        classes::Classes,
        words::{Count, Member, Path, Type},
    },
    yaml::{Invalid, number, unknown},
};

impl<'a> Driver<'a> {
    pub(super) fn root(&self, name: &str) -> Result<Root> {
        self.spend_on_text(name)?;
        let found = self.model.roots.get(name).copied();
        Ok(found.ok_or_else(|| unknown("root", name, self.model.roots.keys()))?)
    }

    /// A root whose object has the role of this name.
    pub(super) fn root_of(&self, role: &str, name: &str) -> Result<Root> {
        let root = self.root(name)?;
        if self.model.links.roles.get(&root.object).and_then(Role::name) != Some(role) {
            Err(Invalid::new(format_args!("`{name}` is not a {role}")))?;
        }
        Ok(root)
    }

    /// Takes a root's name away. The handle is the caller's to release.
    pub(super) fn unbind(&mut self, name: &str) -> Result<Root> {
        let root = self.root(name)?;
        if self.thread.as_mut().is_some_and(|thread| !thread.roots.remove(name)) {
            Err(Invalid::new(format_args!("a thread cannot release the shared root `{name}`")))?;
        }
        if self.places.is_pinned(root.handle) {
            Err(Invalid::new(format_args!("`{name}` is pinned at this step")))?;
        }
        self.model.roots.remove(name);
        Ok(root)
    }

    /// Names a root, and releases the one that had the name.
    pub(super) fn bind(&mut self, name: &'a str, root: Root) -> Result {
        self.spend_on_text(name)?;
        if self.model.roots.contains_key(name) {
            let former = self.unbind(name)?;
            self.release(former.handle)?;
        }
        self.model.roots.insert(name, root);
        if let Some(thread) = &mut self.thread {
            thread.roots.insert(name);
        }
        Ok(())
    }

    pub(super) fn bind_or_release(&mut self, name: Option<&'a str>, root: Root) -> Result {
        match name {
            Some(name) => self.bind(name, root),
            None => self.release(root.handle),
        }
    }

    pub(super) fn weak(&self, name: &str) -> Result<(Weak, ObjectId)> {
        self.spend_on_text(name)?;
        let missing = || unknown("weak reference", name, self.model.weak_names.keys());
        let weak = *self.model.weak_names.get(name).ok_or_else(missing)?;
        Ok((weak, self.model.weaks[weak.index()]))
    }

    pub(super) fn count(&self, count: &Count) -> Result<u64> {
        let name = match count {
            Count::Number(number) => return Ok(*number),
            Count::Index(name) => &**name,
        };
        self.spend_on_text(name)?;
        let found = self.position.indices.iter().rfind(|(index, _)| *index == name);
        let names = self.position.indices.iter().map(|(index, _)| format!("${index}"));
        Ok(found.ok_or_else(|| unknown("name", &format!("${name}"), names))?.1)
    }

    pub(super) fn shape(&self, of: &Type) -> Result<Shape> {
        Ok(match of {
            Type::Instance(name) => {
                self.spend_on_text(name)?;
                Shape { class: self.script.classes.named(name)?, length: 0 }
            }
            Type::Array(kind, length) => array(*kind, self.count(length)?)?,
        })
    }

    pub(super) fn slot(&self, path: &Path) -> Result<(Root, u32, Kind)> {
        let root = self.root(&path.root)?;
        let slot = self.member(self.model.object(root.object).shape, &path.member)?;
        Ok((root, slot, self.model.class_of(root.object).kind(slot)))
    }

    pub(super) fn reference_member(&self, root: Root, member: &Member) -> Result<u32> {
        let slot = self.member(self.model.object(root.object).shape, member)?;
        match self.model.class_of(root.object).kind(slot) {
            Kind::Ref => Ok(slot),
            kind => Err(Invalid::new(format_args!("the slot holds a {kind}, not a reference")))?,
        }
    }

    pub(super) fn member(&self, shape: Shape, member: &Member) -> Result<u32> {
        let class = &self.script.classes[shape.class];
        let cause = match (member, class.element) {
            (Member::Field(name), None) => {
                self.spend_on_text(name)?;
                return Ok(self.script.classes.field(class.id, name)?);
            }
            (Member::Field(name), Some(_)) => format!("an array has no field `{name}`"),
            (Member::Element(_), None) => format!("`{}` is not an array", class.name),
            (Member::Element(index), Some(kind)) => match self.count(index)? {
                index if index < shape.length.into() => return Ok(index as u32),
                index => format!("index {index} is out of range for {kind}[{}]", shape.length),
            },
        };
        Err(Invalid::new(cause).into())
    }

    /// The bits of a value. An integer is taken bit for bit, signed or not, for any type.
    pub(super) fn bits(&self, value: &str, kind: Kind) -> Result<u64> {
        self.spend_on_text(value)?;
        let width = kind.width().map_or(0, |bytes| bytes * 8);
        let whole = if value.starts_with('$') {
            Some(self.count(&value.parse()?)?.into())
        } else {
            let number = number::integer(value).or_else(|| match kind {
                Kind::Float => number::real::<f32>(value).map(|real| real.to_bits().into()),
                Kind::Double => number::real::<f64>(value).map(|real| real.to_bits().into()),
                _ => number::whole(value),
            });
            number.or_else(|| number::boolean(value).map(i128::from))
        };
        let range = if kind == Kind::Boolean { 0..2 } else { -(1 << width >> 1)..1 << width };
        let fitting = whole.filter(|whole| range.contains(whole));
        let whole =
            fitting.ok_or_else(|| Invalid::new(format_args!("`{value}` is not a {kind}")))?;
        Ok((whole & ((1 << width) - 1)) as u64)
    }
}

pub(super) fn array(element: Kind, length: u64) -> Result<Shape> {
    const LONGEST: u64 = i32::MAX as u64;
    if length > LONGEST {
        Err(Invalid::new(format_args!("an array cannot have more than {LONGEST} elements")))?;
    }
    Ok(Shape { class: Classes::array(element), length: length as u32 })
}
