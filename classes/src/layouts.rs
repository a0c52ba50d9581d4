//! A library's classes laid out for one profile and set of flags, each class once.

use std::{
    collections::{HashMap, HashSet},
    iter,
    ops::Index,
    sync::Arc,
};

use heapspec_reference::layout::{ClassLayout, DataModel, Declared, DeclaredField, FieldLayout};
use heapspec_spec::{Bytes, Kind, Profile};

use crate::{Category, Contended, ContendedPackage, Declaration, Error, Library, OBJECT, Written};

/// Lays out classes, and remembers them for their subclasses.
pub struct Layouts<'a> {
    library: &'a Library,
    profile: Profile,
    model: DataModel,
    all: Vec<Layout>,
    known: HashMap<Key, Result<LayoutId, Arc<Error>>>,
    /// What `known` has taken of the library's budget.
    memory: u64,
}

/// About how many bytes a class takes here, apart from its name and its fields.
const MEMORY_PER_CLASS: usize = 500;
/// About how many bytes of JSON a field or a header takes, apart from names.
const TEXT_PER_PART: usize = 200;

impl Drop for Layouts<'_> {
    fn drop(&mut self) {
        self.library.layouts.refund(self.memory);
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Written(Written),
    Compiled(String),
}

/// A class among some [`Layouts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LayoutId(usize);

/// One class, laid out.
#[derive(Debug)]
pub struct Layout {
    declaration: Arc<Declaration>,
    class: ClassLayout,
    /// The bytes of the header and of all instance fields.
    used: Bytes,
    /// The nearest superclass that has instance fields of its own.
    base: Option<LayoutId>,
    /// The bytes that it takes to write out the instance fields, and the header.
    text_size: usize,
}

/// A field in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its type.
    pub kind: Kind,
    /// Its distance from the start of the object.
    pub offset: Bytes,
    /// Its width.
    pub width: Bytes,
    /// The class that it belongs to.
    pub owner: LayoutId,
    /// Whether the JVM added it for its own use, so that reflection does not show it.
    pub is_injected: bool,
}

/// A class's `java.lang.Class` object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mirror<'a> {
    /// The whole object.
    pub size: Bytes,
    /// Where the fields of `java.lang.Class` end, and the static ones start.
    pub start: Bytes,
    /// The class's static fields, in the order of their declaration.
    pub fields: Vec<Placed<'a>>,
}

impl<'a> Layouts<'a> {
    /// No layouts yet.
    pub fn new(library: &'a Library, profile: Profile, model: DataModel) -> Self {
        Self { library, profile, model, all: Vec::new(), known: HashMap::new(), memory: 0 }
    }

    /// Lays out the library's class of this binary name.
    pub fn find(&mut self, name: &str) -> Result<LayoutId, Error> {
        self.resolve(self.key(name, None))
    }

    /// Lays out a class that was declared to the library.
    pub fn written(&mut self, class: Written) -> Result<LayoutId, Error> {
        self.resolve(Key::Written(class))
    }

    fn key(&self, name: &str, user: Option<Written>) -> Key {
        self.library
            .written(name, user)
            .map_or_else(|| Key::Compiled(name.to_owned()), Key::Written)
    }

    /// Climbs to a class that is settled, and lays out the others on the way back down.
    fn resolve(&mut self, key: Key) -> Result<LayoutId, Error> {
        let (mut chain, mut seen, mut next) = (Vec::new(), HashSet::new(), key);
        let mut superclass = loop {
            if let Some(known) = self.known.get(&next) {
                break known.clone().map(Some);
            }
            let class = match self.declaration(&next) {
                Ok(class) => class,
                Err(error) => break Err(Arc::new(error)),
            };
            self.spend(class.name.len() + class.fields.len() * size_of::<FieldLayout>())?;
            // The first class need not be noted: a cycle through it is caught one turn later.
            if !chain.is_empty() && !seen.insert(next.clone()) {
                break Err(Arc::new(Error::Cycle { class: class.name.clone() }));
            }
            let above =
                class.superclass.as_deref().filter(|name| *name != OBJECT).map(|name| match next {
                    Key::Written(user) => self.key(name, Some(user)),
                    Key::Compiled(_) => self.key(name, None),
                });
            chain.push((next, class));
            let Some(above) = above else { break Ok(None) };
            next = above;
        };
        for (key, class) in chain.into_iter().rev() {
            let id = superclass.map(|superclass| self.define(class, superclass));
            self.known.insert(key, id.clone());
            superclass = id.map(Some);
        }
        match superclass.map_err(Arc::unwrap_or_clone) {
            Ok(id) => Ok(id.expect("the class was known, or is the last to have been laid out")),
            // The caller may keep the error, as it would a layout.
            Err(error) => self.spend(error.to_string().len()).and(Err(error)),
        }
    }

    /// Counts a class that takes `bytes` more than the least.
    fn spend(&mut self, bytes: usize) -> Result<(), Error> {
        let bytes = (MEMORY_PER_CLASS + bytes) as u64;
        self.memory += bytes;
        self.library.layouts.spend(bytes).map_err(Error::TooMany)
    }

    fn declaration(&self, key: &Key) -> Result<Arc<Declaration>, Error> {
        match key {
            Key::Written(class) => Ok(self.library.declaration(*class).clone()),
            Key::Compiled(name) => {
                let class = self.library.find_compiled(name, self.profile)?;
                class.ok_or_else(|| Error::Missing { class: name.clone() })
            }
        }
    }

    /// Lays out a class under `superclass`, whatever superclass it names.
    pub fn define(
        &mut self,
        declaration: Arc<Declaration>,
        superclass: Option<LayoutId>,
    ) -> LayoutId {
        let above = superclass.map(|id| &self[id]);
        let class = self.model.class(above.map(|it| &it.class), &self.declared(&declaration));
        let has_fields = |layout: &Layout| {
            layout.base.map_or(self.model.header(), |it| self[it].used) < layout.used
        };
        let base =
            if above.is_some_and(has_fields) { superclass } else { above.and_then(|it| it.base) };
        let used = above.map_or(self.model.header(), |above| above.used);
        let text_size = above.map_or(3 * TEXT_PER_PART, |above| above.text_size);
        let id = LayoutId(self.all.len());
        let mut layout = Layout { declaration, class, used, base, text_size };
        layout.used = used + layout.own(id, false).map(|field| field.width).sum();
        layout.text_size += layout.own_text_size(false);
        self.all.push(layout);
        id
    }

    /// The class as this release reads it.
    fn declared<'b>(&self, class: &'b Declaration) -> Declared<'b> {
        let group = |contended: Option<Contended>| {
            let Contended { package, group } = contended?;
            let heeded = ContendedPackage::of(self.model.contended_annotation()?)?;
            [heeded, ContendedPackage::Either].contains(&package).then_some(group)
        };
        let mut declared = Declared::default();
        declared.name = &class.name;
        declared.loader = class.loader;
        declared.is_abstract = class.category != Category::Concrete;
        declared.is_contended = group(class.contended).is_some();
        declared.fields.extend(class.fields.iter().map(|field| {
            let mut declared = DeclaredField::new(&field.name, field.kind);
            (declared.is_static, declared.contended) = (field.is_static, group(field.contended));
            declared
        }));
        declared
    }

    /// An instance's fields in the order of their declaration, inherited ones first.
    pub fn fields(&self, id: LayoutId) -> Vec<Placed<'_>> {
        let lineage: Vec<_> = iter::successors(Some(id), |&id| self[id].base).collect();
        lineage.into_iter().rev().flat_map(|owner| self[owner].own(owner, false)).collect()
    }

    /// The class's mirror. It needs `java.lang.Class`, which it lays out if that is still to do.
    pub fn mirror(&mut self, id: LayoutId) -> Result<Mirror<'_>, Error> {
        let java_lang_class = self.find("java.lang.Class")?;
        Ok(self.mirror_with(java_lang_class, id))
    }

    /// The class's mirror, given the layout of `java.lang.Class`.
    pub fn mirror_with(&self, java_lang_class: LayoutId, id: LayoutId) -> Mirror<'_> {
        let start = self[java_lang_class].size();
        let fields = self[id].own(id, true).map(|it| Placed { offset: start + it.offset, ..it });
        let size = start + self.model.statics_size(&self[id].class);
        Mirror { size, start, fields: fields.collect() }
    }
}

impl Index<LayoutId> for Layouts<'_> {
    type Output = Layout;

    fn index(&self, id: LayoutId) -> &Layout {
        &self.all[id.0]
    }
}

impl Layout {
    /// What was laid out.
    pub fn declaration(&self) -> &Arc<Declaration> {
        &self.declaration
    }

    /// The size of an instance.
    pub fn size(&self) -> Bytes {
        self.class.size()
    }

    /// The bytes of an instance that are gaps or padding.
    pub fn unused(&self) -> Bytes {
        self.size() - self.used
    }

    /// Roughly how many bytes it takes to write out all of its fields, inherited and static ones too.
    pub fn text_size(&self) -> Bytes {
        Bytes((self.text_size + self.own_text_size(true)) as u64)
    }

    fn own_text_size(&self, statics: bool) -> usize {
        let fields = self.declaration.fields.iter().filter(|field| field.is_static == statics);
        fields.map(|field| TEXT_PER_PART + self.declaration.name.len() + field.name.len()).sum()
    }

    /// The class's own static fields, or its own instance fields.
    fn own(&self, owner: LayoutId, statics: bool) -> impl Iterator<Item = Placed<'_>> {
        let declared = self.declaration.fields.iter().zip(self.class.declared());
        let declared =
            declared.map(|(field, layout)| (&*field.name, field.is_static, false, *layout));
        let added =
            self.class.added().iter().map(|it| (it.name, it.is_static, it.is_injected, it.layout));
        declared.chain(added).filter(move |&(_, is_static, ..)| is_static == statics).map(
            move |(name, _, is_injected, FieldLayout { kind, offset, width, .. })| Placed {
                name,
                kind,
                offset,
                width,
                owner,
                is_injected,
            },
        )
    }
}
