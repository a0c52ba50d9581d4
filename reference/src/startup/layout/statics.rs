//! Static fields, which lie at the end of the class's mirror: its `java.lang.Class` object.

use heapspec_spec::Bytes;

use super::class::{ClassLayout, FieldLayout, sort};
use super::{DataModel, groups};

/// Places the fields from offset 0, and returns the end of the last (`layout.statics`).
pub(super) fn place(mut fields: Vec<&mut FieldLayout>) -> Bytes {
    sort(&mut fields, true);
    groups::append(Bytes::ZERO, fields, false)
}

impl DataModel {
    /// What a class's static fields add to the size of its mirror (`layout.statics`).
    pub fn statics_size(&self, class: &ClassLayout) -> Bytes {
        self.alignment().up(class.statics_end)
    }
}
