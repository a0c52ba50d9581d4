//! Why a JVM did not start. It ends in the same way whether it refused its flags, crashed or ran
//! out of memory, so only its last words tell these apart.

use heapspec_spec::Error;

const CRASHED: &[&str] = &["A fatal error has been detected"];

const MACHINE_TOO_SMALL: &[&str] = &[
    "insufficient memory",
    "Cannot allocate memory",
    "Not enough space",
    "Unable to allocate",
    "native thread",
];

/// The flags leave no room for the JVM's own classes.
const NO_ROOM_FOR_CLASSES: &[&str] = &["OutOfMemoryError: PermGen", "OutOfMemoryError: Metaspace"];

const HEAP_TOO_SMALL: &[&str] = &[
    "java.lang.OutOfMemoryError",
    "java/lang/OutOfMemoryError",
    "OutOfMemoryError:",
    "GC triggered before VM initialization",
];

/// Lines that come with any ending, and explain none.
const NOISE: &[&str] = &["Picked up ", "Error occurred during initialization", "NOTE: "];

/// What it means that the JVM wrote `output` and gave up with `status`, perhaps `at_limit` of
/// the memory that this process may have.
pub(super) fn verdict(status: i32, output: &str, at_limit: bool) -> Error {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| output.contains(phrase));
    let gist = gist(output);
    if at_limit {
        Error::Unsupported(format!("a limit on this process's memory stopped the JVM: {gist}"))
    } else if says(MACHINE_TOO_SMALL) {
        Error::Unsupported(format!("this machine lacks the memory for the JVM: {gist}"))
    } else if says(CRASHED) || status == super::boot::ABORTED {
        Error::Failed(format!("the JVM crashed while starting: {gist}"))
    } else if says(NO_ROOM_FOR_CLASSES) {
        Error::Refused(gist)
    } else if says(HEAP_TOO_SMALL) || (status == jni_sys::JNI_ENOMEM && gist.is_empty()) {
        Error::Unsupported(format!("the heap is too small for the JVM to boot: {gist}"))
    } else if status == 0 {
        Error::Unsupported("with these flags the JVM ends as soon as it starts".into())
    } else {
        Error::Refused(gist)
    }
}

/// The first lines that say something, as one line.
pub(super) fn gist(output: &str) -> String {
    let lines = output.lines().map(|line| line.trim_matches(['#', ' ', '\t']));
    let telling = lines.filter(|line| !line.is_empty() && !NOISE.iter().any(|n| line.contains(n)));
    telling.take(4).collect::<Vec<_>>().join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_objection_to_the_flags_is_a_refusal() {
        assert!(matches!(verdict(1, "Could not allocate metaspace", true), Error::Unsupported(_)));
        let verdict = |status, output| verdict(status, output, false);
        assert_eq!(verdict(1, "\nBad size\n"), Error::Refused("Bad size".into()));
        assert!(matches!(verdict(1, "Bad option ExitOnOutOfMemoryError"), Error::Refused(_)));
        assert!(matches!(verdict(1, "java.lang.OutOfMemoryError"), Error::Unsupported(_)));
        assert!(matches!(verdict(1, "error='Not enough space'"), Error::Unsupported(_)));
        assert!(matches!(verdict(super::super::boot::ABORTED, ""), Error::Failed(_)));
    }
}
