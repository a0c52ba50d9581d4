//! Tables of facts that are too many to be behaviours, kept as text in `tables/`.
//!
//! A row is words: a key, the span of releases that it holds for, and then its facts.

use std::{str::SplitAsciiWhitespace, sync::OnceLock};

use heapspec_spec::Profile;

pub(super) struct Table {
    text: &'static str,
    lines: OnceLock<Vec<&'static str>>,
}

pub(crate) struct Row {
    pub(crate) key: &'static str,
    releases: &'static str,
    pub(crate) facts: SplitAsciiWhitespace<'static>,
}

impl Table {
    pub(super) const fn new(text: &'static str) -> Self {
        Self { text, lines: OnceLock::new() }
    }

    /// The rows that hold for a release.
    pub(super) fn rows(&self, profile: Profile) -> impl Iterator<Item = Row> {
        self.lines().iter().map(|line| Row::of(line)).filter(move |row| row.holds_for(profile))
    }

    /// Every release's rows with this key. The table must be sorted.
    pub(super) fn search(&self, key: &str) -> impl Iterator<Item = Row> {
        let first = self.lines().partition_point(|line| Row::of(line).key < key);
        self.lines()[first..].iter().map(|line| Row::of(line)).take_while(move |row| row.key == key)
    }

    fn lines(&self) -> &[&'static str] {
        let is_row = |line: &&str| !line.is_empty() && !line.starts_with('#');
        self.lines.get_or_init(|| self.text.lines().filter(is_row).collect())
    }
}

impl Row {
    fn of(line: &'static str) -> Self {
        let mut facts = line.split_ascii_whitespace();
        let (key, releases) = (facts.next().unwrap_or_default(), facts.next().unwrap_or_default());
        Self { key, releases, facts }
    }

    pub(super) fn profiles(&self) -> &'static [Profile] {
        Profile::span(self.releases).expect("a row names releases")
    }

    pub(super) fn holds_for(&self, profile: Profile) -> bool {
        self.profiles().contains(&profile)
    }

    /// The next fact, or nothing after the last.
    pub(crate) fn fact(&mut self) -> &'static str {
        self.facts.next().unwrap_or_default()
    }
}
