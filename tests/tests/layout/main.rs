//! Layout, narrow oops and the reservation: what no case can show, and pictures of what cases do.

mod address_space;
mod command;
mod java;
mod properties;
mod snapshots;
