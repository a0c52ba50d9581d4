//! Which option to blame when flags that are each sound are refused together.

use std::collections::{BTreeMap, BTreeSet};

use super::{Effect, correction::Correction};
use crate::startup::{flags::reader::Remark, state::Error};

/// Tries the line without each flag's options, and returns those of the best flag that gets
/// past the refusal. If no one flag does, all that the refusal names are to blame.
pub(super) fn culprits(line: &Correction<'_>) -> Vec<Remark> {
    let Err(Error::Refused { rule, reason }) = line.heap() else { return Vec::new() };
    let mut setters = BTreeMap::<_, BTreeMap<_, _>>::new();
    for setting in line.current.reading().0.settings {
        setters.entry(setting.name).or_default().insert(setting.index, setting.value);
    }
    let remark = |&index| Remark { index, effect: Effect::Refused, rule, why: reason.clone() };
    let is_named = |name| reason.split(|c: char| !c.is_ascii_alphanumeric()).any(|it| it == name);
    let trials = setters.iter().filter_map(|(&name, values)| {
        // An earlier word with another value is only overridden.
        let in_force = values.values().next_back()?;
        let remarks: Vec<_> = values.keys().filter(|index| values[index] == *in_force).map(remark).collect();
        let others = line.current.options.iter().enumerate().filter(|(index, _)| !values.contains_key(index));
        let trial = line.current.with_options(others.map(|(_, option)| option.clone()));
        let (last, outcome) = (remarks.last()?, trial.explain().0);
        let is_same = |error: &Error| matches!(error, Error::Refused { reason: other, .. } if gist(other) == gist(&reason));
        let breaks_another = trial.reading().0.remarks.iter().any(|it| it.effect == Effect::Refused);
        if outcome.as_ref().is_err_and(is_same) || breaks_another {
            return None;
        }
        // The less that holds, the better the culprit. The earlier points weigh more.
        let objections = [
            line.is_original(last.index),
            !reason.starts_with(name),
            !is_named(name),
            outcome.is_err(),
            line.advice(last).is_empty(),
            name == "MaxHeapSize" || name.starts_with("Use") && name.ends_with("GC"),
        ];
        Some((objections, last.index, remarks))
    });
    let best = trials.min_by_key(|&(objections, index, _)| (objections, index));
    best.map(|(.., remarks)| remarks).unwrap_or_else(|| {
        let named = setters.iter().filter(|(name, _)| is_named(name));
        let indices: BTreeSet<_> = named.flat_map(|(_, values)| values.keys()).collect();
        indices.into_iter().map(remark).collect()
    })
}

/// A reason without its figures, which other flags may move.
fn gist(reason: &str) -> Vec<&str> {
    let is_figure =
        |word: &&str| word.trim_start_matches('(').starts_with(|c: char| c.is_ascii_digit());
    reason.split(' ').filter(|word| !is_figure(word)).collect()
}
