//! From the words typed after `java` to the options that the JVM is given.
//!
//! The launcher takes some words for itself (`-server`), rewrites others (`-mx64m`), and reads
//! `JDK_JAVA_OPTIONS`, differently in each release. So the JDK's own launcher is asked.

use std::{path::Path, process::Command};

use heapspec_spec::{Error, Result, Setup};

/// The variable that the launcher reads, and the JVM does not.
const VARIABLE: &str = "JDK_JAVA_OPTIONS";

/// An option that the JVM rejects on sight, so that the launcher stops after listing the options.
const STOP: &str = "-Xmx0heapspec";

pub(super) fn translate(home: &Path, setup: &Setup) -> Result<Vec<String>> {
    let variable = setup.environment.get_key_value(VARIABLE);
    let passes_through = |word: &String| word.starts_with("-XX:") || word.starts_with("-Xm");
    if variable.is_none() && setup.flags.iter().all(passes_through) {
        return Ok(setup.flags.clone());
    }

    let java = home.join("bin/java");
    let output = (Command::new(&java).env_clear().env("_JAVA_LAUNCHER_DEBUG", "1").envs(variable))
        .arg(STOP)
        .args(without_jar(&setup.flags))
        .arg("-version")
        .output()
        .map_err(|error| Error::Unsupported(format!("cannot run {}: {error}", java.display())))?;
    match listed_options(&String::from_utf8_lossy(&output.stdout)) {
        Some(options) => Ok(options),
        None if output.status.success() => {
            Err(Error::Unsupported("with these flags the launcher starts no JVM".into()))
        }
        None => Err(Error::Refused(super::verdict::gist(&String::from_utf8_lossy(&output.stderr)))),
    }
}

/// The launcher would open the file for `-jar`, which a case does not have. With an idle option in
/// its place the file is taken for a main class, and ends the flags all the same.
fn without_jar(flags: &[String]) -> impl Iterator<Item = &str> {
    let has_file = |position: usize| position + 1 < flags.len();
    flags.iter().enumerate().map(move |(position, word)| match word.as_str() {
        "-jar" if has_file(position) => "-showversion",
        word => word,
    })
}

/// The options in the launcher's trace, less those that it adds about itself.
fn listed_options(trace: &str) -> Option<Vec<String>> {
    let (_, listing) = trace.split_once("JavaVM args:")?;
    let options = listing.lines().filter_map(|line| {
        line.trim_start().strip_prefix("option[")?.split_once("] = '")?.1.strip_suffix('\'')
    });
    let typed = options.filter(|option| *option != STOP && !option.starts_with("-Dsun.java."));
    Some(typed.map(String::from).collect())
}
