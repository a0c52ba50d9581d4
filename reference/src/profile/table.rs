//! Tables of facts that are too many to be behaviours, kept as text in `tables/`.
//!
//! A row is words: a key, the span of releases that it holds for, and then its facts.

use std::str::SplitAsciiWhitespace;

use heapspec_spec::Profile;

pub(super) struct Table(pub(super) &'static str);

pub(crate) struct Row {
    pub(crate) key: &'static str,
    releases: &'static str,
    pub(crate) facts: SplitAsciiWhitespace<'static>,
}

impl Table {
    /// The rows of every release.
    pub(super) fn all(&self) -> impl Iterator<Item = Row> + use<> {
        Row::all(self.0)
    }

    /// The rows that hold for a release.
    pub(super) fn rows(&self, profile: Profile) -> impl Iterator<Item = Row> + use<> {
        Row::all(self.0).filter(move |row| row.holds_for(profile))
    }

    /// Every release's rows with this key. The text is bisected as it stands, so that no start-up
    /// has to index it. Its lines must be sorted, with any comment or blank one at the top.
    pub(super) fn search(&self, key: &str) -> impl Iterator<Item = Row> {
        let from = |offset: usize| {
            let line = self.0.as_bytes()[..offset].iter().rposition(|&byte| byte == b'\n');
            &self.0[line.map_or(0, |end| end + 1)..]
        };
        let (mut low, mut high) = (0, self.0.len());
        while low < high {
            let middle = low.midpoint(high);
            match from(middle) < key {
                true => low = middle + 1,
                false => high = middle,
            }
        }
        Row::all(from(low)).take_while(move |row| row.key == key)
    }
}

impl Row {
    fn all(text: &'static str) -> impl Iterator<Item = Self> {
        text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(Self::of)
    }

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

    /// If the key is a list of patterns and one matches `word`: what its final `*` stands for.
    pub(crate) fn matches<'a>(&self, word: &'a str) -> Option<&'a str> {
        self.key.split(',').find_map(|pattern| match pattern.strip_suffix('*') {
            Some(start) => word.strip_prefix(start),
            None => (word == pattern).then_some(""),
        })
    }

    /// The next fact, or nothing after the last.
    pub(crate) fn fact(&mut self) -> &'static str {
        self.facts.next().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_all_rows_of_its_key_and_no_other() {
        let table = Table("# a note\nAb jdk7\nAb jdk8+\nAbc jdk7\nZ jdk25\n");
        let count = |key| table.search(key).count();
        assert_eq!(["Ab", "Abc", "Z"].map(count), [2, 1, 1]);
        assert_eq!(["", "#", "A", "B", "z"].map(count), [0; 5]);
    }
}
