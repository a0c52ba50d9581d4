//! The syntax of the logging options. They leave the heap alone, but a slip in one is fatal
//! (`flags.log`).

use crate::profile::flags::Behaviour;

const LEVELS: [&str; 6] = ["off", "trace", "debug", "info", "warning", "error"];

const DECORATORS: &str = "time t utctime utc uptime u timemillis tm uptimemillis um timenanos tn \
                          uptimenanos un hostname hn pid p tid ti level l tags tg";

/// Checks what follows `-Xlog:`, which is `selections:output:decorators:options`.
pub(crate) fn check(release: &Behaviour, text: &str) -> Result<(), String> {
    let text = text.to_ascii_lowercase();
    let [selections, output, decorators, options] = fields(&text);
    each(selections, "selection of tags", |selection| is_selection(release, selection))?;
    if output.split_once('=').is_some_and(|(kind, _)| kind != "file") {
        return Err(format!("`{output}` is no output"));
    }
    let is_decorator = |name: &str| DECORATORS.split(' ').any(|known| known == name);
    each(decorators, "decorator", |name| decorators == "none" || is_decorator(name))?;
    let is_console = ["", "stdout", "stderr"].contains(&output);
    each(options, "option of this output", |option| match option.split_once('=') {
        _ if is_console && !release.folds_log_lines => true,
        Some(("foldmultilines", on)) => release.folds_log_lines && on.parse::<bool>().is_ok(),
        _ if is_console => false,
        Some(("filecount", count)) => count.parse::<u32>().is_ok_and(|count| count <= 1000),
        Some(("filesize", size)) => release.numbers.size(size).is_some(),
        _ => false,
    })
}

/// The file that a log goes to, given what follows `-Xlog:`.
pub(crate) fn file(text: &str) -> Option<&str> {
    let [selections, output, ..] = fields(text);
    let is_file = selections != "async" && !["", "stdout", "stderr"].contains(&output);
    is_file.then(|| output.strip_prefix("file=").unwrap_or(output))
}

fn fields(text: &str) -> [&str; 4] {
    let mut is_quoted = false;
    let mut fields = text.split(|character| {
        is_quoted ^= character == '"';
        character == ':' && !is_quoted
    });
    [(); 4].map(|()| fields.next().unwrap_or(""))
}

/// Checks the name that follows `-Xloggc:`.
pub(crate) fn check_file(path: &str) -> Result<(), String> {
    let name = path.rsplit('/').next().unwrap_or_default();
    let name = name.replacen("%p", "", 1).replacen("%t", "", 1);
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    is_plain
        .then_some(())
        .ok_or("a log's name has only letters, digits, `-_.`, one %p and one %t".into())
}

/// `tag+tag*=level`
fn is_selection(release: &Behaviour, selection: &str) -> bool {
    let (tags, level) = selection.split_once('=').unwrap_or((selection, "info"));
    let names: Vec<_> = tags.strip_suffix('*').unwrap_or(tags).split('+').collect();
    let is_new_tag = |(index, name)| release.has_log_tag(name) && !names[..index].contains(&name);
    LEVELS.contains(&level) && (tags == "all" || names.iter().copied().enumerate().all(is_new_tag))
}

fn each(list: &str, what: &str, is_valid: impl Fn(&str) -> bool) -> Result<(), String> {
    let faulty = list.split(',').find(|item| !list.is_empty() && !is_valid(item));
    faulty.map_or(Ok(()), |item| Err(format!("`{item}` is no {what}")))
}
