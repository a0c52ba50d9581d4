//! A case's classes, numbered so that a superclass comes before its subclasses.

use std::{collections::HashMap, ops::Index, path::Path, sync::OnceLock};

use heapspec_spec::{Class, ClassId, Kind};
use indexmap::IndexMap;

use super::declaration::Declaration;
use crate::{
    LoadError, limits,
    yaml::{Budget, Invalid, Placed, Source, unknown},
};

/// The `classes` of a case, by name.
pub(crate) type Declarations = IndexMap<String, Placed<Declaration>>;

/// The array classes, one for each kind, then the declared ones.
#[derive(Debug)]
pub(crate) struct Classes {
    all: Vec<Class>,
    by_name: HashMap<String, ClassId>,
    /// The positions of each declared class's fields in the order of their names, once it is asked.
    by_field_name: Vec<OnceLock<Box<[u32]>>>,
}

impl Classes {
    pub(crate) fn new(declarations: &Declarations, budget: &mut Budget) -> Result<Self, Invalid> {
        /// What is kept of a class beside its fields, in the budget's terms.
        const CLASS_COST: usize = 4;
        let arrays = Kind::ALL.iter().map(|&kind| Class::array(Self::array(kind), kind));
        let mut all = Vec::with_capacity(Kind::ALL.len() + declarations.len());
        all.extend(arrays);
        let by_field_name = vec![OnceLock::new(); declarations.len()];
        let mut classes = Self { all, by_name: HashMap::new(), by_field_name };
        let mut fields = 0;
        for name in declarations.keys() {
            for (name, Placed(mark, declared)) in classes.undefined_ancestry(name, declarations)? {
                let id = ClassId(classes.all.len() as u32);
                let superclass = declared.extends.as_ref().map(|name| classes.by_name[&name.1]);
                let class = declared.class(id, name, superclass.map(|id| &classes[id]));
                let class = class.map_err(|invalid| invalid.at(*mark))?;
                fields += class.fields.len() + class.statics.len();
                if fields > limits::FIELDS {
                    let limit = limits::FIELDS;
                    return Err(mark.invalid(format_args!("more than the limit of {limit} fields")));
                }
                let copies: usize = class
                    .fields
                    .iter()
                    .chain(&class.statics)
                    .map(|it| 1 + Budget::cost(&it.name))
                    .sum();
                budget.spend(CLASS_COST + copies).map_err(|invalid| invalid.at(*mark))?;
                classes.all.push(class);
                classes.by_name.insert(name.clone(), id);
            }
        }
        Ok(classes)
    }

    /// The class and those of its superclasses that have no number yet, topmost first.
    fn undefined_ancestry<'a>(
        &self,
        name: &String,
        declarations: &'a Declarations,
    ) -> Result<Vec<(&'a String, &'a Placed<Declaration>)>, Invalid> {
        let mut chain = IndexMap::new();
        let mut next = declarations.get_key_value(name);
        while let Some((name, declared)) = next.filter(|(n, _)| !self.by_name.contains_key(*n)) {
            if chain.insert(name, declared).is_some() {
                return Err(declared.0.invalid(format_args!("`{name}` inherits from itself")));
            }
            let Some(Placed(mark, superclass)) = &declared.extends else { break };
            let missing = || unknown("class", superclass, declarations.keys()).at(*mark);
            next = Some(declarations.get_key_value(superclass).ok_or_else(missing)?);
        }
        Ok(chain.into_iter().rev().collect())
    }

    pub(crate) fn array(element: Kind) -> ClassId {
        ClassId(element as u32)
    }

    pub(crate) fn named(&self, name: &str) -> Result<ClassId, Invalid> {
        let names = self.declared().iter().map(|class| &class.name);
        self.by_name.get(name).copied().ok_or_else(|| unknown("class", name, names))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    pub(crate) fn all(&self) -> &[Class] {
        &self.all
    }

    pub(crate) fn declared(&self) -> &[Class] {
        &self.all[Kind::ALL.len()..]
    }

    /// Checks that the class declares a static field.
    pub(crate) fn check_static(&self, class: ClassId, name: &str) -> Result<(), Invalid> {
        let Class { statics, name: class, .. } = &self[class];
        let names = statics.iter().map(|field| &field.name);
        let missing = || unknown(&format!("static field of `{class}`:"), name, names);
        statics.iter().find(|field| field.name == name).map(drop).ok_or_else(missing)
    }

    /// The position of a field. A subclass's own hides an inherited one of the same name.
    pub(crate) fn field(&self, class: ClassId, name: &str) -> Result<u32, Invalid> {
        let fields = &self[class].fields;
        let name_at = |position: &u32| fields[*position as usize].name.as_str();
        let index = class.index().checked_sub(Kind::ALL.len()).map(|it| &self.by_field_name[it]);
        let sorted = index.map_or(&[][..], |index| {
            index.get_or_init(|| {
                let mut positions: Box<_> = (0..fields.len() as u32).rev().collect();
                positions.sort_by_key(name_at);
                positions
            })
        });
        let first = sorted.get(sorted.partition_point(|it| name_at(it) < name));
        let names = fields.iter().map(|field| &field.name);
        let missing = || unknown(&format!("field of `{}`:", self[class].name), name, names);
        first.filter(|it| name_at(it) == name).copied().ok_or_else(missing)
    }
}

impl Index<ClassId> for Classes {
    type Output = Class;

    fn index(&self, id: ClassId) -> &Class {
        &self.all[id.index()]
    }
}

/// The classes in a YAML file: each document's `classes`, or else the document itself.
///
/// A class's position in the result is its number, and the array classes come first.
pub fn load_classes(path: &Path) -> Result<Vec<Class>, LoadError> {
    classes_of(&Source::read(path)?)
}

/// [`load_classes`] for a text, which errors call `file`.
pub fn parse_classes(file: &str, text: &str) -> Result<Vec<Class>, LoadError> {
    classes_of(&Source::new(file, text.as_bytes())?)
}

fn classes_of(source: &Source) -> Result<Vec<Class>, LoadError> {
    let mut all = Declarations::new();
    source.each_document(|document, _| {
        let is_case = document.get("name").is_some_and(|name| !name.text().is_empty());
        let node = document.get("classes").or((!is_case).then_some(&document));
        let declared = node.map(|node| node.read::<Declarations>()).transpose();
        for (name, class) in declared.map_err(|e| source.error(e))?.unwrap_or_default() {
            if !all.get(&name).is_none_or(|other| other.is_same(&class)) {
                let cause = format!("`{name}` is declared differently earlier in the file");
                return Err(source.error(class.0.invalid(cause)));
            }
            all.insert(name, class);
        }
        Ok(())
    })?;
    Classes::new(&all, &mut Budget::default())
        .map(|classes| classes.all)
        .map_err(|invalid| source.error(invalid))
}
