//! The memory behind the heap and its side tables.
//!
//! The tables are committed along with the heap. So it is growth that fails when the system has no
//! more to give, and a collection always has what it needs.

use std::{io, ops::Range, sync::Arc};

use heapspec_spec::Bytes;

use crate::{
    memory::{Coverage, Entry, Table},
    startup::reservation::Reservation,
    units::Address,
};

pub(crate) struct Backing {
    reservation: Arc<Reservation>,
    tables: Vec<Coverage>,
}

impl Backing {
    pub(crate) fn new(reservation: Arc<Reservation>) -> Self {
        Self { reservation, tables: Vec::new() }
    }

    /// A table with an entry for each `granule` of `heap`, none of which may be committed yet.
    pub(crate) fn table<T: Entry>(
        &mut self,
        heap: Range<Address>,
        granule: Bytes,
    ) -> io::Result<Table<T>> {
        let (table, coverage) = Table::covering(heap, granule)?;
        self.tables.push(coverage);
        Ok(table)
    }

    /// Commits a part of the heap and its tables, or else leaves that part uncommitted.
    pub(super) fn commit(&self, range: Range<Address>) -> io::Result<()> {
        (self.reservation.commit(range.clone()))
            .and_then(|()| self.tables.iter().try_for_each(|table| table.commit(&range)))
            .inspect_err(|_| self.uncommit(range))
    }

    /// Moves the end of a generation's committed memory. False if the system refuses more.
    pub(super) fn move_end(&self, former_end: Address, end: Address) -> bool {
        if end < former_end {
            self.uncommit(end..former_end);
        }
        end <= former_end || self.commit(former_end..end).is_ok()
    }

    /// Pages that the system will not take back are merely kept.
    fn uncommit(&self, range: Range<Address>) {
        let _ = self.reservation.uncommit(range);
    }
}
