//! Start-up: flags, sizes, heap maps and `heapspec explain`.

mod explain;
mod input;
mod maps;
mod problems;
mod properties;
