//! Slips of the pen, and what was meant.

use heapspec_spec::Bytes;

use crate::{
    profile::flags::Behaviour,
    startup::{
        flags::{
            argument::{Argument, Meaning},
            setting::name_in,
        },
        state::{Entry, Kind},
    },
};

const SIZE_OPTIONS: [&str; 4] = ["Xmx", "Xms", "Xmn", "Xss"];

/// The option with its spelling repaired, if anything is wrong with that.
pub(super) fn repaired(release: &Behaviour, option: &Argument) -> Option<Vec<String>> {
    let joined = option.joined();
    let text = joined.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"'“”,;\\".contains(c));
    if is_several(text) {
        return Some(text.split_whitespace().map(String::from).collect());
    }
    let bare = text.trim_start_matches(['-', '–', '—', '‑', '−']);
    let word = size_option(bare).or_else(|| setting(release, bare)).or_else(|| {
        let spellings = [text.to_owned(), format!("-{bare}"), format!("--{bare}")];
        let is_known = |word: &String| Meaning::among(release.options(), word).next().is_some();
        spellings.into_iter().find(is_known)
    })?;
    let is_same = word == option.text || option.meaning.is_some() && word == joined;
    (!is_same).then(|| vec![word])
}

/// Whether a word has several options, as when a variable is quoted.
pub(super) fn is_several(word: &str) -> bool {
    word.trim_start().contains(" -") && !word.starts_with("-XX:On")
}

/// `xmx=1.5GB`, as `-Xmx1536m`.
fn size_option(bare: &str) -> Option<String> {
    let (start, value) = bare.strip_prefix("XX:").unwrap_or(bare).split_at_checked(3)?;
    let start = SIZE_OPTIONS.iter().find(|option| option.eq_ignore_ascii_case(start))?;
    Some(format!("-{start}{}", size(value.trim_start_matches(['=', ':', ' ']))?))
}

/// `xx:+maxGCPauseMilis:200`, as `-XX:MaxGCPauseMillis=200`.
fn setting(release: &Behaviour, bare: &str) -> Option<String> {
    let body = bare.trim_start_matches(['X', 'x']);
    let has_start =
        body.len() < bare.len() && body.starts_with([':', '+']) || body.starts_with('+');
    // A whole option in a settings file has got a second `-XX:`.
    let body = body.trim_start_matches([':', ' ']).trim_start_matches("-XX:");
    let unsigned = Some(body.trim_start_matches(['+', '-', '–'])).filter(|_| has_start)?;
    let is_off = body.starts_with(['-', '–']);

    let written = name_in(unsigned);
    let without_number = written
        .trim_end_matches(|c: char| "kmgbKMGB".contains(c))
        .trim_end_matches(|c: char| c.is_ascii_digit());
    let (name, length) = match (Behaviour::is_flag(written), Behaviour::is_flag(without_number)) {
        (true, _) => (written, written.len()),
        (false, true) if without_number.len() + 1 < written.len() => {
            (without_number, without_number.len())
        }
        _ => (nearest_flag(written)?, written.len()),
    };
    let value = unsigned[length..].trim_start_matches([':', '=', ' ']);
    let sign = if is_off || value.eq_ignore_ascii_case("false") { '-' } else { '+' };
    Some(match Entry::find(release, 64, name).map(|entry| entry.kind) {
        Some(Kind::Switch) => format!("-XX:{sign}{name}"),
        _ if value.is_empty() => format!("-XX:{sign}{name}"),
        Some(Kind::Integer { .. }) => format!("-XX:{name}={}", size(value).unwrap_or(value.into())),
        Some(Kind::Real) if release.numbers.real(value).is_none() => {
            format!("-XX:{name}={:?}", value.trim_end_matches('%').parse::<f64>().ok()?)
        }
        _ => format!("-XX:{name}={value}"),
    })
}

/// The flag of any release that is a few letters away, whatever their case.
fn nearest_flag(name: &str) -> Option<&'static str> {
    let (name, most) = (name.to_ascii_lowercase(), (name.len() / 6).clamp(1, 3));
    let near = Behaviour::flag_names().filter(|known| known.len().abs_diff(name.len()) <= most);
    let distances =
        near.map(|known| (strsim::osa_distance(&name, &known.to_ascii_lowercase()), known));
    distances.min().filter(|&(distance, _)| distance <= most).map(|(_, known)| known)
}

/// `1.5GB`, `4Gi` or `75%`, as a JVM writes a whole number.
fn size(text: &str) -> Option<String> {
    if text.parse::<Bytes>().is_ok() {
        return Some(text.to_owned());
    }
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let count: f64 = text[..text.len() - unit.len()].parse().ok()?;
    let unit = unit.trim_start().to_ascii_lowercase();
    match unit.trim_end_matches(['b', 'i', '%']) {
        "" | "ms" => Some(count.round().to_string()),
        unit => {
            let kib = count * (format!("1{unit}").parse::<Bytes>().ok()?.0 / 1024) as f64;
            Some(Bytes((kib as u64).checked_mul(1024)?).to_string())
        }
    }
}
