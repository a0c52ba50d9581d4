//! Tests that span heapspec's crates.
