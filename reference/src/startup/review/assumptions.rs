//! What a start depends on that flags do not show.

use crate::startup::flags::{Arguments, argument::Argument, logging, modules};

/// Something that must hold for the JVM to start, and that cannot be seen from here.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assumption {
    /// The option that depends on it.
    pub flag: String,
    /// What must hold.
    pub text: String,
}

const AGENT: &str = "the agent is there, and starts";
const CLASS: &str = "the class is on the class path";

/// How an option begins, and what it needs. The first row that matches applies.
const NEEDS: [(&str, &str); 16] = [
    ("-agentlib:jdwp", "the debugger's address can be used"),
    ("-Xrunjdwp", "the debugger's address can be used"),
    ("-javaagent:", AGENT),
    ("-agentlib:", AGENT),
    ("-agentpath:", AGENT),
    ("-Xrun", AGENT),
    ("-Djava.system.class.loader=", CLASS),
    ("-Djava.security.manager=allow", ""),
    ("-Djava.security.manager=d", ""),
    ("-Djava.security.manager=", CLASS),
    ("-Dcom.sun.management.jmxremote.port=", "the port is free, and any password file is there"),
    ("-XX:AOTCache=", "the cache is there, and suits these flags and this class path"),
    ("-XX:StartFlightRecording", "the recording's settings are sound, and its file can be written"),
    ("-XX:FlightRecorderOptions", "the recorder knows these options"),
    ("--limit-modules=", "the modules are there"),
    ("-Xbootclasspath:", "the path has the JDK's own classes"),
];

pub(super) fn of(arguments: &Arguments) -> Vec<Assumption> {
    let assumption = |option: &Argument| {
        let text = need(arguments, &option.joined()).filter(|text| !text.is_empty())?;
        Some(Assumption { flag: option.spelling().to_owned(), text })
    };
    arguments.options.iter().filter_map(assumption).collect()
}

fn need(arguments: &Arguments, word: &str) -> Option<String> {
    if let Some(list) = word.strip_prefix("--add-modules=") {
        let names = modules::foreign(arguments, list).collect::<Vec<_>>().join(", ");
        return (!names.is_empty()).then(|| format!("the module path has {names}"));
    }
    if modules::asks_for_compiler(word) {
        return Some("the JDK has a JVMCI compiler, such as Graal".into());
    }
    let old_log = word.strip_prefix("-Xloggc:").filter(|_| arguments.release.needs_log_file);
    match old_log.or_else(|| logging::file(word.strip_prefix("-Xlog:")?)) {
        Some(path) => Some(format!("{path} can be written")),
        None => {
            NEEDS.iter().find(|(start, _)| word.starts_with(start)).map(|(_, text)| (*text).into())
        }
    }
}
