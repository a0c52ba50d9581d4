//! Object headers: the mark word, the class pointer and an array's length.
//!
//! ```text
//!  63            42 41           11 10    7 6   3    2    1  0
//! | class, if compact | identity hash | unused | age | self  | tag |
//! ```
//!
//! The tag is `01`, or `11` when the rest of the word is the address of the object's copy. The bit
//! *self* marks an object as self-forwarded: a young collection found no room to copy it to.

use std::sync::atomic::Ordering::{self, Acquire, Relaxed, Release};

use heapspec_spec::Bytes;

use super::{ObjectRef, Scalar, raw};
use crate::{
    startup::layout::{ClassPointer, DataModel},
    units::Address,
};

/// How many ages a mark word can tell apart.
pub(crate) const AGES: usize = 16;

const TAG: u64 = 0b11;
const PLAIN: u64 = 0b01;
const FORWARDED: u64 = 0b11;
const SELF_FORWARDED: u64 = 0b100;
const AGE_SHIFT: u32 = 3;
const AGE: u64 = (AGES as u64 - 1) << AGE_SHIFT;
const HASH_SHIFT: u32 = 11;
const HASH: u64 = (i32::MAX as u64) << HASH_SHIFT;
const CLASS_SHIFT: u32 = 42;
const UPPER_HALF: Bytes = Bytes(4);

/// The first word of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MarkWord(u64);

impl MarkWord {
    /// The mark that an object leaves behind when it is copied.
    #[inline(always)]
    pub(crate) fn forwarded_to(copy: ObjectRef) -> Self {
        Self(copy.address().0 | FORWARDED)
    }

    /// Whether the object is neither forwarded nor self-forwarded, as all are between collections.
    #[inline(always)]
    pub(crate) fn is_plain(self) -> bool {
        self.0 & (TAG | SELF_FORWARDED) == PLAIN
    }

    /// The object's copy, if it has one.
    #[inline(always)]
    pub(crate) fn forwardee(self) -> Option<ObjectRef> {
        // SAFETY: only `forwarded_to` makes such a mark.
        (self.0 & TAG == FORWARDED).then(|| unsafe { ObjectRef::at(Address(self.0 & !TAG)) })
    }

    /// Whether the object is alive but found no room to be copied to. A bit says so, rather than
    /// a pointer to itself, so that its hash and class need no saving.
    pub(crate) fn is_self_forwarded(self) -> bool {
        self.0 & (TAG | SELF_FORWARDED) == PLAIN | SELF_FORWARDED
    }

    pub(crate) fn with_self_forwarded(self, is: bool) -> Self {
        Self(self.0 & !SELF_FORWARDED | if is { SELF_FORWARDED } else { 0 })
    }

    #[inline(always)]
    pub(crate) fn age(self) -> usize {
        ((self.0 & AGE) >> AGE_SHIFT) as usize
    }

    /// One collection older, unless the age is at its limit.
    #[inline(always)]
    pub(crate) fn older(self) -> Self {
        Self(self.0 + (u64::from(self.0 & AGE != AGE) << AGE_SHIFT))
    }

    /// The mark of a free block, which holds the next one on its list.
    pub(crate) fn linking(next: Option<ObjectRef>) -> Self {
        Self(ObjectRef::to_bits(next) | PLAIN)
    }

    /// # Safety
    ///
    /// The mark is from [`linking`](Self::linking), and that block is still free.
    pub(crate) unsafe fn link(self) -> Option<ObjectRef> {
        // SAFETY: the caller vouches for the block.
        unsafe { ObjectRef::from_bits(self.0 & !TAG) }
    }

    /// What a full collection or a failed promotion leaves: only an object with a hash keeps its age
    /// (`full.ages`, `guarantee.failure`).
    #[inline(always)]
    pub(crate) fn renewed(self) -> Self {
        if self.0 & HASH == 0 { Self(self.0 & !AGE) } else { self }
    }
}

/// The mark word while the world is stopped.
impl ObjectRef {
    #[inline(always)]
    pub(crate) fn mark(self) -> MarkWord {
        // SAFETY: every object starts with a mark word, which a pause takes whole.
        MarkWord(unsafe { u64::load(self.address(), Relaxed) })
    }

    #[inline(always)]
    pub(crate) fn set_mark(self, mark: MarkWord) {
        // SAFETY: as for `mark`.
        unsafe { mark.0.store(self.address(), Relaxed) }
    }

    /// Changes the mark, unless another worker has been first. Then it gives that one's.
    #[inline(always)]
    pub(crate) fn swap_mark(self, former: MarkWord, mark: MarkWord) -> Result<(), MarkWord> {
        // SAFETY: as for `mark`.
        unsafe { raw::compare_exchange(self.address(), former.0, mark.0) }.map_err(MarkWord)
    }

    /// Does what [`MarkWord::renewed`] says, to the half that no other worker reads.
    #[inline(always)]
    pub(crate) fn renew(self) {
        let lower = MarkWord(self.half(Bytes::ZERO, Relaxed).into());
        if lower.age() != 0 {
            // SAFETY: it is the lower half of the mark word, which has part of any hash.
            unsafe { (lower.renewed().0 as u32).store(self.address(), Relaxed) }
        }
    }
}

/// The mark word while mutators run. They take it in halves, because a compact header's upper half
/// is also read as the class pointer, and racing accesses must have one width.
impl ObjectRef {
    pub(crate) fn age(self) -> usize {
        MarkWord(self.half(Bytes::ZERO, Relaxed).into()).age()
    }

    #[inline(always)]
    fn half(self, offset: Bytes, order: Ordering) -> u32 {
        // SAFETY: the offset is within the header.
        unsafe { u32::load(self.address() + offset, order) }
    }

    /// Sets bits in one half of the mark word, one thread at a time.
    fn set_bits(self, offset: Bytes, bits: u32, order: Ordering) {
        // SAFETY: the offset is within the mark word.
        unsafe { (self.half(offset, Relaxed) | bits).store(self.address() + offset, order) }
    }

    /// The identity hash, if the object has one yet.
    #[inline]
    pub(crate) fn hash(self) -> Option<u32> {
        let lower = u64::from(self.half(Bytes::ZERO, Acquire));
        let upper = u64::from(self.half(UPPER_HALF, Relaxed));
        (lower & HASH != 0).then_some((((upper << u32::BITS | lower) & HASH) >> HASH_SHIFT) as u32)
    }

    /// Gives an object that has none a hash from these bits, one thread at a time. The lower half
    /// goes last and shows that the hash is whole, so bits that leave it zero have no effect.
    pub(crate) fn offer_hash(self, bits: u32) {
        let hash = u64::from(bits) << HASH_SHIFT & HASH;
        if hash as u32 != 0 {
            self.set_bits(UPPER_HALF, (hash >> u32::BITS) as u32, Relaxed);
            self.set_bits(Bytes::ZERO, hash as u32, Release);
        }
    }
}

/// A class pointer: the class's place in its heap's table of classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClassNumber(pub(crate) u32);

impl ClassNumber {
    /// How many classes a heap can have: all that a compact header can name.
    pub(crate) const LIMIT: usize = 1 << (u64::BITS - CLASS_SHIFT);

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a heap's objects keep their class pointers and lengths.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Header {
    /// The offset of the 32 bits that hold the class pointer, and its place within them.
    class_offset: Bytes,
    class_shift: u32,
    length_offset: Bytes,
}

impl Header {
    pub(crate) fn of(model: &DataModel) -> Self {
        let (class_offset, class_shift) = match model.class_pointer() {
            ClassPointer::InMark => (UPPER_HALF, CLASS_SHIFT - u32::BITS),
            _ => (model.word(), 0),
        };
        Self { class_offset, class_shift, length_offset: model.length_offset() }
    }

    /// The class word that a new object of this class has.
    #[inline(always)]
    pub(crate) fn word_for(self, class: ClassNumber) -> u32 {
        class.0 << self.class_shift
    }

    /// The 32 bits that hold an object's class pointer, and in a compact header part of its hash.
    #[inline(always)]
    pub(crate) fn class_word(self, object: ObjectRef) -> u32 {
        object.half(self.class_offset, Relaxed)
    }

    /// The class word that an object had along with `mark`, which another worker may be replacing.
    #[inline(always)]
    pub(crate) fn class_word_with(self, object: ObjectRef, mark: MarkWord) -> u32 {
        if self.is_compact() { (mark.0 >> u32::BITS) as u32 } else { self.class_word(object) }
    }

    /// Whether the class pointer is in the mark word.
    #[inline(always)]
    pub(crate) fn is_compact(self) -> bool {
        self.class_offset == UPPER_HALF
    }

    #[inline(always)]
    pub(crate) fn class(self, object: ObjectRef) -> ClassNumber {
        self.class_in(self.class_word(object))
    }

    #[inline(always)]
    pub(crate) fn class_in(self, class_word: u32) -> ClassNumber {
        ClassNumber(class_word >> self.class_shift)
    }

    /// The length of an object that is an array.
    #[inline(always)]
    pub(crate) fn length(self, array: ObjectRef) -> u32 {
        array.half(self.length_offset, Relaxed)
    }

    /// The first two words of a new instance.
    pub(crate) fn image(self, class: ClassNumber) -> [u64; 2] {
        let (mut words, bit) = ([PLAIN, 0], self.class_offset.0 as u32 * u8::BITS);
        words[(bit / u64::BITS) as usize] |= u64::from(self.word_for(class)) << (bit % u64::BITS);
        words
    }

    /// Writes the header of an instance, or with a length that of an array.
    ///
    /// # Safety
    ///
    /// The memory of such an object at `address` is the caller's alone.
    #[inline(always)]
    pub(super) unsafe fn write(
        self,
        address: Address,
        class: ClassNumber,
        length: Option<u32>,
    ) -> ObjectRef {
        // SAFETY: each word is within the header, which then makes the memory an object.
        unsafe {
            if let Some(length) = length {
                length.store(address + self.length_offset, Relaxed);
            }
            PLAIN.store(address, Relaxed);
            self.word_for(class).store(address + self.class_offset, Relaxed);
            ObjectRef::at(address)
        }
    }
}
