//! Files that applications keep their JVM flags in: lists of options, and start scripts.

use anyhow::{Context, Result, ensure};
use indexmap::IndexSet;

use super::{
    draft::{Draft, EVERY_RELEASE, Releases},
    listing, shell,
};

/// How many of the lines that are left out are named.
const MOST_NAMED: usize = 12;

/// What a file has turned out to hold.
#[derive(Default)]
struct Contents {
    has_command: bool,
    has_options: bool,
    /// The variables that it sets.
    assigned: IndexSet<String>,
    /// The numbers of the lines that say nothing of flags.
    skipped: Vec<usize>,
}

/// Adds a file's options. If it has a `java` command, that says which variables count. Otherwise
/// every variable that holds options is taken to be passed on.
pub(super) fn read(text: &str, draft: &mut Draft) -> Result<()> {
    // In Eclipse's file, what comes before this line is the launcher's own.
    let text = text.split_once("\n-vmargs").map_or(text, |(_, options)| options);
    let (mut lines, mut contents) = (shell::lines(text).into_iter(), Contents::default());
    while let Some((number, mut line)) = lines.next() {
        if line.is_empty() || line.starts_with('#') || contents.take_options(&line, draft) {
            continue;
        }
        // A quoted value may go on over several lines. Elsewhere a lone quote is an apostrophe.
        let mut is_open = line.contains('=') && shlex::split(&line).is_none();
        while is_open {
            let (_, next) =
                lines.next().with_context(|| format!("line {number} leaves a quote open"))?;
            line = line + "\n" + &next;
            is_open = !next.contains(['"', '\'']) || shlex::split(&line).is_none();
        }
        contents.take_statement(number, &line, draft)?;
    }
    contents.finish(draft)
}

impl Contents {
    /// Takes a line if it begins with an option, perhaps as an item of a YAML list.
    fn take_options(&mut self, line: &str, draft: &mut Draft) -> bool {
        let item = line.strip_prefix("- ").map(str::trim_start);
        let (releases, line) = release_prefix(item.unwrap_or(line));
        let is_option = line.trim_start_matches(['"', '\'']).starts_with(['-', '@', '–', '—']);
        let has_options = is_option && line != "---" && !line.starts_with("@echo")
            || shell::variable(line).is_some();
        if has_options {
            options(line).iter().for_each(|word| draft.add(&releases, word));
        }
        self.has_options |= has_options;
        has_options
    }

    /// Takes a line of a script, a Dockerfile or a properties file.
    fn take_statement(&mut self, number: usize, line: &str, draft: &mut Draft) -> Result<()> {
        let line = line.strip_prefix("ExecStart=").or(line.strip_prefix("- ")).unwrap_or(line);
        let words = match line.find('[').and_then(|start| serde_json::from_str(&line[start..]).ok())
        {
            Some(list) => list,
            None if line.contains(['"', '\'', '#']) => shlex::split(line).unwrap_or_default(),
            // It may have lost its quotes, as a line of `ps` has.
            None => listing::words(line),
        };
        if runs_java(&words) {
            ensure!(!self.has_command, "line {number} has a second `java` command: keep one");
            let ends =
                |word: &String| word.starts_with(['>', '<', '|', '&']) || word.starts_with("2>");
            draft.add_command(&words[..words.iter().position(ends).unwrap_or(words.len())]);
            self.has_command = true;
        } else if let Some(name) = assign(&words, draft) {
            self.assigned.insert(name);
        } else {
            self.skipped.push(number);
        }
        Ok(())
    }

    fn finish(mut self, draft: &mut Draft) -> Result<()> {
        for name in self.assigned {
            if shell::JVM_VARIABLES.contains(&&*name) {
                self.has_options = true;
            } else if !self.has_command && !draft.substituted.contains(&name) {
                let value = draft.variables.remove(&name).unwrap_or_default();
                let is_list = value.trim_start().starts_with(['-', '$']);
                if is_list && value.split_whitespace().any(listing::is_jvm_option) {
                    draft.warnings.push(format!(
                        "no JVM reads {name}: a script is taken to put it on the command line"
                    ));
                    options(&value).iter().for_each(|word| draft.add(&EVERY_RELEASE, word));
                    self.has_options = true;
                }
            }
        }
        if !self.skipped.is_empty() {
            ensure!(self.has_command || self.has_options, "it has no JVM options");
            let named: Vec<_> =
                self.skipped.iter().take(MOST_NAMED).map(usize::to_string).collect();
            let more = if self.skipped.len() > MOST_NAMED { ", ..." } else { "" };
            draft.warnings.push(format!(
                "lines that are no options are left out, and no condition is tested: {}{more}",
                named.join(", ")
            ));
        }
        Ok(())
    }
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

/// Whether `java` comes first, or just before an option, whatever runs it.
fn runs_java(words: &[String]) -> bool {
    let java = words
        .iter()
        .take_while(|word| !listing::is_jvm_option(word))
        .position(|word| shell::is_java(word));
    let has_options = |java: usize| {
        words
            .get(java + 1)
            .is_some_and(|next| next.starts_with(['-', '$', '@']) && next != "-version")
    };
    java.is_some_and(|java| (java == 0 || has_options(java)) && words[0] != "echo")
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
