//! From trees to text, laid out as cases are written: a class, a step or an expected key a line.

use serde_json::Value;

/// A document as YAML, in the layout of the suite's own cases.
pub fn to_yaml(document: &Value) -> String {
    let mut text = String::new();
    block(&mut text, document, 0);
    if text.is_empty() {
        text = flow(document) + "\n";
    }
    text
}

/// The keys whose values get a line for each entry.
const OPENED: [&str; 6] = ["classes", "steps", "expect", "layout", "rows", "known_failures"];

fn block(text: &mut String, value: &Value, indent: usize) {
    let margin = " ".repeat(indent);
    for item in value.as_array().into_iter().flatten() {
        if item.get("expect").or(item.get("cause")).is_some() {
            let mut inner = String::new();
            block(&mut inner, item, indent + 2);
            *text += &format!("{margin}- {}", inner.trim_start());
        } else {
            *text += &format!("{margin}- {}\n", flow(item));
        }
    }
    for (key, value) in value.as_object().into_iter().flatten() {
        *text += &format!("{margin}{}:", as_key(key, &format!("\n{margin}")));
        let entries = value.as_array().map(Vec::len).or(value.as_object().map(|map| map.len()));
        match value {
            _ if OPENED.contains(&key.as_str()) && entries > Some(0) => {
                text.push('\n');
                block(text, value, indent + 2);
            }
            Value::String(words) => *text += &format!(" {}\n", scalar(words, " ,:=;()'?%")),
            _ => *text += &format!(" {}\n", flow(value)),
        }
    }
}

fn flow(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text, ""),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", "))
        }
        Value::Object(map) => {
            let entry =
                |(key, value): (&String, _)| format!("{}: {}", as_key(key, " "), flow(value));
            format!("{{{}}}", map.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

/// YAML looks only 1,024 characters ahead for a key's colon, so a longer key is announced with `?`,
/// and has `gap` after it.
fn as_key(text: &str, gap: &str) -> String {
    let key = scalar(text, "");
    if key.len() < 1000 { key } else { format!("? {key}{gap}") }
}

/// The text bare if every YAML reader takes it as that text, and quoted otherwise. `also` has the
/// punctuation that is harmless where it will stand.
fn scalar(text: &str, also: &str) -> String {
    const RESERVED: [&str; 9] = ["null", "true", "false", "on", "off", "yes", "no", "y", "n"];
    let letter = |c: char| c.is_alphabetic();
    let bare = text.chars().all(|c| c.is_alphanumeric() || "_-+./".contains(c) || also.contains(c))
        && (text.trim_start_matches('-').starts_with(letter) || is_size(text))
        && !text.starts_with("---")
        && !text.ends_with([' ', ':'])
        && !text.contains(": ")
        && !RESERVED.contains(&text.to_lowercase().as_str());
    if bare { text.to_owned() } else { quoted(text) }
}

/// JSON's quoting, with escapes for what YAML would refuse, fold or drop.
fn quoted(text: &str) -> String {
    let is_lost =
        |c| is_unprintable(c) || matches!(c, '\u{85}' | '\u{2028}' | '\u{2029}' | '\u{feff}');
    let mut quoted = String::new();
    push_escaped(&mut quoted, &Value::from(text).to_string(), is_lost);
    quoted
}

/// Whether JSON takes a character as it is, and YAML's parser does not.
pub(super) fn is_unprintable(character: char) -> bool {
    matches!(character, '\u{7f}'..='\u{84}' | '\u{86}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}')
}

pub(super) fn push_escaped(to: &mut String, text: &str, needs_escape: impl Fn(char) -> bool) {
    for character in text.chars() {
        if needs_escape(character) {
            *to += &format!("\\u{:04x}", u32::from(character));
        } else {
            to.push(character);
        }
    }
}

fn is_size(text: &str) -> bool {
    text.ends_with(char::is_alphabetic) && text.parse::<heapspec_spec::Bytes>().is_ok()
}
