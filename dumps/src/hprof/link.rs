//! Turns the ids of a finished census into names and positions, and checks that they agree.

use std::collections::{BTreeMap, HashMap};

use heapspec_spec::{Bytes, Kind};

use super::census::{ArrayCount, Census, ClassRecord};
use super::input::Id;
use super::symbols::Symbols;
use super::{Arrays, Class, Dump, Fault, Field, limits};
use crate::{Error, names};

pub(super) fn link(census: Census, word: Bytes) -> Result<Dump, Error> {
    let Census { symbols, names, classes: mut records, .. } = census;
    let mut linker = Linker { symbols: symbols.sorted(), names, word, ..Linker::default() };
    while let Some((id, record)) = records.pop_first() {
        let mut lineage = vec![(id, record)];
        while let Some(next) = lineage.last().and_then(|it| records.remove_entry(&it.1.superclass))
        {
            lineage.push(next);
        }
        for (id, record) in lineage.iter().rev() {
            linker.add(*id, record).map_err(at(record.offset))?;
        }
    }

    for instances in census.instances {
        let Linked { position, length, .. } =
            linker.linked(instances.class).map_err(at(instances.offset))?;
        let class = &mut linker.classes[position];
        if length != u64::from(instances.length) {
            let (name, found) = (&class.name, instances.length);
            let cause = format!("an object has {found} bytes, and the fields of {name} {length}");
            return Err(at(instances.offset)(cause));
        }
        class.instances = instances.count;
        // A class's id is the address of its mirror, which is not dumped in its place.
        class.spacing = instances.closest.map(|(distance, address)| {
            let mirror = linker.linked.range(address + 1..address + distance).next();
            Bytes(mirror.map_or(distance, |(mirror, _)| mirror - address))
        });
    }

    let mut arrays = Vec::new();
    let mut add = |name, element, ArrayCount { lengths, is_cut, .. }| {
        arrays.push(Arrays { name, element, lengths, is_cut });
    };
    for (&element, count) in Kind::ALL.iter().zip(census.primitive_arrays) {
        add(names::from_source(&format!("{element}[]")), element, count);
    }
    for (class, count) in census.object_arrays {
        add(linker.class_name(class).map_err(at(count.offset))?, Kind::Ref, count);
    }
    let (stacks, fillers) = (census.stacks, census.fillers);
    Ok(Dump { classes: linker.classes, arrays, stacks, fillers })
}

fn at(offset: u64) -> impl Fn(Fault) -> Error {
    move |cause| Error::Dump { offset, cause }
}

#[derive(Default)]
struct Linker {
    symbols: Symbols,
    names: HashMap<Id, Id>,
    word: Bytes,
    classes: Vec<Class>,
    linked: BTreeMap<Id, Linked>,
    name_bytes: usize,
}

#[derive(Clone, Copy)]
struct Linked {
    position: usize,
    /// The bytes that an instance's fields take in the dump, inherited ones included.
    length: u64,
    superclasses: usize,
}

impl Linker {
    /// Adds a class whose superclass has been added.
    fn add(&mut self, id: Id, record: &ClassRecord) -> Result<(), Fault> {
        let superclass = (record.superclass != 0).then(|| self.linked(record.superclass));
        let superclass = superclass.transpose().map_err(|_| {
            format!("the superclass {:#x} is missing, or extends itself", record.superclass)
        })?;
        let superclasses = superclass.map_or(0, |it| it.superclasses + 1);
        limits::SUPERCLASSES.check(superclasses)?;
        let widths = record.fields.iter().map(|it| it.1.width().map_or(self.word.0, u64::from));
        let length = superclass.map_or(0, |it| it.length) + widths.sum::<u64>();
        self.linked.insert(id, Linked { position: self.classes.len(), length, superclasses });

        // HotSpot lists as statics what else a class keeps alive, such as `<resolved_references>`.
        // JDK 8 forgets the brackets of one.
        let mut statics = self.fields(&record.statics)?;
        statics.retain(|field| !field.name.starts_with('<') && field.name != "init_lock");
        let class = Class {
            name: self.class_name(id)?,
            superclass: superclass.map(|it| it.position),
            is_boot: record.loader == 0,
            fields: self.fields(&record.fields)?,
            statics,
            instances: 0,
            spacing: None,
        };
        self.classes.push(class);
        Ok(())
    }

    fn linked(&self, class: Id) -> Result<Linked, Fault> {
        self.linked.get(&class).copied().ok_or_else(|| format!("there is no class {class:#x}"))
    }

    fn class_name(&mut self, class: Id) -> Result<String, Fault> {
        let symbol = self.names.get(&class).ok_or_else(|| format!("class {class:#x} has no name"));
        Ok(names::from_internal(&self.text(*symbol?)?))
    }

    fn fields(&mut self, fields: &[(Id, Kind)]) -> Result<Vec<Field>, Fault> {
        fields.iter().map(|&(name, kind)| Ok(Field { name: self.text(name)?, kind })).collect()
    }

    fn text(&mut self, symbol: Id) -> Result<String, Fault> {
        let text =
            self.symbols.get(symbol).ok_or_else(|| format!("there is no symbol {symbol:#x}"))?;
        self.name_bytes += text.len();
        limits::NAME_BYTES.check(self.name_bytes).map(|()| text.into_owned())
    }
}
