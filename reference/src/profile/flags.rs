//! How releases differ in `flags`.

use std::str::SplitAsciiWhitespace;

use heapspec_spec::{
    Bytes,
    Profile::{self, Jdk7, Jdk8, Jdk11, Jdk17, Jdk21, Jdk25},
};

pub(crate) use super::table::Row;
use super::table::Table;

static FLAGS: Table = Table(include_str!("tables/flags.txt"));
static OPTIONS: Table = Table(include_str!("tables/options.txt"));
static LIMITS: Table = Table(include_str!("tables/limits.txt"));
static LOG_TAGS: Table = Table(include_str!("tables/log-tags.txt"));
static MODULES: Table = Table(include_str!("tables/modules.txt"));
static REPLACEMENTS: Table = Table(include_str!("tables/replacements.txt"));

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    pub(crate) profile: Profile,
    /// How numbers are written (`flags.size`, `flags.real`).
    pub(crate) numbers: Numbers,
    /// The launcher reads `JDK_JAVA_OPTIONS` (`flags.launcher-variable`).
    pub(crate) has_launcher_variable: bool,
    /// A flag that was typed still counts so after the environment sets it (`flags.typed`).
    pub(crate) typed_stays_typed: bool,
    /// An option's operand cannot begin with `-` (`flags.launcher`).
    pub(crate) checks_operands: bool,
    /// `IgnoreUnrecognizedVMOptions` also covers locked and malformed settings, but counts only on
    /// the command line (`flags.ignore-unrecognized`).
    pub(crate) ignores_any_fault: bool,
    /// A word that merely begins with an obsolete flag's name is taken for it (`flags.obsolete`).
    pub(crate) obsolete_by_prefix: bool,
    /// A threshold of 0 must come with `AlwaysTenure` (`flags.tenuring`).
    pub(crate) links_tenuring_flags: bool,
    /// Every log takes `foldmultilines`, so the console's options are read too (`flags.log`).
    pub(crate) folds_log_lines: bool,
    /// ParNew without CMS, and CMS without ParNew, draw a warning (`flags.deprecated`).
    pub(crate) deprecates_mixed_pairs: bool,
    /// A log's file that cannot be opened is fatal (`flags.log`).
    pub(crate) needs_log_file: bool,
    /// The launcher reads `@argfiles` (`flags.argfile`).
    pub(crate) has_argfiles: bool,
    /// `-XX:Flags` counts in a variable too (`flags.settings-file`).
    pub(crate) variables_name_settings_file: bool,
    /// `IgnoreUnrecognizedVMOptions` counts in a settings file (`flags.settings-file`).
    pub(crate) settings_file_can_ignore: bool,
    /// How the compilers that will run are told (`flags.compiler-threads`, `flags.code-heaps`).
    pub(crate) compilers: Compilers,
    /// A JVMCI compiler is looked for at once, and not when a method is hot (`flags.modules`).
    pub(crate) needs_jvmci_compiler: bool,
    /// A code cache of no given size grows to hold its heaps (`flags.code-heaps`).
    pub(crate) code_cache_grows: bool,
    /// The smallest `MaxMetaspaceSize` that boots with no shared archive and full class pointers
    /// (`flags.room-for-classes`).
    pub(crate) least_metaspace: Bytes,
    /// The same with compressed class pointers.
    pub(crate) least_metaspace_with_class_space: Bytes,
}

/// Each way adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Compilers {
    /// Any number of threads will do.
    Unchecked,
    /// The flags of tiered compilation are taken as they were given.
    AsGiven,
    /// `-Xint` and `NeverActAsServerClassMachine` first turn tiered compilation off.
    SettledFirst,
    /// Only the compilers that can be reached count, so there may be none.
    Counted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Numbers {
    /// Integers are decimal, and a real has digits on both sides of a point.
    Decimal,
    /// Also, integers may be hexadecimal and may stand for reals, and reals may have exponents.
    Hexadecimal,
    /// Also, a real needs no digit beside its point, and no point before its exponent.
    FreeReals,
}

impl Behaviour {
    pub(crate) fn of(profile: Profile) -> Self {
        let [least_metaspace, least_metaspace_with_class_space] = match profile {
            Jdk7 => [0, 0],
            Jdk8 => [2368, 8480],
            Jdk11 => [3200, 8196],
            Jdk17 => [3392, 3456],
            Jdk21 => [4001, 4032],
            _ => [3840, 3904],
        }
        .map(Bytes::kib);
        Self {
            profile,
            numbers: match profile {
                Jdk7 | Jdk8 => Numbers::Decimal,
                Jdk11 | Jdk17 => Numbers::Hexadecimal,
                _ => Numbers::FreeReals,
            },
            has_launcher_variable: profile >= Jdk11,
            typed_stays_typed: profile >= Jdk11,
            checks_operands: profile >= Jdk11,
            ignores_any_fault: profile <= Jdk8,
            obsolete_by_prefix: profile <= Jdk8,
            links_tenuring_flags: profile >= Jdk11,
            folds_log_lines: profile >= Jdk21,
            deprecates_mixed_pairs: profile == Jdk8,
            needs_log_file: profile >= Jdk11,
            has_argfiles: profile >= Jdk11,
            variables_name_settings_file: profile >= Jdk11,
            settings_file_can_ignore: profile >= Jdk25,
            compilers: match profile {
                Jdk7 => Compilers::Unchecked,
                Jdk8 => Compilers::AsGiven,
                Jdk11 => Compilers::SettledFirst,
                _ => Compilers::Counted,
            },
            needs_jvmci_compiler: profile >= Jdk25,
            code_cache_grows: profile >= Jdk25,
            least_metaspace,
            least_metaspace_with_class_space,
        }
    }

    /// The release's row for a flag.
    pub(crate) fn flag(&self, name: &str) -> Option<Row> {
        FLAGS.search(name).find(|row| row.holds_for(self.profile))
    }

    /// The releases in which a flag works, oldest first.
    pub(crate) fn releases_with(name: &str) -> Vec<Profile> {
        let is_live =
            |row: &Row| row.facts.clone().next().is_some_and(|it| !it.starts_with("obsolete"));
        FLAGS.search(name).filter(is_live).flat_map(|row| row.profiles()).copied().collect()
    }

    /// The JDK that made a flag obsolete, if some release says so.
    pub(crate) fn obsolete_since(name: &str) -> Option<u32> {
        FLAGS.search(name).find_map(|mut row| row.fact().strip_prefix("obsolete/")?.parse().ok())
    }

    /// Whether any release knows this name.
    pub(crate) fn is_flag(name: &str) -> bool {
        FLAGS.search(name).next().is_some()
    }

    /// The names that any release knows, some of them more than once.
    pub(crate) fn flag_names() -> impl Iterator<Item = &'static str> {
        FLAGS.all().map(|row| row.key)
    }

    pub(crate) fn options(&self) -> impl Iterator<Item = Row> + use<> {
        OPTIONS.rows(self.profile)
    }

    /// The options of every release.
    pub(crate) fn all_options() -> impl Iterator<Item = Row> {
        OPTIONS.all()
    }

    /// The JDK that removed or deprecated an option, if that is recorded.
    pub(crate) fn changed_in(&self, word: &str) -> Option<u32> {
        REPLACEMENTS.rows(self.profile).find(|row| row.matches(word).is_some())?.fact().parse().ok()
    }

    /// What the `*` of an option's pattern stands for, and the words that replace the option.
    pub(crate) fn replacement<'a>(
        &self,
        word: &'a str,
    ) -> Option<(&'a str, SplitAsciiWhitespace<'static>)> {
        REPLACEMENTS.rows(self.profile).find_map(|mut row| {
            row.fact();
            Some((row.matches(word)?, row.facts))
        })
    }

    pub(crate) fn has_module(&self, name: &str) -> bool {
        MODULES.search(name).any(|row| row.holds_for(self.profile))
    }

    pub(crate) fn limits(&self) -> impl Iterator<Item = Row> {
        LIMITS.rows(self.profile)
    }

    pub(crate) fn has_log_tag(&self, tag: &str) -> bool {
        LOG_TAGS.search(tag).any(|row| row.holds_for(self.profile))
    }
}
