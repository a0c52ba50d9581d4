//! Counts objects as their records pass. Records name classes by id and may come in any order, so
//! the ids are [linked](super::link) at the end.

use std::collections::{BTreeMap, HashMap};

use heapspec_spec::Kind;

use super::input::{Id, Input};
use super::symbols::Symbols;
use super::{Fault, limits};
use crate::Lengths;

/// G1's regions are multiples of this, and start at one.
const REGION: u64 = 1 << 20;

/// The spaces of a generation start at multiples of this.
const SPACE: u64 = 1 << 16;

/// No array's header and padding take more.
const ARRAY_OVERHEAD: u64 = 24 + 256;

#[derive(Default)]
pub(super) struct Census {
    pub(super) symbols: Symbols,
    /// The symbol that names each class.
    pub(super) names: HashMap<Id, Id>,
    pub(super) classes: BTreeMap<Id, ClassRecord>,
    field_count: usize,
    /// For each class, its position in `instances`.
    positions: HashMap<Id, usize>,
    pub(super) instances: Vec<Instances>,
    pub(super) object_arrays: HashMap<Id, ArrayCount>,
    pub(super) primitive_arrays: [ArrayCount; 8],
    pub(super) stacks: Lengths<2048>,
    pub(super) fillers: Lengths,
    previous: Previous,
    stack_chunk: StackChunk,
}

pub(super) struct ClassRecord {
    pub(super) offset: u64,
    pub(super) superclass: Id,
    pub(super) loader: Id,
    pub(super) statics: Vec<(Id, Kind)>,
    pub(super) fields: Vec<(Id, Kind)>,
}

pub(super) struct Instances {
    pub(super) class: Id,
    /// Where the first one's record is.
    pub(super) offset: u64,
    /// The bytes of each one's fields in the dump.
    pub(super) length: u32,
    pub(super) count: u64,
    /// The least distance to the next object, and the address of an instance that has it.
    pub(super) closest: Option<(u64, Id)>,
}

#[derive(Default)]
pub(super) struct ArrayCount {
    /// Where the first one's record is.
    pub(super) offset: u64,
    pub(super) lengths: Lengths,
    pub(super) is_cut: bool,
}

/// The object that was dumped last.
#[derive(Clone, Copy, Default)]
struct Previous {
    address: Id,
    /// The position of its class in `instances`, unless it is an array.
    instances: Option<usize>,
}

/// The ids that lead to the field in which a stack chunk keeps its length.
#[derive(Default)]
struct StackChunk {
    class_name: Option<Id>,
    field_name: Option<Id>,
    /// The class, and the field's offset in the record of an instance.
    field: Option<(Id, u64)>,
}

impl Census {
    pub(super) fn symbol(&mut self, id: Id, length: u64, input: &mut Input) -> Result<(), Fault> {
        match self.symbols.read(id, length, input)? {
            b"jdk/internal/vm/StackChunk" => self.stack_chunk.class_name = Some(id),
            b"size" => self.stack_chunk.field_name = Some(id),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn name(&mut self, class: Id, symbol: Id) -> Result<(), Fault> {
        self.names.insert(class, symbol);
        limits::CLASSES.check(self.names.len())
    }

    pub(super) fn class(&mut self, id: Id, class: ClassRecord, input: &Input) -> Result<(), Fault> {
        if class.loader == 0 && self.names.get(&id) == self.stack_chunk.class_name.as_ref() {
            let mut offset = 0;
            for &(name, kind) in &class.fields {
                if Some(name) == self.stack_chunk.field_name && kind == Kind::Int {
                    self.stack_chunk.field = Some((id, offset));
                }
                offset += input.width(kind);
            }
        }
        self.field_count += class.statics.len() + class.fields.len();
        self.classes.insert(id, class);
        limits::FIELDS.check(self.field_count).and(limits::CLASSES.check(self.classes.len()))
    }

    #[inline]
    pub(super) fn instance(
        &mut self,
        address: Id,
        class: Id,
        length: u32,
        offset: u64,
    ) -> Result<(), Fault> {
        let position = *self.positions.entry(class).or_insert(self.instances.len());
        if position == self.instances.len() {
            limits::CLASSES.check(position + 1)?;
            self.instances.push(Instances { class, offset, length, count: 0, closest: None });
        }
        let instances = &mut self.instances[position];
        if length != instances.length {
            let others = instances.length;
            return Err(format!("an object has {length} bytes, and others of its class {others}"));
        }
        instances.count += 1;
        self.follow(Previous { address, instances: Some(position) });
        Ok(())
    }

    /// Where an instance's record has the length of its stack, if `class` is that of stack chunks.
    #[inline]
    pub(super) fn stack_size_offset(&self, class: Id) -> Option<u64> {
        self.stack_chunk.field.filter(|field| field.0 == class).map(|field| field.1)
    }

    pub(super) fn stack(&mut self, words: u32) -> Result<(), Fault> {
        // A thread's stack has 1 GiB at most.
        if words > 1 << 28 {
            return Err(format!("a stack chunk claims {words} words"));
        }
        self.stacks.add(words);
        Ok(())
    }

    #[inline]
    pub(super) fn object_array(
        &mut self,
        address: Id,
        class: Id,
        length: u32,
        bytes: u64,
        offset: u64,
    ) -> Result<(), Fault> {
        let first = || ArrayCount { offset, ..ArrayCount::default() };
        self.object_arrays.entry(class).or_insert_with(first).add(length, bytes);
        self.follow(Previous { address, instances: None });
        limits::ARRAY_CLASSES.check(self.object_arrays.len())
    }

    #[inline]
    pub(super) fn primitive_array(
        &mut self,
        address: Id,
        element: Kind,
        length: u32,
        bytes: u64,
    ) -> Result<(), Fault> {
        if element == Kind::Int && self.is_filler(address, bytes) {
            self.fillers.add(length);
        } else {
            let arrays = self.primitive_arrays.get_mut(element as usize);
            arrays.ok_or("an array of primitives holds references")?.add(length, bytes);
        }
        self.follow(Previous { address, instances: None });
        Ok(())
    }

    /// Whether an `int` array reaches from the end of a humongous object to the end of a region.
    /// Such an object starts a region and takes more than half of it.
    #[inline]
    fn is_filler(&self, address: Id, bytes: u64) -> bool {
        let start = self.previous.address;
        start.is_multiple_of(REGION)
            && start != 0
            && address.saturating_sub(start) > REGION / 2
            && !address.is_multiple_of(REGION)
            && REGION - address.wrapping_add(bytes) % REGION <= ARRAY_OVERHEAD
    }

    /// Notes how far the `next` object is from the previous one.
    #[inline]
    fn follow(&mut self, next: Previous) {
        let previous = std::mem::replace(&mut self.previous, next);
        // What is left at the end of a region or a space says nothing.
        if let Some(position) = previous.instances
            && next.address > previous.address
            && !next.address.is_multiple_of(SPACE)
        {
            let new = (next.address - previous.address, previous.address);
            let closest = &mut self.instances[position].closest;
            *closest = Some(closest.map_or(new, |closest| closest.min(new)));
        }
    }
}

impl ArrayCount {
    /// Counts an array whose elements take `bytes` in the dump.
    #[inline]
    fn add(&mut self, length: u32, bytes: u64) {
        self.lengths.add(length);
        self.is_cut |= bytes > u64::from(u32::MAX) - 64;
    }
}
