//! Checks that the adapter keeps its own flags, and the circumstances of its process, out of a
//! result. They say nothing of a heap, and so are no part of the suite.

use std::{
    io::{self, Write},
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Result, ensure};
use heapspec_spec::Profile;
use xshell::cmd;

use super::run::{Report, Status};
use crate::workspace;

/// A case, the profiles and the `ulimit -v` that it runs under, and what must come of it.
const CHECKS: [(&str, &str, &str, Status); 6] = [
    // The class space does not fit, which is no objection to the flags.
    ("flags: -Xmx64m, refused: true", "jdk8+", "1048576", Status::Unsupported),
    // A JVM that knew of the limit would take only half of it.
    ("host: {memory: 14g}, expect: {heap: {max: 3584m}}", "jdk7+", "6291456", Status::Passed),
    // Only a JVM with compilers refuses the first, and only one without them the second.
    ("flags: -XX:CICompilerCount=1, refused: true", "jdk8+", "unlimited", Status::Passed),
    (
        "flags: -XX:+SegmentedCodeCache -XX:NonNMethodCodeHeapSize=64m, expect: {heap: {max: 4g}}",
        "jdk11",
        "unlimited",
        Status::Passed,
    ),
    (
        r#"environment: {_JAVA_OPTIONS: "-XX:-UsePerfData"}, expect: {collections: {full: 0}}"#,
        "jdk7+",
        "unlimited",
        Status::Passed,
    ),
    (
        r#"flags: -Xmx64m -XX:+ExitOnOutOfMemoryError, steps: [{new: "byte[99m]", exhausted: true}]"#,
        "jdk8+",
        "unlimited",
        Status::Unsupported,
    ),
];

pub(super) fn check(profile: Profile, heapspec: &Path) -> Result<()> {
    let home = super::home(profile)?;
    for (case, profiles, limit, expected) in CHECKS {
        if Profile::span(profiles)?.contains(&profile) {
            let case = format!("{{name: isolation, {case}}}");
            let status = status_under(limit, &case, heapspec, &home)?;
            ensure!(
                status == expected,
                "{profile}, with `ulimit -v {limit}`: {case} is {status:?}"
            );
        }
    }
    ensure!(answers_with_stderr_closed(heapspec, &home)?, "{profile} needs its standard error");
    Ok(())
}

fn status_under(limit: &str, case: &str, heapspec: &Path, home: &Path) -> Result<Status> {
    let (shell, folder) = (workspace::shell()?, tempfile::tempdir()?);
    let file = folder.path().join("case.yaml");
    heapspec_harness::write_file(&file, case)?;
    let script = format!(r#"ulimit -v {limit} && exec "$@""#);
    let run = cmd!(shell, "sh -c {script} sh {heapspec} run {file} --format json");
    let run = run.args(["--adapter", "hotspot", "--java-home"]).arg(home);
    let report: Report = serde_json::from_slice(&run.ignore_status().output()?.stdout)?;
    ensure!(report.results.len() == 1, "{case} did not run once");
    Ok(report.results[0].status)
}

/// Whether a JVM that has something to say is still reported as refusing, when nobody listens.
fn answers_with_stderr_closed(heapspec: &Path, home: &Path) -> Result<bool> {
    let ((requests, mut writer), (_, unread)) = (io::pipe()?, io::pipe()?);
    writeln!(writer, r#"{{"start": {{"flags": ["-Xmx1k"]}}}}"#)?;
    drop(writer);
    let mut serve = Command::new(heapspec);
    serve.args(["serve", "--adapter", "hotspot", "--java-home"]).arg(home);
    let output = serve.stdin(requests).stdout(Stdio::piped()).stderr(unread).output()?;
    Ok(output.stdout.starts_with(br#"{"refused""#))
}
