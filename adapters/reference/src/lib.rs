//! The reference heap behind the heapspec adapter interface.
