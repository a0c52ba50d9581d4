//! Filling in the expectations of cases from real heaps.
