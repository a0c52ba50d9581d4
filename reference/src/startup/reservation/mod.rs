//! Reserving a heap's address range, at the address that gives the cheapest narrow oops.
//!
//! A request lists the places that its release would try, and takes the first that an address
//! space grants. A plan asks a simulation of its host, and a [`Reservation`] asks the system.

mod placement;
mod real;
mod request;
mod search;
mod simulated;
mod space;

pub(crate) use self::request::class_space;
pub use placement::Placement;
pub use real::Reservation;
pub use request::Request;
