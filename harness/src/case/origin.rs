//! The document that a case comes from, for those who write it out again.

use std::sync::OnceLock;

use heapspec_spec::Profile;

use super::expand::Table;
use crate::yaml::{Budget, Extent, Reader, Source};

/// One document of a file, which all its rows and profiles share.
#[derive(Debug)]
pub(super) struct Origin {
    extent: Extent,
    /// The tree is several times the size of the text and a run has no use for it, so it is not
    /// kept from loading, but built when it is first asked for.
    table: OnceLock<Box<Table>>,
}

impl Origin {
    pub(super) fn new(extent: Extent) -> Self {
        Self { extent, table: OnceLock::new() }
    }

    /// The document as it is written, with the comments above it and without its `---`.
    pub(super) fn text(&self, source: &Source) -> String {
        let Extent { preamble, body } = self.extent.clone();
        let (preamble, body) = (&source.text[preamble], &source.text[body]);
        // With no `---`, a document begins at its first key, and so after that key's indentation.
        let (above, indentation) = preamble.split_at(preamble.trim_end_matches(' ').len());
        let comments = above.split_inclusive('\n').filter(|it| it.trim_start().starts_with('#'));
        let last_break = if body.ends_with('\n') { "" } else { "\n" };
        comments.chain([indentation, body.trim_start_matches(['\r', '\n']), last_break]).collect()
    }

    /// The case of one row and one profile.
    pub(super) fn expanded(
        &self,
        source: &Source,
        row: Option<usize>,
        profile: Option<Profile>,
    ) -> serde_json::Value {
        const LOADED: &str = "the case came from this very text";
        let table = self.table.get_or_init(|| Box::new(self.read(source).expect(LOADED)));
        table.expand(row, profile, &mut Budget::default()).expect(LOADED).node.to_json()
    }

    fn read(&self, source: &Source) -> Option<Table> {
        let source = source.part(self.extent.preamble.start..self.extent.body.end);
        let (document, _) =
            Reader::new(&source).ok()?.next_document(&mut Budget::default()).ok()??;
        Table::new(document).ok()
    }
}
