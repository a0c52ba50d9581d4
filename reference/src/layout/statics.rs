//! Static fields, which lie at the end of the class's mirror: its `java.lang.Class` object.

use heapspec_spec::Bytes;

use super::choices::FieldAlgorithm;
use super::class::{ClassLayout, FieldLayout, sort};
use super::first_fit::FreeSpace;
use super::{DataModel, groups};

/// Places the fields from offset 0, and returns the end of the last (`layout.statics`).
pub(super) fn place(model: &DataModel, mut fields: Vec<&mut FieldLayout>) -> Bytes {
    sort(&mut fields, true);
    match model.algorithm {
        FieldAlgorithm::Groups { .. } => groups::append(Bytes::ZERO, fields, false),
        FieldAlgorithm::FirstFit { .. } => {
            let mut free = FreeSpace::at(Bytes::ZERO);
            fields.into_iter().for_each(|field| free.fit(field));
            free.end
        }
    }
}

impl DataModel {
    /// The size of the mirror of `class`, given the layout of `java.lang.Class` (`layout.mirror`).
    pub fn mirror_size(&self, java_lang_class: &ClassLayout, class: &ClassLayout) -> Bytes {
        self.alignment().up(java_lang_class.size() + class.statics_end)
    }
}
