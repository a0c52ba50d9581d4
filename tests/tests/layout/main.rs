//! Layout, narrow oops and the reservation: what no case can show, and pictures of what cases do.

mod address_space;
mod archives;
mod check;
mod class_files;
mod class_path;
mod command;
mod java;
mod jdk;
mod properties;
mod snapshots;
mod summary;
