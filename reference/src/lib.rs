//! A generational heap that behaves as HotSpot's does, to the byte.

pub mod collector;
pub mod flags;
pub mod layout;
pub mod oops;
mod os;
pub mod plan;
mod profile;
pub mod reservation;
pub mod sizing;
pub mod units;
