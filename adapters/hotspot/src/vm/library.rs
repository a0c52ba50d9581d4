//! `libjvm.so`, loaded for the life of the process: its symbols, and the functions it imports.

#![allow(unsafe_code)]

use std::{fmt::Display, fs::File, mem::ManuallyDrop, path::Path};

use heapspec_spec::{Error, Result};
use memmap2::Mmap;
use object::{Object, ObjectSymbol, ObjectSymbolTable, RelocationTarget, read::elf::ElfFile64};

use super::{Address, lacks};

/// An exported function, whose address tells where the library was loaded.
const LANDMARK: &str = "JNI_CreateJavaVM";

pub(crate) struct Library {
    loaded: ManuallyDrop<libloading::Library>,
    file: Mmap,
}

impl Library {
    pub(crate) fn load(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(failed)?;
        // SAFETY: the user names this library in order to run it, and a JDK is not rewritten while
        // it is in use.
        let (loaded, file) = unsafe { (libloading::Library::new(path), Mmap::map(&file)) };
        Ok(Self { loaded: ManuallyDrop::new(loaded.map_err(failed)?), file: file.map_err(failed)? })
    }

    /// A symbol that the library exports.
    pub(crate) fn export(&self, name: &str) -> Result<Address> {
        // SAFETY: the symbol is taken only as an address.
        let symbol = unsafe { self.loaded.get::<*const ()>(name.as_bytes()) };
        symbol.map(|symbol| Address(symbol.expose_provenance())).map_err(|_| lacks(name))
    }

    /// A symbol that the library keeps to itself. A stripped library has none.
    pub(crate) fn internal(&self, name: &str) -> Result<Address> {
        let elf = self.elf()?;
        let symbol = elf.symbol_by_name(name).ok_or_else(|| lacks(name))?;
        Ok(self.base(&elf)? + symbol.address() as usize)
    }

    /// Sends the library's calls of each named C function to a stand-in of the same signature.
    /// The rest of the process still calls the real ones.
    pub(crate) fn redirect(&self, stand_ins: &[(&str, *const ())]) -> Result<()> {
        let elf = self.elf()?;
        let base = self.base(&elf)?;
        let imports = elf.dynamic_symbol_table().ok_or_else(|| lacks(".dynsym"))?;
        for (slot, relocation) in elf.dynamic_relocations().into_iter().flatten() {
            let RelocationTarget::Symbol(index) = relocation.target() else { continue };
            let import = imports.symbol_by_index(index).and_then(|symbol| symbol.name());
            if let Some(&(_, stand_in)) = stand_ins.iter().find(|(name, _)| import == Ok(name)) {
                (base + slot as usize).patch(stand_in)?;
            }
        }
        Ok(())
    }

    fn elf(&self) -> Result<ElfFile64<'_>> {
        ElfFile64::parse(&*self.file).map_err(failed)
    }

    /// Where the file's address zero is in memory.
    fn base(&self, elf: &ElfFile64<'_>) -> Result<Address> {
        let in_file = elf.dynamic_symbols().find(|symbol| symbol.name() == Ok(LANDMARK));
        let in_file = in_file.ok_or_else(|| lacks(LANDMARK))?.address() as usize;
        Ok(Address(self.export(LANDMARK)?.0 - in_file))
    }
}

fn failed(error: impl Display) -> Error {
    Error::Failed(error.to_string())
}
