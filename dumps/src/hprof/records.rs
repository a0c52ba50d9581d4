//! The grammar of a dump: a header, then records, of which some hold the heap's own records.

use heapspec_spec::Kind;

use super::census::{Census, ClassRecord};
use super::input::{Id, Input};
use super::{Fault, MAGIC};

const SYMBOL: u8 = 0x01;
const LOAD_CLASS: u8 = 0x02;
const HEAP: u8 = 0x0c;
const HEAP_SEGMENT: u8 = 0x1c;
const HEAP_END: u8 = 0x2c;

const CLASS: u8 = 0x20;
const INSTANCE: u8 = 0x21;
const OBJECT_ARRAY: u8 = 0x22;
const PRIMITIVE_ARRAY: u8 = 0x23;

/// The width of a serial number, which stands for a class, a thread or a stack trace.
const SERIAL: u64 = 4;

/// Reads a whole dump.
pub(super) fn read(input: &mut Input, census: &mut Census) -> Result<(), Fault> {
    header(input)?;
    let mut is_complete = false;
    while !input.is_at_end()? {
        let (tag, _time, length) = (input.tag()?, input.u32()?, u64::from(input.u32()?));
        let end = input.offset + length;
        match tag {
            SYMBOL => {
                let id = input.id()?;
                census.symbol(id, end.saturating_sub(input.offset), input)?;
            }
            LOAD_CLASS => {
                let (_serial, class, _trace) = (input.u32()?, input.id()?, input.u32()?);
                census.name(class, input.id()?)?;
            }
            HEAP | HEAP_SEGMENT if is_complete => {
                return Err("a second heap starts here: keep one to a file".into());
            }
            HEAP | HEAP_SEGMENT => {
                while input.offset < end {
                    heap_record(input, census)?;
                }
                is_complete = tag == HEAP;
            }
            HEAP_END => is_complete = true,
            // Threads, their stacks, and what profilers measure.
            0x03..=0x07 | 0x0a | 0x0b | 0x0d | 0x0e => input.skip(length)?,
            _ => return Err(format!("{tag:#04x} is not the tag of a record")),
        }
        if input.offset != end {
            return Err(format!("the record should end at byte {end}, not at {}", input.offset));
        }
    }
    if is_complete {
        Ok(())
    } else {
        Err("the dump is cut short before the end of its heap".into())
    }
}

fn header(input: &mut Input) -> Result<(), Fault> {
    input.skip(MAGIC.len() as u64)?;
    let version = input.bytes()?;
    if ![b"1.0.1\0", b"1.0.2\0"].contains(&&version) {
        let version = version[..5].escape_ascii();
        return Err(format!("the format is {version}, where HotSpot writes 1.0.1 or 1.0.2"));
    }
    input.id_size = input.u32()?.into();
    if ![4, 8].contains(&input.id_size) {
        return Err(format!("ids have {} bytes, and not 4 or 8", input.id_size));
    }
    let _time: [u8; 8] = input.bytes()?;
    Ok(())
}

fn heap_record(input: &mut Input, census: &mut Census) -> Result<(), Fault> {
    let (tag, id) = (input.tag()?, input.id()?);
    match tag {
        CLASS => class(id, input, census),
        INSTANCE => {
            let (_trace, class, length) = (input.u32()?, input.id()?, input.u32()?);
            let mut rest = u64::from(length);
            census.instance(id, class, length, input.record)?;
            if let Some(offset) = census.stack_size_offset(class).filter(|it| it + 4 <= rest) {
                input.skip(offset)?;
                census.stack(input.u32()?)?;
                rest -= offset + 4;
            }
            input.skip(rest)
        }
        OBJECT_ARRAY => {
            let (_trace, length, class) = (input.u32()?, input.u32()?, input.id()?);
            let bytes = u64::from(length) * input.id_size;
            census.object_array(id, class, length, bytes, input.record)?;
            input.skip(bytes)
        }
        PRIMITIVE_ARRAY => {
            let (_trace, length, element) = (input.u32()?, input.u32()?, input.kind()?);
            let bytes = u64::from(length) * input.width(element);
            census.primitive_array(id, element, length, bytes)?;
            input.skip(bytes)
        }
        // Roots: the object, then perhaps a JNI handle, a thread, or a thread and a place in it.
        0xff | 0x05 | 0x07 => Ok(()),
        0x01 => input.skip(input.id_size),
        0x04 | 0x06 => input.skip(SERIAL),
        0x02 | 0x03 | 0x08 => input.skip(2 * SERIAL),
        _ => Err(format!("{tag:#04x} is not the tag of a record in a heap")),
    }
}

fn class(id: Id, input: &mut Input, census: &mut Census) -> Result<(), Fault> {
    let (_trace, superclass, loader) = (input.u32()?, input.id()?, input.id()?);
    // Signers, a protection domain, two spare ids, and the size of an instance's record.
    input.skip(4 * input.id_size + 4)?;
    for _ in 0..input.u16()? {
        let (_constant, kind) = (input.u16()?, input.kind()?);
        input.skip(input.width(kind))?;
    }
    let statics = fields(input, |input, kind| input.skip(input.width(kind)))?;
    let fields = fields(input, |_, _| Ok(()))?;
    let record = ClassRecord { offset: input.record, superclass, loader, statics, fields };
    census.class(id, record, input)
}

/// Reads a list of names and types, and has `value` read what follows each.
fn fields(
    input: &mut Input,
    value: impl Fn(&mut Input, Kind) -> Result<(), Fault>,
) -> Result<Vec<(Id, Kind)>, Fault> {
    let count = input.u16()?;
    let field = |_| {
        let (name, kind) = (input.id()?, input.kind()?);
        value(input, kind).map(|()| (name, kind))
    };
    (0..count).map(field).collect()
}
