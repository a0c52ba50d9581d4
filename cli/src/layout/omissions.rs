//! The classes that have no layout, grouped by the cause. None of them stops the others.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use heapspec_classes::Error;
use indexmap::IndexMap;

use super::{grid::count, survey::Survey};
use crate::output;

/// How many classes are named for one cause.
const EXAMPLES: usize = 3;
/// How many fatal causes are named.
const ERRORS: usize = 10;

#[derive(Default)]
pub(super) struct Omissions(IndexMap<Error, Omission>);

#[derive(Default)]
struct Omission {
    classes: usize,
    examples: Vec<String>,
    columns: BTreeSet<usize>,
    /// Whether it leaves nothing at all of a class that was asked for by name.
    denies_a_request: bool,
}

impl Omissions {
    /// Notes a class's error in each column, if it has one.
    pub(super) fn note<'a>(
        &mut self,
        name: &str,
        is_named: bool,
        errors: impl Iterator<Item = Option<&'a Error>> + Clone,
    ) {
        let has_no_layout = errors.clone().all(|error| error.is_some());
        let mut counted = Vec::new();
        for (column, error) in errors.enumerate().filter_map(|(column, it)| Some((column, it?))) {
            // Newer releases have more classes, which is no news to someone who gave a pattern.
            if !is_named && matches!(error, Error::Missing { class } if class == name) {
                continue;
            }
            let omission = self.0.entry(error.clone()).or_default();
            omission.columns.insert(column);
            omission.denies_a_request |= is_named && has_no_layout;
            if !counted.contains(&error) {
                counted.push(error);
                omission.classes += 1;
                omission.examples.extend((omission.classes <= EXAMPLES).then(|| name.to_owned()));
            }
        }
    }

    /// Warns of what a JVM would not load either. The error is about bad files, and about classes
    /// that were asked for by name.
    pub(super) fn report(&self, survey: &Survey) -> Result<()> {
        let mut errors = Vec::new();
        for (error, omission) in &self.0 {
            let text = omission.describe(error, survey);
            match error {
                Error::Missing { .. } | Error::Misplaced { .. } if !omission.denies_a_request => {
                    output::warn(text);
                }
                _ => errors.push(text),
            }
        }
        let more = errors.len().saturating_sub(ERRORS);
        errors.truncate(ERRORS);
        errors.extend((more > 0).then(|| format!("and {} more", count(more as u64))));
        let Some(last) = errors.pop() else { return Ok(()) };
        errors.iter().for_each(|text| output::note(format_args!("error: {text}")));
        bail!(last)
    }
}

impl Omission {
    fn describe(&self, error: &Error, survey: &Survey) -> String {
        let mut classes = self.examples.join(", ");
        if self.classes > EXAMPLES {
            classes += &format!(" and {} more", count((self.classes - EXAMPLES) as u64));
        }
        match error {
            Error::Missing { class } if survey.library.knows(class) => {
                let profiles: BTreeSet<_> =
                    self.columns.iter().map(|&it| survey.settings[it].profile).collect();
                let profiles: Vec<_> = profiles.iter().map(ToString::to_string).collect();
                format!(
                    "there is no class `{class}` in {} (left out there: {classes})",
                    profiles.join(", ")
                )
            }
            _ => format!("{error} (left out: {classes})"),
        }
    }
}
