//! Arrays: a header, a length, then the elements.

use heapspec_spec::{Bytes, Kind};

use super::model::{DataModel, HALF_WORD, aligned};
use crate::units::Alignment;

/// The layout of all arrays of one element type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrayLayout {
    base: Bytes,
    element: Bytes,
    alignment: Alignment,
    max_length: u32,
}

impl DataModel {
    /// Lays out the arrays of `element` (`layout.array-base`).
    pub fn array(&self, element: Kind) -> ArrayLayout {
        let element = self.width(element);
        let unit =
            if self.release.packs_array_elements { element } else { element.max(self.word()) };
        let base = aligned(self.length_offset() + HALF_WORD, unit);
        let max_length = self.max_array_length(base);
        ArrayLayout { base, element, alignment: self.alignment(), max_length }
    }

    /// The length that leaves room for the header's words in a signed 32-bit count
    /// (`layout.max-array-length`).
    fn max_array_length(&self, base: Bytes) -> u32 {
        let words = |size: Bytes| size.0.div_ceil(self.word().0) as u32;
        let unit = words(self.alignment().bytes());
        (i32::MAX.unsigned_abs() - words(base)) / unit * unit
    }
}

impl ArrayLayout {
    /// The offset of element 0.
    #[inline]
    pub const fn base(self) -> Bytes {
        self.base
    }

    /// The width of an element.
    #[inline]
    pub const fn element(self) -> Bytes {
        self.element
    }

    /// The offset of the element at `index`.
    #[inline]
    pub const fn offset(self, index: u32) -> Bytes {
        Bytes(self.base.0 + self.element.0 * index as u64)
    }

    /// The size of an array of `length` elements, padding included (`layout.array-size`).
    #[inline]
    pub const fn size(self, length: u32) -> Bytes {
        self.alignment.up(self.offset(length))
    }

    /// The greatest length that can be allocated, however large the heap.
    #[inline]
    pub const fn max_length(self) -> u32 {
        self.max_length
    }
}
