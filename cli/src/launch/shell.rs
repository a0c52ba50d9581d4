//! As much of a shell's syntax as a `java` command has: quotes, continuations and variables.

use anyhow::{Context, Result};
use heapspec_spec::Setup;

/// The variables that a JVM or its launcher reads by itself.
pub(super) const JVM_VARIABLES: [&str; 3] =
    ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

/// The words of a text.
pub(super) fn split(text: &str) -> Result<Vec<String>> {
    let lines: Vec<_> = lines(text).into_iter().map(|(_, line)| line).collect();
    shlex::split(&lines.join("\n")).with_context(|| format!("a quote is left open in {text}"))
}

/// The command that starts a JVM so, as a shell takes it.
pub(crate) fn command(setup: &Setup) -> String {
    let quoted = |word: &str| {
        let is_plain = |c: char| c.is_alphanumeric() || "-+=:,./%@_".contains(c);
        match !word.is_empty() && word.chars().all(is_plain) {
            true => word.to_owned(),
            false => format!("'{}'", word.replace('\'', r"'\''")),
        }
    };
    let variables =
        setup.environment.iter().filter(|(name, _)| JVM_VARIABLES.contains(&name.as_str()));
    let variables = variables.map(|(name, value)| format!("{name}={}", quoted(value)));
    let flags = setup.flags.iter().map(|word| quoted(word));
    variables.chain(["java".to_owned()]).chain(flags).collect::<Vec<_>>().join(" ")
}

/// Each line with its number, joined to the next where it ends in `\`.
pub(super) fn lines(text: &str) -> Vec<(usize, String)> {
    let (mut lines, mut continues) = (Vec::<(usize, String)>::new(), false);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let start = line.strip_suffix('\\').filter(|_| !line.starts_with('#'));
        match lines.last_mut().filter(|_| continues) {
            Some(_) if line.starts_with('#') => continue,
            Some((_, joined)) => *joined += &format!(" {}", start.unwrap_or(line)),
            None => lines.push((number, start.unwrap_or(line).to_owned())),
        }
        continues = start.is_some();
    }
    lines
}

/// Whether a word names the launcher.
pub(super) fn is_java(word: &str) -> bool {
    let name = word.trim_matches(['"', '\'']).rsplit(['/', '\\']).next().unwrap_or_default();
    let is_named = ["java", "java.exe", "javaw", "javaw.exe"].contains(&name)
        || variable(name).is_some_and(|name| ["JAVA", "JAVACMD", "JAVA_CMD"].contains(&name));
    is_named && !word.starts_with(['-', '@']) && !word.contains('=')
}

/// The name and the value in `NAME=VALUE`. The name may be a key of a properties file.
pub(super) fn assignment(word: &str) -> Option<(&str, &str)> {
    let (name, value) = word.split_once('=')?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.+".contains(c));
    is_name.then_some((name.trim_end_matches('+'), value))
}

/// The name in a word that is one variable and no more: `$NAME`, `${NAME}` or `%NAME%`.
pub(super) fn variable(word: &str) -> Option<&str> {
    let between = |start, end| word.strip_prefix(start)?.strip_suffix(end);
    let braced = between("${", "}").and_then(|inner| inner.split([':', '[']).next());
    let name = braced.or(between("$", "")).or(between("%", "%"))?;
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || "_.@*".contains(c));
    (is_name && !name.is_empty()).then_some(name)
}

/// Replaces each `$NAME` and `${NAME}` that has a value, and each `${NAME:-DEFAULT}`.
pub(super) fn substitute(word: &str, mut value_of: impl FnMut(&str) -> Option<String>) -> String {
    let mut pieces = word.split('$');
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = piece.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let braced = piece.strip_prefix('{').and_then(|piece| piece.split_once('}'));
        let (inner, rest) = braced.unwrap_or(piece.split_at(end.unwrap_or(piece.len())));
        let (name, default) = inner.split_once(":-").unzip();
        result += &match value_of(name.unwrap_or(inner)).or(default.map(String::from)) {
            Some(value) => value + rest,
            None => format!("${piece}"),
        };
    }
    result
}
