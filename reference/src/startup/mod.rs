//! Start-up: pure functions from a release, flags and a host to a [`Plan`](plan::Plan).
//!
//! Each module uses only those that are listed before it.

pub(crate) mod state;

mod large_pages;
pub mod layout;

pub mod oops;

mod collector;
mod sharing;

pub mod sizing;

pub mod flags;
pub mod reservation;

pub mod plan;

pub mod review;
