//! The record of why a plan is as it is.

use std::fmt::Display;

/// The decisions of start-up, in the order they were made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Derivation {
    /// The decisions.
    pub steps: Vec<Step>,
    /// What a JVM would warn of.
    pub warnings: Vec<Warning>,
}

/// One decision.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The id of the rule that made it.
    pub rule: &'static str,
    /// What was decided on, such as `maximum heap`.
    pub subject: &'static str,
    /// The outcome.
    pub value: String,
    /// How the rule led to it.
    pub why: String,
}

/// Something that a JVM puts up with, but mentions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The id of the rule that applies.
    pub rule: &'static str,
    /// What is amiss.
    pub text: String,
}

impl Derivation {
    /// Records that `rule` made `subject` be `value`.
    pub(crate) fn note(
        &mut self,
        rule: &'static str,
        subject: &'static str,
        value: impl Display,
        why: impl Display,
    ) {
        self.steps.push(Step { rule, subject, value: value.to_string(), why: why.to_string() });
    }

    /// Records a warning.
    pub(crate) fn warn(&mut self, rule: &'static str, text: impl Display) {
        self.warnings.push(Warning { rule, text: text.to_string() });
    }
}
