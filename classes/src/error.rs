//! Why a class has no layout.

use std::fmt::Display;

/// Why a class has no layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Error {
    /// A file or an entry of an archive is corrupt, past a limit, or cannot be opened.
    #[error("cannot read {place}: {cause}")]
    Unreadable {
        /// The path, with `!/` before each name within an archive.
        place: String,
        /// What is wrong with it.
        cause: String,
    },
    /// The class, or one of its superclasses, is nowhere to be found.
    #[error("there is no class `{class}`: {}", remedy(class))]
    Missing {
        /// The binary name of the one that is missing.
        class: String,
    },
    /// A JVM would not load the class from where it lies.
    #[error("{place} holds the class `{class}`, whose name does not match that path")]
    Misplaced {
        /// The entry of an archive.
        place: String,
        /// The name in the class file.
        class: String,
    },
    /// The class is among its own superclasses.
    #[error("`{class}` inherits from itself")]
    Cycle {
        /// One class of the cycle.
        class: String,
    },
    /// All the classes, or their layouts in all settings, are together past a limit.
    #[error("{0}: ask for fewer classes")]
    TooMany(String),
}

impl Error {
    pub(crate) fn unreadable(place: impl Display, cause: impl Display) -> Self {
        Self::Unreadable { place: place.to_string(), cause: cause.to_string() }
    }
}

fn remedy(class: &str) -> &'static str {
    let is_in = |packages: &[&str]| packages.iter().any(|package| class.starts_with(package));
    if is_in(&["java.", "jdk.", "sun."]) {
        "give --java-home a JDK that has it"
    } else if is_in(&["javax.", "com.sun.", "org.w3c.", "org.xml.", "org.ietf.", "org.omg."]) {
        "give --java-home a JDK that has it, or add its jar to --class-path"
    } else {
        "add its jar or folder to --class-path"
    }
}
