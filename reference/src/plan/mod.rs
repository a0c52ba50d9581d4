//! Start-up as a pure function.
