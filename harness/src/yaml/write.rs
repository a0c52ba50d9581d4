//! From trees to text, laid out as cases are written: a class, a step or an expected key a line.

use serde_json::Value;

/// A document as YAML, in the layout of the suite's own cases.
pub fn to_yaml(document: &Value) -> String {
    let mut text = String::new();
    block(&mut text, document, 0);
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
        *text += &format!("{margin}{}:", scalar(key, ""));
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
                |(key, value): (&String, _)| format!("{}: {}", scalar(key, ""), flow(value));
            format!("{{{}}}", map.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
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
    if bare { text.to_owned() } else { Value::from(text).to_string() }
}

fn is_size(text: &str) -> bool {
    text.ends_with(char::is_alphabetic) && text.parse::<heapspec_spec::Bytes>().is_ok()
}
