//! Class-data sharing: whether a JVM sets out to map an archive of classes, and whether it must.

use heapspec_spec::Bytes;

use crate::{
    profile::{Release, sharing::Behaviour},
    startup::{
        layout::{ClassPointer, DataModel, USE_COMPRESSED_OOPS},
        state::{Derivation, Error, Flag, Flags},
    },
};

/// `-Xshare` sets these two, even in a release that has no other way to set them.
const USE: Flag<bool> = Flag::named("UseSharedSpaces");
const REQUIRE: Flag<bool> = Flag::named("RequireSharedSpaces");
/// Set by `--patch-module`, `--limit-modules` and `--upgrade-module-path`.
const REPLACES_MODULES: Flag<bool> = Flag::named("replacesModules");
const COMPACT_STRINGS: Flag<bool> = Flag::named("CompactStrings");
const VERIFY_BOOT_CLASSES: Flag<bool> = Flag::named("BytecodeVerificationLocal");
const ARCHIVE_FILE: Flag<&str> = Flag::named("SharedArchiveFile");
const ARCHIVE_AT_EXIT: Flag<&str> = Flag::named("ArchiveClassesAtExit");
const AOT_FLAGS: [Flag<&str>; 4] = [
    Flag::named("AOTMode"),
    Flag::named("AOTCache"),
    Flag::named("AOTCacheOutput"),
    Flag::named("AOTConfiguration"),
];

/// How far a JVM gets with sharing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sharing {
    Off,
    /// It places its heap as if to share, and then finds no archive that suits it.
    Attempted,
    Mapped,
}

/// `sharing.mode`, `sharing.modules`, `sharing.required`, `sharing.archive-at-exit`
pub(crate) fn choose(
    release: &Release,
    flags: &Flags,
    model: &DataModel,
    plain_java: bool,
    derivation: &mut Derivation,
) -> Result<Sharing, Error> {
    check_aot_flags(flags)?;
    let release = release.sharing;
    let is_required = flags.given(REQUIRE) == Some(true);
    let is_wanted = flags.given(USE).unwrap_or(plain_java && (release.by_default || is_required));
    let replaces_modules = flags.given(REPLACES_MODULES).is_some();
    let shares = is_wanted && !replaces_modules;
    let mut obstacle = Some("sharing is off");
    if shares {
        let why = if flags.given(USE).is_some() { "-Xshare" } else { "the default" };
        let mode = if is_required { "on" } else { "auto" };
        derivation.note("sharing.mode", "class-data sharing", mode, why);
        obstacle = obstacle_to_mapping(release, flags, model, derivation);
    } else if is_wanted {
        let why = "an option replaces or hides the JDK's modules";
        derivation.note("sharing.modules", "class-data sharing", "off", why);
    }

    if let Some(obstacle) = obstacle.filter(|_| shares && is_required) {
        let reason = format_args!("-Xshare:on needs an archive, but {obstacle}");
        return Err(Error::refused("sharing.required", reason));
    }
    let is_fatal = replaces_modules || release.dumping_needs_archive;
    if let Some(obstacle) = obstacle.filter(|_| is_fatal && flags.text(ARCHIVE_AT_EXIT).is_some()) {
        let reason = format_args!("{ARCHIVE_AT_EXIT} adds to an archive, but {obstacle}");
        return Err(Error::refused("sharing.archive-at-exit", reason));
    }
    Ok(match (shares, obstacle) {
        (false, _) => Sharing::Off,
        (true, Some(_)) => Sharing::Attempted,
        (true, None) => Sharing::Mapped,
    })
}

/// Why no archive can be mapped, if that is so (`sharing.required`).
fn obstacle_to_mapping(
    release: Behaviour,
    flags: &Flags,
    model: &DataModel,
    derivation: &mut Derivation,
) -> Option<&'static str> {
    let has_wide_classes = model.class_pointer() == ClassPointer::Wide;
    if release.needs_narrow_pointers && (has_wide_classes || !flags.get(USE_COMPRESSED_OOPS)) {
        return Some("that takes compressed oops and class pointers");
    }
    if let Some(file) = flags.text(ARCHIVE_FILE) {
        let text = format_args!("the archive {file} is taken to exist, and to suit these flags");
        derivation.warn("sharing.required", text);
        return None;
    }
    let obstacles = [
        (!release.has_archive, "this JDK comes with none"),
        (has_wide_classes, "the JDK's own has compressed class pointers"),
        (model.alignment().bytes() != Bytes(8), "the JDK's own has objects aligned to 8 bytes"),
        (flags.given(COMPACT_STRINGS) == Some(false), "the JDK's own has compact strings"),
        (flags.get(VERIFY_BOOT_CLASSES), "the JDK's own has unverified classes"),
    ];
    obstacles.into_iter().find_map(|(applies, obstacle)| applies.then_some(obstacle))
}

/// `sharing.aot`
fn check_aot_flags(flags: &Flags) -> Result<(), Error> {
    let has_older_flag = flags.given(USE).is_some() || flags.text(ARCHIVE_FILE).is_some();
    match AOT_FLAGS.into_iter().find(|flag| flags.text(*flag).is_some()) {
        Some(flag) if has_older_flag => {
            let reason = format_args!("{flag} cannot be combined with -Xshare or {ARCHIVE_FILE}");
            Err(Error::refused("sharing.aot", reason))
        }
        _ => Ok(()),
    }
}
