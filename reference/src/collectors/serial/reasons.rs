//! A collection's causes and decisions in words, each with its rule and its figures.

use heapspec_spec::{Bytes, Collection, Reason, Usage};
use thousands::Separable;

use super::{Cause, Decision, Record};
use crate::guarantee::Check;

impl From<&Record> for Collection {
    fn from(record: &Record) -> Self {
        let mut collection = Self::default();
        let (cause, reason) = record.cause();
        collection.rules.push(reason.rule.clone());
        collection.reasons.push(reason);
        for &decision in &record.decisions {
            let Some(reason) = record.reason(decision) else { continue };
            collection.rules.extend(shapes_the_outcome(decision).then(|| reason.rule.clone()));
            collection.reasons.push(reason);
        }
        let oldest = record.survivors.iter().rposition(|&bytes| bytes > Bytes::ZERO);
        collection.ages = record.survivors[1..=oldest.unwrap_or(0)].to_vec();
        (collection.kind, collection.cause) = (record.kind, cause.to_owned());
        (collection.before, collection.after) = (record.before, record.after);
        collection.promoted = Some(record.promoted);
        collection.tenuring_threshold = Some(record.tenuring_threshold);
        collection.open = record.unspecified.map(String::from);
        collection
    }
}

/// False if the decision was to go on as usual.
fn shapes_the_outcome(decision: Decision) -> bool {
    match decision {
        Decision::Guarantee(check) => !check.holds(),
        Decision::Threshold { is_lowered, .. } => is_lowered,
        Decision::OldCapacity { rule, .. } => rule.is_some(),
        _ => true,
    }
}

impl Record {
    /// The cause in a few words, and in full.
    fn cause(&self) -> (&'static str, Reason) {
        let (eden, old) = (self.before.eden, self.before.old);
        let (cause, rule, text, figures): (_, _, _, &[Bytes]) = match self.cause {
            Cause::EdenFull { size } => (
                "eden is full",
                "allocation.eden-full",
                "an object of {object} does not fit in the {eden_free} free in eden",
                &[size, free(eden)],
            ),
            Cause::ExplicitYoung => {
                ("requested", "young.explicit", "the program asked for it", &[])
            }
            Cause::ExplicitFull => ("requested", "full.explicit", "the program asked for it", &[]),
            Cause::YoungFirst => (
                "before a full collection",
                "full.young-first",
                "the flags put a young collection before a full one",
                &[],
            ),
            Cause::Pretenured { size } => (
                "no room in old",
                "allocation.pretenure",
                "a pretenured object of {object} does not fit in the {old_free} free in old",
                &[size, free(old)],
            ),
            Cause::Pressure { size } => (
                "no room anywhere",
                "allocation.under-pressure",
                "no room for an object of {object}: eden has {eden_free} free, and old {old_free}",
                &[size, free(eden), free(old)],
            ),
            Cause::Declined(check) => return ("the guarantee failed", guarantee(check)),
            Cause::PromotionFailed => (
                "a promotion failed",
                "guarantee.failure",
                "the young collection could not empty the young generation",
                &[],
            ),
            Cause::LargerThanEden { size } => (
                "larger than eden",
                "full.after-young",
                "an object of {object} does not fit in the {eden_free} free in the emptied eden",
                &[size, free(eden)],
            ),
            Cause::OldNearlyFull { least } => (
                "old is nearly full",
                "full.after-young",
                "old has {old_free} free, less than {least}",
                &[free(old), least],
            ),
            Cause::OldGrew { before } => (
                "old had to grow",
                "full.after-young",
                "the young collection made old grow from {before} to {after}",
                &[before, capacity(old)],
            ),
            Cause::LastResort { size } => (
                "the last resort",
                "allocation.last-resort",
                "still no room for an object of {object}: eden has {eden_free} free, and old {old_free}",
                &[size, free(eden), free(old)],
            ),
        };
        (cause, reason(rule, text, figures))
    }

    /// None if there was nothing to decide.
    fn reason(&self, decision: Decision) -> Option<Reason> {
        let (before, after) = (&self.before, &self.after);
        Some(match decision {
            Decision::Guarantee(check) => guarantee(check),
            Decision::Overflow(bytes) => reason(
                "young.survivor-overflow",
                "{overflow} found no room in the survivor space of {capacity}",
                &[bytes, capacity(before.to)],
            ),
            Decision::GrewOnDemand => reason(
                "resizing.on-demand",
                "old grew from {before} to {after} to take promotions",
                &[capacity(before.old), capacity(after.old)],
            ),
            Decision::PromotionFailed { smallest } => reason(
                "guarantee.failure",
                "a survivor of {object} found no room in old, which is left with {old_free} free",
                &[smallest, free(after.old)],
            ),
            Decision::Threshold { desired, .. } => self.threshold(desired),
            Decision::DeadSpace { left, allowance } => reason(
                "full.dead-space",
                "{dead_space} of garbage stays in old, of an allowance of {allowance}",
                &[left, allowance],
            ),
            Decision::Spill => reason(
                "full.spill",
                "old's capacity of {capacity} cannot take all that is alive, so {young} stays young",
                &[capacity(before.old), used(after.eden) + used(after.from) + used(after.to)],
            ),
            Decision::OldCapacity { bounds, rule } => self.old_capacity(bounds, rule)?,
            Decision::YoungCapacity => reason(
                "resizing.young",
                "to follow old, eden goes from {before} to {after}, and a survivor space to {survivor}",
                &[capacity(before.eden), capacity(after.eden), capacity(after.from)],
            ),
        })
    }

    fn threshold(&self, desired: Bytes) -> Reason {
        let age = self.tenuring_threshold;
        let survivors: Bytes = self.survivors.iter().take(age as usize + 1).copied().sum();
        let text = match survivors > desired {
            true => &format!(
                "survivors up to age {age} take {{survivors}}, over the target of {{target}}"
            ),
            false => "survivors take {survivors}, within the target of {target}",
        };
        reason("tenuring.dynamic-threshold", text, &[survivors, desired])
    }

    fn old_capacity(&self, [least, most]: [Bytes; 2], rule: Option<&str>) -> Option<Reason> {
        let (before, after) = (capacity(self.before.old), capacity(self.after.old));
        let (rule, change) = match rule {
            Some(rule) => (rule, "goes from {before} to {after}"),
            None if before < least => ("resizing.grow", "stays at {before} for now"),
            None if before > most => ("resizing.damping", "stays at {before} for now"),
            None => return None,
        };
        let (bounds, figures): (_, &[_]) = match least == most {
            true => ("{least}", &[least, before, after]),
            false => ("{least} to {most}", &[least, most, before, after]),
        };
        Some(reason(
            rule,
            &format!("old's use calls for a capacity of {bounds}; it {change}"),
            figures,
        ))
    }
}

fn guarantee(check: Check) -> Reason {
    let Check { room, forecast, young, to } = check;
    if to > Bytes::ZERO {
        return reason("guarantee.declined", "the other survivor space holds {to}", &[to]);
    }
    let (rule, text) = match (check.holds(), room >= forecast) {
        (true, true) => {
            ("guarantee.check", "old's room of {room} covers the forecast of {forecast}")
        }
        (true, false) => (
            "guarantee.check",
            "old's room of {room} is below the forecast of {forecast}, but covers young's {young}",
        ),
        (false, _) => (
            "guarantee.declined",
            "old's room of {room} is below the forecast of {forecast}, and young's {young}",
        ),
    };
    reason(rule, text, &[room, forecast, young])
}

/// Puts the figures, in order, in place of the `{names}` in a text.
fn reason(rule: &str, text: &str, figures: &[Bytes]) -> Reason {
    let mut reason = Reason::default();
    let (mut parts, mut figures) = (text.split(['{', '}']), figures.iter());
    while let Some(words) = parts.next() {
        reason.text += words;
        if let Some((name, &bytes)) = parts.next().zip(figures.next()) {
            reason.text += &bytes.0.separate_with_commas();
            reason.figures.insert(name.to_owned(), bytes);
        }
    }
    reason.rule = rule.to_owned();
    reason
}

fn used(space: Usage) -> Bytes {
    space.used.unwrap_or_default()
}

fn capacity(space: Usage) -> Bytes {
    space.capacity.unwrap_or_default()
}

fn free(space: Usage) -> Bytes {
    capacity(space) - used(space)
}
