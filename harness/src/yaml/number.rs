//! The ways in which YAML spells numbers and booleans. A scalar is kept as text, and is read by one
//! of these only where its place in a case calls for it.

/// `16`, `+16`, `0x10`, `0o20` or `0b10000`.
pub(crate) fn integer(text: &str) -> Option<i128> {
    let (sign, unsigned) = signed(text);
    let (radix, digits) = [(16, "0x"), (8, "0o"), (2, "0b")]
        .into_iter()
        .find_map(|(radix, prefix)| Some((radix, unsigned.strip_prefix(prefix)?)))
        .unwrap_or((10, unsigned));
    let magnitude = i128::from_str_radix(digits, radix).ok();
    magnitude.filter(|_| !digits.starts_with(['+', '-'])).map(|it| i128::from(sign) * it)
}

/// An integer, or a real without a fraction, such as `16.0` or `1e6`.
pub(crate) fn whole(text: &str) -> Option<i128> {
    // By way of its shortest digits, so that `1e19` is a power of ten, and not the nearest double.
    integer(text).or_else(|| text.parse::<f64>().ok()?.to_string().parse().ok())
}

/// `1.5`, `-0.0`, `3e10`, `.inf` or `.nan`, as an `f32` or an `f64`.
pub(crate) fn real<F: std::str::FromStr>(text: &str) -> Option<F> {
    let has_word =
        signed(text).1.strip_prefix('.').is_some_and(|it| it.starts_with(['i', 'I', 'n', 'N']));
    if has_word { text.replacen('.', "", 1).parse().ok() } else { text.parse().ok() }
}

pub(crate) fn boolean(text: &str) -> Option<bool> {
    match text {
        "true" | "True" | "TRUE" => Some(true),
        "false" | "False" | "FALSE" => Some(false),
        _ => None,
    }
}

/// What release 0.1.0 made of a plain scalar, if that was another text: `1.1` of `1.10`.
pub(super) fn misread(text: &str) -> Option<String> {
    let is_word = text.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    if !is_word || !text.starts_with(|c: char| !c.is_alphabetic() || c == 'T' || c == 'F') {
        return None;
    }
    let read = match serde_yaml::from_str(text).ok()? {
        serde_yaml::Value::Bool(boolean) => boolean.to_string(),
        serde_yaml::Value::Number(number) if number.is_f64() => number.as_f64()?.to_string(),
        serde_yaml::Value::Number(number) => number.to_string(),
        _ => return None,
    };
    Some(read).filter(|read| read != text)
}

fn signed(text: &str) -> (i8, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}
