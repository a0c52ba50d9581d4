//! Class files whose texts `jlink --compress=1` has moved into the image's table of strings.

use super::image::{Strings, big_endian};
use crate::limits;

const UTF8: u8 = 1;
/// Stands for a text, by its offset among the strings.
const SHARED_TEXT: u8 = 23;
/// Stands for a descriptor: its text without the names of classes, then the package and the simple
/// name of each.
const SHARED_DESCRIPTOR: u8 = 25;

/// The class file as it was before, unless this one is corrupt.
pub(super) fn expand(mut input: &[u8], strings: &Strings) -> Option<Vec<u8>> {
    // The magic number, the version, and the size of the constant pool.
    let mut output = input.split_off(..10)?.to_vec();
    let mut slots = big_endian(&output[8..]).checked_sub(1)?;
    while slots > 0 && output.len() as u64 <= limits::CLASS_FILE.0 {
        let tag = *input.split_off_first()?;
        let text = match tag {
            SHARED_TEXT => strings.get(number(&mut input)?)?.to_vec(),
            SHARED_DESCRIPTOR => descriptor(&mut input, strings)?,
            UTF8 => {
                let length = big_endian(input.split_off(..2)?) as usize;
                input.split_off(..length)?.to_vec()
            }
            _ => {
                let size = constant_size(tag)?;
                output.push(tag);
                output.extend(input.split_off(..size)?);
                slots = slots.checked_sub(if size == 8 { 2 } else { 1 })?;
                continue;
            }
        };
        output.push(UTF8);
        output.extend(u16::try_from(text.len()).ok()?.to_be_bytes());
        output.extend(text);
        slots -= 1;
    }
    output.extend(input);
    (slots == 0).then_some(output)
}

fn descriptor(input: &mut &[u8], strings: &Strings) -> Option<Vec<u8>> {
    let outline = strings.get(number(input)?)?;
    let length = number(input)? as usize;
    let mut names = input.split_off(..length)?;
    let mut text = Vec::new();
    for &byte in outline {
        text.push(byte);
        if byte == b'L' && !names.is_empty() {
            let package = strings.get(number(&mut names)?)?;
            text.extend(package.iter().map(|&byte| if byte == b'.' { b'/' } else { byte }));
            text.extend((!package.is_empty()).then_some(b'/'));
            text.extend(strings.get(number(&mut names)?)?);
        }
        u16::try_from(text.len()).ok()?;
    }
    Some(text)
}

/// If the first bit is set, the next two give the number's length in bytes. Otherwise it has four.
fn number(input: &mut &[u8]) -> Option<u64> {
    let first = *input.first()?;
    if first & 0x80 == 0 {
        return Some(big_endian(input.split_off(..4)?));
    }
    let length = usize::from(first >> 5 & 3);
    let bits = (8 * length).checked_sub(3)?;
    Some(big_endian(input.split_off(..length)?) & ((1 << bits) - 1))
}

/// The bytes that follow the tag of a constant that is no text (JVMS 4.4).
fn constant_size(tag: u8) -> Option<usize> {
    match tag {
        7 | 8 | 16 | 19 | 20 => Some(2),
        15 => Some(3),
        3 | 4 | 9..=12 | 17 | 18 => Some(4),
        5 | 6 => Some(8),
        _ => None,
    }
}
