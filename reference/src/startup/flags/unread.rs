//! Flags that never reach the JVM.

use heapspec_spec::Setup;

use super::{Arguments, argument::Origin, arguments::no_files};
use crate::startup::state::Warning;

/// How the options begin that a program is unlikely to have for itself.
const JVM_OPTIONS: [&str; 9] = [
    "-X",
    "-D",
    "-javaagent:",
    "-agentlib:",
    "-agentpath:",
    "-verbose:",
    "--add-opens",
    "--add-exports",
    "--add-modules",
];

/// A warning for each word after the main class, and each variable, that looks meant for the JVM
/// but is not read by it.
pub fn unread(setup: &Setup) -> Vec<Warning> {
    setup.profile.map_or(Vec::new(), |profile| Arguments::new(profile, setup, &no_files).unread())
}

impl Arguments {
    pub(crate) fn unread(&self) -> Vec<Warning> {
        let mut program = self.program.iter().skip_while(|word| *word == "-jar");
        let main = program.next().map_or("", String::as_str);
        let is_option =
            |word: &str| word.len() > 2 && JVM_OPTIONS.iter().any(|it| word.starts_with(it));
        let late = program.filter(|word| is_option(word)).map(|word| {
            format!(
                "{word} comes after {main}, which ends the JVM's flags, so the JVM does not read it"
            )
        });
        let lacks_hyphen = ["Xmx", "Xms", "Xmn", "Xss"].iter().any(|start| main.starts_with(start));
        let bare = lacks_hyphen
            .then(|| format!("{main} lacks its hyphen, and is taken for the main class"));
        let words =
            bare.into_iter().chain(late).map(|text| Warning { rule: "flags.program", text });

        let holds_options = |text: &str| text.split_whitespace().any(is_option);
        let variables = self.rest.environment.iter().filter_map(|(name, text)| {
            if Origin::LauncherVariable.variable() == Some(name) {
                let text = format!("{} does not read {name}", self.profile);
                return Some(Warning { rule: "flags.launcher-variable", text });
            }
            let is_for_flags = name.contains("OPT") || holds_options(text);
            let text = format!("no JVM reads {name}: its flags count only if a script puts them on the command line");
            is_for_flags.then_some(Warning { rule: "flags.environment", text })
        });
        words.chain(variables).collect()
    }
}
