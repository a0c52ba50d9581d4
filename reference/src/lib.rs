//! A generational heap that behaves as HotSpot's does, to the byte.
