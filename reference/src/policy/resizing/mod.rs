//! The capacity that each generation should have. Nothing here touches memory.

mod old;
mod young;

pub(crate) use self::{old::OldSizer, young::YoungSizer};
