//! Classes from Java source.
