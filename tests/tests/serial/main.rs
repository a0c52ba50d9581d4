//! The Serial collector's decisions, and the fuzzer that compares them.

mod differences;
mod flags;
mod fuzz;
mod rules;
