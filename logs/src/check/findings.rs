//! What is said of a collection: its cause, and each decision with its verdict.

use arrayvec::ArrayVec;

use super::{Cause, cause};
use crate::{Dialect, Place, Size};

/// Why a decision cannot be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "`why` says it")]
pub enum Lack {
    Details,
    Ages,
    Causes,
    Capacity,
    Ergonomics,
    Flags,
    Release,
    Past,
    Rounding,
    Unlogged,
    Clock,
}

impl Lack {
    /// In a few words.
    pub fn why(self) -> &'static str {
        match self {
            Self::Details => "the log lacks the generations' sizes",
            Self::Ages => "the log lacks the survivors' ages",
            Self::Causes => "the log lacks the pauses' causes",
            Self::Capacity => "old may have grown between pauses",
            Self::Ergonomics => "the log lacks what G1 compared",
            Self::Flags => "the JVM's flags or heap sizes are not known",
            Self::Release => "the release is not known to be one of the spec's",
            Self::Past => "it depends on collections that the log lacks",
            Self::Rounding => "the log's figures are too rough to decide it",
            Self::Unlogged => "it depends on what no log shows",
            Self::Clock => "it depends on measured times",
        }
    }

    /// The option of the JVM, or of this command, that would help.
    pub fn option(self, dialect: Dialect) -> Option<&'static str> {
        let [legacy, unified] = match self {
            Self::Details => ["-XX:+PrintGCDetails", "-Xlog:gc*"],
            Self::Ages => ["-XX:+PrintTenuringDistribution", "-Xlog:gc+age=trace"],
            Self::Causes => ["-XX:+PrintGCCause", "-Xlog:gc*"],
            Self::Capacity => ["-XX:+PrintHeapAtGC", "-Xlog:gc+heap=debug"],
            Self::Ergonomics => ["-XX:+PrintAdaptiveSizePolicy", "-Xlog:gc+ergo+ihop=debug"],
            Self::Flags => ["heapspec log FILE -- FLAGS"; 2],
            Self::Release => ["heapspec log --profile P"; 2],
            Self::Past => ["-XX:NumberOfGCLogFiles", "-Xlog:...:filecount"],
            Self::Rounding | Self::Unlogged | Self::Clock => return None,
        };
        Some(if dialect == Dialect::Legacy { legacy } else { unified })
    }
}

/// What comes of comparing a rule with the JVM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The JVM did what the rule gives.
    Agrees,
    /// It did not, and nothing was assumed.
    Disagrees,
    /// It cannot be told.
    Unchecked(Lack),
}

impl Verdict {
    /// With a `doubt`, the fault of a difference may be an assumption's.
    pub(super) fn of(matches: bool, doubt: Option<Lack>) -> Self {
        if matches { Self::Agrees } else { doubt.map_or(Self::Disagrees, Self::Unchecked) }
    }
}

/// The one answer that a rule gives over all that its inputs can be, if there is one.
pub(super) fn unanimous(answers: impl IntoIterator<Item = bool>) -> Option<bool> {
    let mut answers = answers.into_iter();
    answers.next().filter(|&first| answers.all(|answer| answer == first))
}

/// One application of a rule.
#[derive(Clone, Debug)]
pub struct Decision {
    /// The rule's id.
    pub rule: &'static str,
    /// None for what the log reports, and no rule predicts from figures.
    pub verdict: Option<Verdict>,
    /// The line that shows it.
    pub place: Place,
    /// Each `{name}` stands for the next figure, and each `{#name}` for one that is not a size.
    text: &'static str,
    figures: ArrayVec<Size, 4>,
}

impl Decision {
    pub(super) fn new(
        place: Place,
        rule: &'static str,
        text: &'static str,
        figures: &[Size],
    ) -> Self {
        Self { rule, verdict: None, place, text, figures: figures.iter().copied().collect() }
    }

    pub(super) fn judged(self, verdict: Verdict) -> Self {
        Self { verdict: Some(verdict), ..self }
    }

    pub(super) fn lacking(self, lack: Lack) -> Self {
        self.judged(Verdict::Unchecked(lack))
    }

    /// What was compared, and what came of it.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut figures = self.figures.iter();
        for (index, part) in self.text.split(['{', '}']).enumerate() {
            match (index % 2 == 1).then(|| figures.next()).flatten() {
                Some(count) if part.starts_with('#') => text += &count.low.to_string(),
                Some(size) => text += &size.to_string(),
                None => text += part,
            }
        }
        text
    }

    /// The figures in it that are known, by name.
    pub fn figures(&self) -> impl Iterator<Item = (&'static str, Size)> {
        let names = self.text.split(['{', '}']).skip(1).step_by(2);
        let named = names.map(|name| name.trim_start_matches('#')).zip(self.figures.clone());
        named.filter(|(_, size)| size.is_known())
    }
}

/// All that is said of one collection.
#[derive(Clone, Debug)]
pub struct Findings {
    /// The form of its log.
    pub dialect: Dialect,
    /// Why it ran.
    pub cause: &'static Cause,
    /// The decisions in it, the cause's first.
    pub decisions: Vec<Decision>,
    /// What the young collection before it had left in young.
    pub survivors: Size,
    /// What a young collection moved to old.
    pub promoted: Size,
    /// The same in bytes, by cause.
    pub promotions: ArrayVec<(&'static Cause, u64), 2>,
}

impl Default for Findings {
    fn default() -> Self {
        let (dialect, decisions, survivors, promoted, promotions) = Default::default();
        Self { dialect, cause: &cause::EDEN_FULL, decisions, survivors, promoted, promotions }
    }
}

impl Findings {
    pub(super) fn add(&mut self, decision: Decision) {
        self.decisions.push(decision);
    }

    pub(super) fn because(&mut self, cause: &'static Cause, decision: Decision) {
        self.cause = cause;
        self.add(decision);
    }
}
