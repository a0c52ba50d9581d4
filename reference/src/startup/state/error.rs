//! Why there is no plan.

use std::fmt::Display;

/// Why flags give no heap.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The JVM would not start.
    #[error("{reason} ({rule})")]
    #[non_exhaustive]
    Refused {
        /// The id of the rule that forbids it.
        rule: &'static str,
        /// What is wrong.
        reason: String,
    },
    /// The JVM would do something to the heap that the reference does not model.
    #[error("{0}")]
    Unsupported(String),
}

impl Error {
    pub(crate) fn refused(rule: &'static str, reason: impl Display) -> Self {
        Self::Refused { rule, reason: reason.to_string() }
    }

    pub(crate) fn unmodelled(what: impl Display) -> Self {
        Self::Unsupported(format!("{what} can change the heap in ways that are not modelled"))
    }
}

impl From<Error> for heapspec_spec::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused { .. } => Self::Refused(error.to_string()),
            Error::Unsupported(what) => Self::Unsupported(what),
        }
    }
}
