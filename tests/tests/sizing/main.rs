//! Start-up: flags, sizes, heap maps and `heapspec explain`.

mod explain;
mod maps;
mod properties;
