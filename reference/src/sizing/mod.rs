//! Heap and generation sizes.
