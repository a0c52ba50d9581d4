//! The report for scripts.

use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::{Judged, Report, Status, Tally};

impl Report {
    /// `verdicts`, `summary`, `results`, `warnings`, and the counts by level and by rule.
    pub fn to_json(&self) -> Value {
        let all = || self.results.iter();
        let verdicts = self.verdicts().into_iter().map(|(it, v)| (it.to_string(), v.to_string()));
        let levels = self.by_level(all()).into_iter().map(|row| (row.name, row.tally.to_json()));
        let rules = self.by_rule(all()).into_iter().map(|(rule, tally)| (rule.id, tally.to_json()));
        json!({
            "heap": self.heap,
            "verdicts": verdicts.collect::<Value>(),
            "notes": self.notes(),
            "warnings": self.warnings(),
            "summary": Tally::from_iter(all()).to_json(),
            "levels": levels.collect::<Value>(),
            "rules": rules.collect::<Value>(),
            "results": self.results.iter().map(|it| self.result_to_json(it)).collect::<Value>(),
        })
    }

    fn result_to_json(&self, result: &Judged) -> Value {
        let (outcome, case) = (&result.outcome, &result.outcome.case);
        let mut entry = json!({
            "case": case.id(),
            "profile": case.profile(),
            "status": result.status,
            "level": case.level(),
            "recorded": case.is_recorded(),
            "rules": case.rules().map(|rule| rule.id).collect::<Value>(),
            "just_misses": case.just_misses().map(|rule| rule.id).collect::<Value>(),
            "runs": outcome.runs,
            "failures": outcome.failures,
            "milliseconds": outcome.time.as_millis(),
        });
        if let Some(reason) = result.reason() {
            entry["reason"] = reason.into();
        }
        if let Some(warning) = result.warning() {
            entry["warning"] = warning.into();
        }
        if let Some(failure) = outcome.failure() {
            entry["failure"] = json!(failure);
            entry["place"] = json!(outcome.place());
            entry["rerun"] = self.rerun(case).into();
        }
        if !outcome.exchange.is_empty() {
            entry["exchange"] = outcome.exchange.lines().collect();
        }
        entry
    }
}

impl Tally {
    fn to_json(self) -> Value {
        let counts = Status::VARIANTS.iter().map(|&it| (it.to_string(), self.of(it).into()));
        counts.collect::<Map<_, _>>().into()
    }
}
