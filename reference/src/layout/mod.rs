//! Headers, field offsets and object sizes.
