//! Starting the JVM as a case asks: with its flags, in its environment, on its host.

mod boot;
mod host;
mod launcher;
mod options;
mod verdict;

use std::env;

use heapspec_spec::{Error, Result, Setup};

pub(crate) use self::options::Options;
use crate::{jdk::Jdk, jni::Jvm};

/// These keep the JVM from disturbing its own heap: no compiler, no archived objects, no threads
/// for signals or tools, no soft references that expire in mid-case, no stock of errors that
/// exhaustion uses up. A case may override them.
const QUIET: [&str; 7] = [
    "-Xint",
    "-Xshare:off",
    "-Xrs",
    "-XX:+DisableAttachMechanism",
    "-XX:+PerfDisableSharedMem",
    "-XX:SoftRefLRUPolicyMSPerMB=0",
    "-XX:-StackTraceInThrowable",
];

/// How far compiled code prefetches sets the size of a TLAB's reserve, and by default depends on
/// the make of processor.
const PREFETCH: [&str; 3] = [
    "-XX:AllocatePrefetchDistance=256",
    "-XX:AllocatePrefetchLines=3",
    "-XX:AllocatePrefetchStepSize=64",
];

/// The adapter relies on these switches, so they come last: it reads the counters, treats a
/// primitive as its bits, and puts the case's host in place of any container.
const REQUIRED: [(char, &str); 3] =
    [('+', "UsePerfData"), ('-', "CheckJNICalls"), ('-', "UseContainerSupport")];

pub(crate) fn start(jdk: &Jdk, options: &Options, setup: &Setup) -> Result<Jvm> {
    let own_flags = match setup.profile {
        None => options.portable_flags(setup.limit),
        Some(profile) if profile == jdk.profile => {
            host::imitate_machine(&jdk.library, &setup.host)?;
            options.flags().to_vec()
        }
        Some(profile) => {
            return Err(Error::Unsupported(format!("the JVM is {}, not {profile}", jdk.profile)));
        }
    };
    host::imitate_environment(&jdk.library, &setup.environment)?;

    let crash_report = env::temp_dir().join("heapspec-hs_err_pid%p.log");
    let required = REQUIRED.iter().filter(|(_, name)| jdk.flags.get(name).is_ok());
    let mut flags: Vec<_> = QUIET.into_iter().chain(PREFETCH).map(String::from).collect();
    // Biased locking sets in after some seconds, and changes what headers hold.
    flags.extend(jdk.flags.is_on("UseBiasedLocking").then(|| "-XX:-UseBiasedLocking".into()));
    flags.push(format!("-XX:ErrorFile={}", crash_report.display()));
    flags.extend(own_flags);
    flags.extend(launcher::translate(&jdk.home, setup)?);
    flags.extend(required.map(|(sign, name)| format!("-XX:{sign}{name}")));
    boot::boot(&jdk.library, &flags)
}

/// A text as C takes it.
fn c_string(text: &str) -> Result<std::ffi::CString> {
    std::ffi::CString::new(text)
        .map_err(|_| Error::Unsupported(format!("a process cannot be given the text {text:?}")))
}
