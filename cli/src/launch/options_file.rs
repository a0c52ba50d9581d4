//! Files that applications keep their JVM flags in: lists of options, and start scripts.

use anyhow::{Context, Result, ensure};

use super::{
    draft::{Draft, EVERY_RELEASE, Releases},
    listing, shell,
};

/// The variables that a JVM or its launcher reads by itself.
const JVM_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

/// Adds a file's options. If it has a `java` command, that says which variables count. Otherwise
/// every variable that holds options is taken to be passed on.
pub(super) fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let (mut lines, mut assigned) = (shell::lines(text).into_iter(), Vec::new());
    let (mut has_command, mut has_options, mut skipped) = (false, false, Vec::new());
    while let Some((number, mut line)) = lines.next() {
        let (releases, option) = release_prefix(&line);
        if line.is_empty() || line.starts_with('#') {
            continue;
        } else if option.trim_start_matches(['"', '\'']).starts_with(['-', '@', '–', '—'])
            || shell::variable(option).is_some()
        {
            options(option).iter().for_each(|word| draft.add(&releases, word));
            has_options = true;
            continue;
        }
        let words = loop {
            match shlex::split(&line) {
                Some(words) => break words,
                None => {
                    let open = || format!("line {number} leaves a quote open");
                    line = line + "\n" + &lines.next().with_context(open)?.1;
                }
            }
        };
        if runs_java(&words) {
            ensure!(!has_command, "line {number} has a second `java` command: keep one");
            let ends =
                |word: &String| word.starts_with(['>', '<', '|', '&']) || word.starts_with("2>");
            draft.add_command(&words[..words.iter().position(ends).unwrap_or(words.len())]);
            has_command = true;
        } else if let Some(name) = assign(&words, draft) {
            assigned.extend((!assigned.contains(&name)).then_some(name));
        } else {
            skipped.push(format!("line {number} is left out, since it is no option: {line}"));
        }
    }
    for name in assigned {
        if JVM_VARIABLES.contains(&&*name) {
            has_options = true;
        } else if !has_command && !draft.substituted.contains(&name) {
            let value = draft.variables.remove(&name).unwrap_or_default();
            if value.trim_start().starts_with(['-', '$'])
                && value.split_whitespace().any(listing::is_jvm_option)
            {
                options(&value).iter().for_each(|word| draft.add(&EVERY_RELEASE, word));
                has_options = true;
            }
        }
    }
    ensure!(has_command || has_options || skipped.is_empty(), "it has no JVM options");
    draft.omissions.extend(skipped);
    Ok(())
}

/// Takes `8:`, `8-13:` or `14-:` off the start of a line.
fn release_prefix(line: &str) -> (Releases, &str) {
    let prefixed = || {
        let (prefix, option) = line.split_once(':')?;
        let (first, last) = prefix.split_once('-').unwrap_or((prefix, prefix));
        let last = if last.is_empty() { u32::MAX } else { last.parse().ok()? };
        Some((first.parse().ok()?..=last, option.trim_start()))
    };
    prefixed().unwrap_or((EVERY_RELEASE, line))
}

/// The options in a line, which may end in a comment. Quotes are optional, and `\` is no escape.
fn options(line: &str) -> Vec<String> {
    let quoted = line.contains(['"', '\'']).then(|| shlex::split(&line.replace('\\', r"\\")));
    quoted.flatten().unwrap_or_else(|| {
        let pieces = line.split_whitespace().take_while(|piece| !piece.starts_with('#'));
        let line = pieces.collect::<Vec<_>>().join(" ");
        let has_program = listing::words(&line).len() > listing::options_only(&line).len()
            && line.split(' ').skip(1).any(listing::is_jvm_option);
        if has_program { listing::words(&line) } else { listing::options_only(&line) }
    })
}

fn runs_java(words: &[String]) -> bool {
    let is_prelude = |word: &&String| {
        ["exec", "nohup", "sudo", "env", "time", "$", "CMD", "ENTRYPOINT"].contains(&word.as_str())
            || shell::assignment(word).is_some()
    };
    let starts_unit = |word: &String| word.strip_prefix("ExecStart=").is_some_and(shell::is_java);
    words.first().is_some_and(starts_unit)
        || words.iter().find(|word| !is_prelude(word)).is_some_and(|word| shell::is_java(word))
}

/// Carries out a line that sets a variable, and returns its name.
fn assign(words: &[String], draft: &mut Draft) -> Option<String> {
    let is_keyword = |word: &&String| ["export", "set", "SET", "ENV"].contains(&word.as_str());
    let line = words.iter().skip_while(is_keyword).cloned().collect::<Vec<_>>().join(" ");
    let line = line.strip_prefix("Environment=").unwrap_or(&line);
    let (name, value) = shell::assignment(line)?;
    let earlier = draft.variables.get(name).cloned().unwrap_or_default();
    let mut value = shell::substitute(&value.replace(&format!("%{name}%"), &earlier), |other| {
        if other == name {
            return Some(earlier.clone()).filter(|it| !it.is_empty() || !value.contains(":-"));
        }
        draft.substituted.insert(other.to_owned());
        draft.variables.get(other).cloned()
    });
    // A key of a properties file may be repeated, once for each option.
    if name.contains('.') || line[name.len()..].starts_with('+') {
        value = format!("{earlier} {value}");
    }
    draft.variables.insert(name.to_owned(), value);
    Some(name.to_owned())
}
