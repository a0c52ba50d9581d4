//! The heapspec conformance suite, embedded.
