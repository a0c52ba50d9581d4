//! What a jar's manifest says about finding classes.

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Manifest {
    pub(super) is_multi_release: bool,
    /// More jars and folders, relative to the jar's own folder.
    pub(super) class_path: Vec<String>,
}

impl Manifest {
    pub(super) fn parse(text: &str) -> Self {
        // A line that starts with a space continues the one before, and an empty one ends the
        // attributes of the jar as a whole.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace("\n ", "");
        let value = |wanted: &str| {
            let lines = text.lines().take_while(|line| !line.is_empty());
            let mut attributes = lines.filter_map(|line| line.split_once(':'));
            attributes
                .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
                .map_or("", |it| it.1.trim())
        };
        let path = |url: &str| url.strip_prefix("file:").unwrap_or(url).replace("%20", " ");
        Self {
            is_multi_release: value("Multi-Release").eq_ignore_ascii_case("true"),
            class_path: value("Class-Path")
                .split_whitespace()
                .take(crate::limits::ARCHIVES)
                .map(path)
                .collect(),
        }
    }
}
