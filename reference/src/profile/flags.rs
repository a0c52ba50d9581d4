//! How releases differ in `flags`.

use heapspec_spec::Profile::{self, Jdk7, Jdk8, Jdk11, Jdk17, Jdk21};

pub(crate) use super::table::Row;
use super::table::Table;

static FLAGS: Table = Table(include_str!("tables/flags.txt"));
static OPTIONS: Table = Table(include_str!("tables/options.txt"));
static LIMITS: Table = Table(include_str!("tables/limits.txt"));
static LOG_TAGS: Table = Table(include_str!("tables/log-tags.txt"));

#[derive(Clone, Copy, Debug)]
pub(crate) struct Behaviour {
    profile: Profile,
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
    pub(super) fn of(profile: Profile) -> Self {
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
        }
    }

    /// The release's row for a flag.
    pub(crate) fn flag(&self, name: &str) -> Option<Row> {
        FLAGS.search(name).find(|row| row.holds_for(self.profile))
    }

    /// The releases in which a flag works, oldest first.
    pub(crate) fn releases_with(name: &str) -> Vec<Profile> {
        let live = FLAGS.search(name).filter(|row| row.facts.clone().next() != Some("obsolete"));
        live.flat_map(|row| row.profiles()).copied().collect()
    }

    pub(crate) fn options(&self) -> impl Iterator<Item = Row> {
        OPTIONS.rows(self.profile)
    }

    pub(crate) fn limits(&self) -> impl Iterator<Item = Row> {
        LIMITS.rows(self.profile)
    }

    pub(crate) fn has_log_tag(&self, tag: &str) -> bool {
        LOG_TAGS.search(tag).any(|row| row.holds_for(self.profile))
    }
}
