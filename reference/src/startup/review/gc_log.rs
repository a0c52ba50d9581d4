//! From the flags of the old GC log to one `-Xlog` option.
//!
//! In `profile/tables/replacements.txt` each such flag stands for parts of that option, which are
//! written `log.KIND=TEXT`.

use crate::startup::flags::Arguments;

pub(super) fn is_part(word: &str) -> bool {
    word.starts_with("log.")
}

/// The option that logs what all the old flags on a line ask for, to the same file.
pub(super) fn unified(arguments: &Arguments) -> String {
    let rows = arguments.options.iter().filter_map(|it| arguments.release.replacement(&it.text));
    let parts = rows.flat_map(|(rest, words)| words.map(move |word| word.replace("{}", rest)));
    let parts: Vec<_> = parts.filter(|word| is_part(word)).collect();
    let all = |kind: &str| {
        let start = format!("log.{kind}=");
        let mut texts = Vec::new();
        for text in parts.iter().filter_map(|part| part.strip_prefix(&start)) {
            texts.extend((!texts.contains(&text)).then_some(text));
        }
        texts
    };

    // A later selection wins, so the widest comes first.
    let mut selections = all("tags");
    let widest = if selections.contains(&"gc*") { "gc*" } else { "gc" };
    selections.retain(|tags| !["gc", "gc*"].contains(tags));
    selections.insert(0, widest);
    let file = all("file").pop().map(|path| match path.contains([':', ' ']) {
        true => format!("file=\"{path}\""),
        false => format!("file={path}"),
    });
    let mut decorators = all("decorator");
    if !decorators.is_empty() {
        decorators.extend(["level", "tags"]);
    }
    let rotates = file.is_some() && !all("rotation").is_empty();
    let limits = ["filecount", "filesize"].into_iter().filter(|_| rotates);
    let limits: Vec<_> =
        limits.filter_map(|key| Some(format!("{key}={}", all(key).pop()?))).collect();
    let fields =
        [selections.join(","), file.unwrap_or_default(), decorators.join(","), limits.join(",")];
    format!("-Xlog:{}", fields.join(":").trim_end_matches(':'))
}
