//! The table in which the VM publishes its C++ fields for debuggers.
//!
//! Fields move between classes from one release to the next, so each look-up takes all the names
//! that a field has had.

use std::{collections::HashMap, iter};

use heapspec_spec::Result;

use super::{Address, Library, lacks};

/// A class and one of its fields.
type Name<'a> = (&'a str, &'a str);

pub(crate) struct Structs {
    /// The offset of each instance field, and the address of each static one.
    fields: HashMap<Name<'static>, usize>,
    sizes: HashMap<&'static str, usize>,
}

impl Structs {
    pub(crate) fn read(library: &Library) -> Result<Self> {
        let columns = ["TypeName", "FieldName", "IsStatic", "Offset", "Address"];
        let fields = rows(library, "Struct", columns)?.map(|[class, name, shared, offset, at]| {
            let place = if shared.read::<u32>() == 0 { offset } else { at };
            ((class.pointer().text(), name.pointer().text()), place.read())
        });
        let sizes = rows(library, "Type", ["TypeName", "Size"])?
            .map(|[class, size]| (class.pointer().text(), size.read()));
        Ok(Self { fields: fields.collect(), sizes: sizes.collect() })
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.find(&[name]).is_ok()
    }

    /// The address of a static field.
    pub(crate) fn global(&self, names: &[&str]) -> Result<Address> {
        self.find(names).map(Address)
    }

    /// The address of a field of `object`.
    pub(crate) fn field(&self, object: Address, names: &[&str]) -> Result<Address> {
        Ok(object + self.find(names)?)
    }

    pub(crate) fn size_of(&self, class: &str) -> Result<usize> {
        self.sizes.get(class).copied().ok_or_else(|| lacks(class))
    }

    fn find(&self, names: &[&str]) -> Result<usize> {
        let place = names.iter().find_map(|name| self.fields.get(&name.split_once("::")?).copied());
        place.ok_or_else(|| lacks(names[0]))
    }
}

/// The cells of each row of an exported table, up to the row whose first cell is null.
fn rows<const N: usize>(
    library: &Library,
    table: &str,
    columns: [&str; N],
) -> Result<impl Iterator<Item = [Address; N]>> {
    let export = |suffix: &str| library.export(&format!("gHotSpotVM{table}{suffix}"));
    let stride: usize = export("EntryArrayStride")?.read();
    let mut offsets = [0; N];
    for (offset, column) in offsets.iter_mut().zip(columns) {
        *offset = export(&format!("Entry{column}Offset"))?.read();
    }
    let rows = iter::successors(Some(export("s")?.pointer()), move |&row| Some(row + stride));
    let cells = rows.map(move |row| offsets.map(|offset| row + offset));
    Ok(cells.take_while(|cells| cells[0].read::<usize>() != 0))
}
