//! The choice of a collector.
