//! The rules that collectors share. Each is a short function of figures.

pub(crate) mod average;
pub(crate) mod dead_space;
pub(crate) mod guarantee;
pub(crate) mod metaspace;
pub(crate) mod plab;
pub(crate) mod pretenuring;
pub(crate) mod resizing;
pub(crate) mod shortage;
pub(crate) mod tenuring;
pub(crate) mod tlab;
