//! The `heapspec` command.

fn main() {}
