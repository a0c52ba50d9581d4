//! How releases differ in `layout`.

use heapspec_spec::Profile;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {}

impl Behaviour {
    pub(super) fn of(_profile: Profile) -> Self {
        Self {}
    }
}
