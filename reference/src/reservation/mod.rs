//! Reserving a heap's address range, at the address that gives the cheapest narrow oops.
//!
//! A [`Request`] lists the places that its release would try, and takes the first that an address
//! space grants. [`Request::simulate`] asks a model of a host, and [`Reservation::new`] the system.

mod placement;
mod real;
mod search;
mod simulated;
mod space;

pub use placement::{Attempt, Narrow, NoRoom, Placement, Request};
pub use real::Reservation;
