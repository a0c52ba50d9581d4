//! Flags: from the words after `java` to the value of each.
//!
//! [`Arguments`] gathers the options that a release would read.

pub(super) mod argument;
pub(super) mod arguments;
mod boot;
pub(super) mod compilers;
mod history;
pub(super) mod launcher;
pub(super) mod limits;
pub(super) mod logging;
pub(super) mod modules;
pub(super) mod reader;
pub(super) mod setting;
mod syntax;
mod unread;

pub(super) use self::{
    arguments::no_files, boot::check as check_boot, limits::check, reader::read,
};
pub use self::{
    arguments::{Arguments, Files},
    reader::Effect,
    unread::unread,
};
use crate::startup::state::Error;

/// The refusal of one word.
fn refusal(rule: &'static str, word: &str, why: &str) -> Error {
    Error::refused(rule, format_args!("{word}: {why}"))
}
