//! The variables behind the VM's `-XX` flags.

use std::collections::HashMap;

use heapspec_spec::Result;

use super::{Address, Plain, Structs, lacks};

pub(crate) struct Flags(HashMap<&'static str, Address>);

impl Flags {
    pub(crate) fn read(structs: &Structs) -> Result<Self> {
        let table = structs.global(&["JVMFlag::flags", "Flag::flags"])?.pointer();
        let count = structs.global(&["JVMFlag::numFlags", "Flag::numFlags"])?.read();
        let stride = structs.size_of("JVMFlag").or_else(|_| structs.size_of("Flag"))?;
        let name = structs.field(table, &["JVMFlag::_name", "Flag::_name", "Flag::name"])?;
        let value = structs.field(table, &["JVMFlag::_addr", "Flag::_addr", "Flag::addr"])?;
        let rows = (0..count).map(|index: usize| index * stride);
        Ok(Self(rows.map(|row| ((name + row).pointer().text(), (value + row).pointer())).collect()))
    }

    /// Where the flag's value is kept.
    pub(crate) fn get(&self, name: &str) -> Result<Address> {
        self.0.get(name).copied().ok_or_else(|| lacks(name))
    }

    /// Gives a flag another value for a while, if this release has it and it has not that value.
    pub(crate) fn overriding<T: Plain>(&self, name: &str, value: T) -> Option<Override<T>> {
        let flag = self.get(name).ok()?;
        let original = Some(flag.read()).filter(|&original| original != value)?;
        flag.write(value);
        Some(Override { flag, original })
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Whether this release has the boolean flag, and it is on.
    pub(crate) fn is_on(&self, name: &str) -> bool {
        self.get(name).is_ok_and(|flag| flag.read::<u8>() != 0)
    }
}

/// A flag's value, changed until this is dropped.
pub(crate) struct Override<T: Plain> {
    flag: Address,
    original: T,
}

impl<T: Plain> Drop for Override<T> {
    fn drop(&mut self) {
        self.flag.write(self.original);
    }
}
