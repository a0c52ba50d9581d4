//! The VM's performance counters: the figures that `jstat` prints.

use std::collections::HashMap;

use heapspec_spec::Result;

use super::{Address, Structs};

pub(crate) struct Counters(HashMap<&'static str, Address>);

impl Counters {
    /// Finds the counters of a VM that has started.
    pub(crate) fn read(structs: &Structs) -> Result<Self> {
        let number = |object, name| Ok(structs.field(object, &[name])?.read::<u32>() as usize);
        let prologue = structs.global(&["PerfMemory::_start"])?.pointer();
        let mut entry = prologue + number(prologue, "PerfDataPrologue::entry_offset")?;
        let mut counters = HashMap::new();
        for _ in 0..number(prologue, "PerfDataPrologue::num_entries")? {
            let name = (entry + number(entry, "PerfDataEntry::name_offset")?).text();
            counters.insert(name, entry + number(entry, "PerfDataEntry::data_offset")?);
            entry = entry + number(entry, "PerfDataEntry::entry_length")?;
        }
        Ok(Self(counters))
    }

    /// The value of a numeric counter, if the collector in use keeps it.
    pub(crate) fn get(&self, name: &str) -> Option<u64> {
        self.0.get(name).map(|counter| counter.read())
    }
}
