//! Runs the heapspec conformance suite against any heap.
