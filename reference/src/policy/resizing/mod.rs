//! The capacity that each generation should have.

mod growth;
mod old;
mod young;

pub(crate) use self::{
    growth::Growth,
    old::{DAMPED, OldSizer},
    young::YoungSizer,
};
