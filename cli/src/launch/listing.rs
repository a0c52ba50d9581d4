//! Lines of `ps` and `jps -v`. They have lost their quotes, so a value with spaces must be told
//! from the words around it.

use anyhow::{Result, bail};

use super::shell;

/// The words of the one JVM in a listing of processes; `None` if the text is no listing.
pub(super) fn command(text: &str) -> Result<Option<Vec<String>>> {
    // `/proc/PID/cmdline` ends each word with a zero byte.
    if let Some((first, rest)) = text.split_once('\0') {
        if !shell::is_java(first) {
            bail!("it has zero bytes: save it as UTF-8");
        }
        return Ok(Some(rest.split_terminator('\0').map(String::from).collect()));
    }
    let found = (1..).zip(text.lines()).filter_map(|(number, line)| Some((number, jvm(line)?)));
    let (numbers, mut commands): (Vec<u32>, Vec<_>) = found.unzip();
    if let [first, second, ..] = numbers[..] {
        bail!("lines {first} and {second} each have a JVM: keep one");
    }
    Ok(commands.pop())
}

/// What follows `java` in a line that lists a JVM. Such a line has a process id.
fn jvm(line: &str) -> Option<Vec<String>> {
    let columns: Vec<_> = line.split_whitespace().collect();
    let is_number = |column: &&str| column.parse::<u32>().is_ok();
    let options = columns.iter().position(|column| is_jvm_option(column));
    let before = &columns[..options.unwrap_or(columns.len())];
    let is_tool =
        |column: &&str| ["grep", "Jps"].contains(&column.rsplit(['.', '/']).next().unwrap_or(""));
    if line.trim_start().starts_with(['#', '-'])
        || !before.iter().take(3).any(is_number)
        || before.iter().any(is_tool)
    {
        return None;
    }
    if let Some(java) = before.iter().position(|column| shell::is_java(column)) {
        return Some(words(&columns[java + 1..].join(" ")));
    }
    // `jps -v` has the id, the main class, and then only what the JVM was given. That includes
    // hooks such as `exit`, if a program of its own started it.
    let start = columns.iter().position(|column| column.starts_with(['-', '@']));
    let is_jps = is_number(columns.first()?)
        && (start.is_some() || columns.len() == 2)
        && columns[1] != "--";
    let flags =
        columns[start.unwrap_or(columns.len())..].iter().filter(|column| !HOOKS.contains(column));
    is_jps.then(|| options_only(&flags.copied().collect::<Vec<_>>().join(" ")))
}

const HOOKS: [&str; 3] = ["exit", "abort", "vfprintf"];

/// Splits a command line that may go on to a main class and its arguments.
pub(super) fn words(line: &str) -> Vec<String> {
    let pieces: Vec<_> = line.split_whitespace().collect();
    let names_program = |piece: &&str| ["-jar", "-m"].contains(piece) || is_class(piece);
    let program = pieces.iter().position(names_program).unwrap_or(0);
    join(&pieces, program)
}

/// Splits a line that has no main class.
pub(super) fn options_only(line: &str) -> Vec<String> {
    join(&line.split_whitespace().collect::<Vec<_>>(), usize::MAX)
}

/// Joins the pieces of each value. Before the piece `program`, none is the main class.
fn join(pieces: &[&str], program: usize) -> Vec<String> {
    let mut words = Vec::<String>::new();
    for (index, &piece) in pieces.iter().enumerate() {
        let is_plain =
            index < program && !piece.starts_with(['-', '@', '$']) && !shell::is_java(piece);
        let continues = |word: &str| match takes_command(word) {
            true => {
                is_plain || piece.contains("%p") || ["-9", "-3", "-15", "-KILL"].contains(&piece)
            }
            false => is_plain && word.contains(['=', '/', '\\']),
        };
        let has_options = words.iter().any(|word| word.starts_with('-'));
        match words.last_mut().filter(|word| has_options && continues(word)) {
            Some(word) => *word += &format!(" {piece}"),
            None => words.push(piece.to_owned()),
        }
    }
    words
}

/// Whether an option's value is a shell command.
pub(super) fn takes_command(word: &str) -> bool {
    word.starts_with("-XX:OnError=") || word.starts_with("-XX:OnOutOfMemoryError=")
}

/// Whether a word can only be meant for a JVM.
pub(super) fn is_jvm_option(word: &str) -> bool {
    let starts = ["-X", "-D", "--add-", "-agent", "-javaagent:", "-verbose:"];
    let whole = ["-server", "-client", "-ea", "-da", "-cp", "-classpath", "-jar"];
    word.len() > 2 && starts.iter().any(|start| word.starts_with(start)) || whole.contains(&word)
}

/// Whether a word looks like a class in a package.
fn is_class(word: &str) -> bool {
    let is_identifier = |c: char| c.is_alphanumeric() || "._$".contains(c);
    let name = word.rsplit_once('.').map(|(_, name)| name);
    word.chars().all(is_identifier) && name.is_some_and(|name| name.starts_with(char::is_uppercase))
}
