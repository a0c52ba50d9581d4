//! A real HotSpot JVM behind the heapspec adapter interface.
