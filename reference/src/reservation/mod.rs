//! Reserving the heap's address space.
