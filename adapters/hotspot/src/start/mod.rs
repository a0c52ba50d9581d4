//! Starting the JVM as a case asks: with its flags, in its environment, on its host.

mod arguments;
mod boot;
mod guards;
mod host;
mod launcher;
mod limits;
mod options;
mod rehearsal;
mod verdict;

use std::io::{self, Write};

use heapspec_spec::{Error, Result, Setup};

use self::arguments::{Arguments, Compilers};
pub(crate) use self::{guards::guard_below, options::Options};
use crate::{jdk::Jdk, jni::Jvm};

pub(crate) fn start(jdk: &Jdk, options: &Options, setup: &Setup) -> Result<Jvm> {
    let mut flags = match setup.profile {
        None => options.portable_flags(setup.limit),
        Some(profile) if profile == jdk.profile => {
            host::imitate_machine(&jdk.library, &setup.host)?;
            options.flags().to_vec()
        }
        Some(profile) => {
            return Err(Error::Unsupported(format!("the JVM is {}, not {profile}", jdk.profile)));
        }
    };
    limits::hide(&jdk.library)?;
    flags.extend(launcher::translate(&jdk.home, setup)?);
    let arguments = |compilers| Arguments::new(jdk, setup, &flags, compilers);

    // Without its compilers a JVM judges their flags otherwise, and plain `java` has them.
    let mut compilers = Compilers::Off;
    if setup.profile.is_some() && !arguments::concern_only_the_heap(setup, &flags) {
        if let Some(reason) = rehearsal::refusal(&jdk.library, &arguments(Compilers::On))? {
            return Err(Error::Refused(reason));
        }
        if rehearsal::refusal(&jdk.library, &arguments(Compilers::Off))?.is_some() {
            compilers = Compilers::On;
        }
    }
    let boot = || boot::boot(&jdk.library, &arguments(compilers));
    let (jvm, output) = guards::watching(&jdk.library, boot)??;
    _ = io::stderr().write_all(output.as_bytes());
    jvm
}

/// A text as C takes it.
fn c_string(text: &str) -> Result<std::ffi::CString> {
    std::ffi::CString::new(text)
        .map_err(|_| Error::Unsupported(format!("a process cannot be given the text {text:?}")))
}
