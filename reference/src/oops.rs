//! Narrow oops.
