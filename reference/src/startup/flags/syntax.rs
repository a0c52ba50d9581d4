//! How each kind of variable or file is split into words.

/// White space parts words, except within either kind of quotes. `None` if one is left open
/// (`flags.environment`, `flags.options-file`).
pub(crate) fn variable(text: &str) -> Option<Vec<String>> {
    let mut words = Words::default();
    text.chars().for_each(|character| words.take(character));
    words.quote.is_none().then(|| words.finish())
}

/// The text that [`variable`] splits into these words.
pub(crate) fn join(words: &[&str]) -> String {
    let quoted =
        |word: &&str| match word.contains(|c: char| c.is_ascii_whitespace() || "\"'".contains(c)) {
            true => format!("\"{}\"", word.replace('"', r#""'"'""#)),
            false => (*word).to_owned(),
        };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}

/// As a variable, but a line ends any quote, and `#` between words begins a comment
/// (`flags.settings-file`).
pub(crate) fn settings_file(text: &str) -> Vec<String> {
    let mut words = Words::default();
    for line in text.split('\n') {
        for character in line.chars() {
            if character == '#' && words.current.is_none() {
                break;
            }
            words.take(character);
        }
        words.end_word();
    }
    words.finish()
}

/// As a settings file, but `\` escapes within quotes, and `#` anywhere outside them begins a
/// comment (`flags.argfile`).
pub(crate) fn argfile(text: &str) -> Vec<String> {
    let (mut words, mut characters) = (Words::default(), text.chars().peekable());
    // How much of the word being read survives a comment: all up to its last quote.
    let mut quoted = 0;
    while let Some(character) = characters.next() {
        match (character, words.quote) {
            ('\n' | '\r', _) => words.end_word(),
            ('#', None) => {
                characters.find(|&character| character == '\n' || character == '\r');
                words.current = words.current.take().filter(|_| quoted > 0);
                words.current.iter_mut().for_each(|word| word.truncate(quoted));
            }
            ('\\', Some(_)) => match characters.next() {
                Some('\n' | '\r') => {
                    while characters.next_if(char::is_ascii_whitespace).is_some() {}
                }
                Some('n') => words.push('\n'),
                Some('r') => words.push('\r'),
                Some('t') => words.push('\t'),
                Some('f') => words.push('\u{c}'),
                other => other.into_iter().for_each(|character| words.push(character)),
            },
            _ => words.take(character),
        }
        match &words.current {
            Some(word) if words.quote.is_some() => quoted = word.len(),
            Some(_) => {}
            None => quoted = 0,
        }
    }
    words.finish()
}

#[derive(Default)]
struct Words {
    whole: Vec<String>,
    current: Option<String>,
    /// The quote that is open.
    quote: Option<char>,
}

impl Words {
    fn take(&mut self, character: char) {
        match (character, self.quote) {
            ('"' | '\'', None) => {
                self.quote = Some(character);
                self.current.get_or_insert_default();
            }
            _ if self.quote == Some(character) => self.quote = None,
            (_, None) if character.is_ascii_whitespace() => self.end_word(),
            _ => self.push(character),
        }
    }

    fn push(&mut self, character: char) {
        self.current.get_or_insert_default().push(character);
    }

    fn end_word(&mut self) {
        self.quote = None;
        self.whole.extend(self.current.take());
    }

    fn finish(mut self) -> Vec<String> {
        self.end_word();
        self.whole
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // The expected words are what real JVMs listed as their input arguments.

    #[test]
    fn an_argfile_has_escapes_only_in_quotes_and_loses_a_word_that_a_comment_touches() {
        let text = "-Da=\"x y\" -Db=x#c\n-Dc=1 #c\n\"-Dd=a\\tb\\\\c\\q\" -De=a\\b -Df=\"ab\\\n    cd\" \
                    -Dg=\"open\n-Dh='a\"b' \"-Di=#x\" -Dj=\"a\"b#c\n-Dk=1 -Dl=\"x";
        let words = "-Da=x y|-Dc=1|-Dd=a\tb\\cq|-De=a\\b|-Df=abcd|-Dg=open|-Dh=a\"b|-Di=#x|-Dj=a-Dk=1|-Dl=x";
        assert_eq!(argfile(text).join("|"), words);
    }

    #[test]
    fn a_comment_in_a_settings_file_begins_only_between_words() {
        let text = "# c\n+UseSerialGC MaxHeapSize=64m # x\nErrorFile=\"a b\"#d\n+PrintGC";
        let words = ["+UseSerialGC", "MaxHeapSize=64m", "ErrorFile=a b#d", "+PrintGC"];
        assert_eq!(settings_file(text), words);
    }

    #[test]
    fn joined_words_split_as_they_were() {
        let words = ["-Da=b c", "-Db='\"", "-Xmx1g"];
        assert_eq!(variable(&join(&words)).expect("every quote is closed"), words);
    }
}
