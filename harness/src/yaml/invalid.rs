//! Complaints about a place in a document.

use std::fmt;

use super::Mark;

/// What is wrong in a document.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(crate) struct Invalid {
    pub(crate) mark: Option<Mark>,
    pub(crate) cause: String,
}

impl Invalid {
    /// A cause may quote a text of any length, so a long one loses its middle.
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        const END: usize = 300;
        let mut cause = cause.to_string();
        let offsets = || cause.char_indices().map(|(offset, _)| offset);
        if let (Some(head), Some(tail)) = (offsets().nth(END), offsets().nth_back(END))
            && head < tail
        {
            cause = [&cause[..head], &cause[tail..]].join("...");
        }
        Self { mark: None, cause }
    }

    /// Gives it a place, unless it has a nearer one.
    pub(crate) fn at(self, mark: Mark) -> Self {
        Self { mark: self.mark.or(Some(mark)), ..self }
    }
}

/// Says that there is no `what` called `name`, and which of the `known` names is nearest.
pub(crate) fn unknown<S: AsRef<str>>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = S>,
) -> Invalid {
    /// The search stops when it has compared this many pairs of characters.
    const PAIRS: usize = 200_000_000;
    let clipped = |text: &str| text.chars().take(200).collect::<String>();
    let (name, mut pairs) = (clipped(name), 0);
    let known = known.into_iter().map(|other| clipped(other.as_ref())).take_while(|other| {
        pairs += name.len() * other.len();
        pairs < PAIRS
    });
    Invalid::new(match known.min_by_key(|other| strsim::osa_distance(&name, other)) {
        Some(nearest) => format!("unknown {what} `{name}`; the nearest is `{nearest}`"),
        None => format!("unknown {what} `{name}`"),
    })
}
