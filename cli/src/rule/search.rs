//! Finding the rules that a flag, a word or a line of a GC log bears on, in the rules' own text.

use std::cmp::Reverse;

use heapspec_spec::Rule;
use serde::Serialize;

/// How a rule's paragraph of phrases from logs begins. The phrases follow, each in backticks.
const LOG: &str = "In a log:";

/// Where in a rule something is mentioned, the most telling place first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Place {
    Log,
    Statement,
    Text,
    Example,
    Id,
}

#[derive(Serialize)]
pub(super) struct Hit {
    #[serde(flatten)]
    pub(super) rule: &'static Rule,
    pub(super) found_in: Place,
    /// The sentence that has the mention, or else the rule's first.
    pub(super) excerpt: String,
    /// The length of its longest phrase from logs that matches: the longer, the more telling.
    #[serde(skip)]
    phrase: usize,
}

/// The rules that mention the query, or whose phrases from logs are part of it.
pub(super) fn search(query: &str) -> Vec<Hit> {
    let query = single_spaced(query);
    let name = name_of(&query);
    let mut terms = vec![name];
    terms.extend(flags_set_by(name));
    let mut hits: Vec<_> =
        Rule::all().iter().filter_map(|rule| hit(rule, &query, &terms)).collect();
    hits.sort_by_key(|hit| (hit.found_in, Reverse(hit.phrase)));
    hits
}

fn hit(rule: &'static Rule, query: &str, terms: &[&str]) -> Option<Hit> {
    let has_term = |text: &str| terms.iter().any(|term| mentions(text, term));
    let hit = |found_in, excerpt| Hit { rule, found_in, excerpt, phrase: 0 };
    let first_sentence = || sentences(rule.statement()).swap_remove(0);
    let in_paragraph = |(index, paragraph): (usize, &str)| {
        if let Some(phrases) = paragraph.strip_prefix(LOG).map(single_spaced) {
            let matching = quoted(&phrases).filter(|it| mentions(query, it) || has_term(it));
            return Some(Hit {
                phrase: matching.map(str::len).max()?,
                ..hit(Place::Log, first_sentence())
            });
        }
        let place = match index {
            0 => Place::Statement,
            _ if paragraph.starts_with("Example") => Place::Example,
            _ => Place::Text,
        };
        Some(hit(place, sentences(paragraph).into_iter().find(|it| has_term(it))?))
    };
    let in_text = rule.text.split("\n\n").enumerate().filter_map(in_paragraph);
    (in_text.min_by_key(|hit| hit.found_in))
        .or_else(|| has_term(rule.id).then(|| hit(Place::Id, first_sentence())))
}

/// A flag or an option without its value: `SurvivorRatio` of `-XX:SurvivorRatio=8`, and `-Xmx` of
/// `-Xmx4g`. Anything else stays as it is.
fn name_of(query: &str) -> &str {
    if query.contains(' ') {
        return query;
    }
    let word = query.strip_prefix("-XX:").map_or(query, |flag| flag.trim_start_matches(['+', '-']));
    let is_option = word.starts_with("-X");
    let is_value = |c: char| c == '=' || (is_option && (c == ':' || c.is_ascii_digit()));
    word.split(is_value).next().unwrap_or(word)
}

/// The flags that a table in the spec puts beside an option, as `MaxHeapSize` is beside `-Xmx`.
fn flags_set_by(option: &str) -> impl Iterator<Item = &str> {
    let lines =
        Rule::all().iter().filter(|_| option.starts_with('-')).flat_map(|rule| rule.text.lines());
    let rows = lines.filter_map(|line| line.strip_prefix('|')?.split_once('|'));
    let rows = rows.filter(move |(first, _)| quoted(first).any(|it| it == option));
    let words = rows.flat_map(|(_, rest)| quoted(rest));
    words.filter(|it| it.starts_with(char::is_uppercase) && it.chars().all(char::is_alphanumeric))
}

/// Whether a text has a term, in any case and not as a part of a longer word.
fn mentions(text: &str, term: &str) -> bool {
    let (text, term) = (text.to_lowercase(), term.to_lowercase());
    let joins = |left: &str, right: &str| {
        left.ends_with(char::is_alphabetic) && right.starts_with(char::is_alphabetic)
    };
    let is_whole = |(at, _)| !joins(&text[..at], &term) && !joins(&term, &text[at + term.len()..]);
    !term.is_empty() && text.match_indices(&term).any(is_whole)
}

/// The sentences of a paragraph, or the lines of a table or a block of code.
fn sentences(paragraph: &str) -> Vec<String> {
    if paragraph.starts_with(['|', ' ', '-']) {
        return paragraph.lines().map(single_spaced).collect();
    }
    single_spaced(paragraph).split_inclusive(". ").map(|it| it.trim_end().to_owned()).collect()
}

fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
