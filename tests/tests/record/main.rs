//! Recording and tracing. The reference stands in for a JDK, so that no test needs one.

mod filling;
mod jdk;
mod keeping;
mod trace;
