//! A log's report as JSON. A size is the least and the most that it can be, in bytes.

use heapspec_logs::{Area, Decision, Dialect, Origin, Run, Size, Verdict};
use heapspec_spec::Gc;
use serde_json::{Map, Value, json};

use super::{Report, digest::Shares, selection::Row};

pub(super) fn render(report: &Report) -> Value {
    let Report { outline, digest, .. } = report;
    let unchecked = digest.unchecked().into_iter();
    let disagreements = digest.first_disagreements.iter();
    json!({
        "summary": {
            "young": digest.pauses.count(Gc::Young),
            "full": digest.pauses.count(Gc::Full),
            "checked": digest.agreements + digest.disagreements,
            "disagreements": digest.disagreements,
            "unchecked": digest.unchecked_count(),
            "cycle_pauses": digest.pauses.count(Gc::Cycle),
            "runs": outline.run_count,
        },
        "runs": Vec::from_iter(outline.runs.iter().map(run)),
        "pauses": shares(&digest.pauses, "seconds", |seconds| json!(seconds)),
        "promotions": shares(&digest.promotions, "bytes", |bytes| json!(bytes as u64)),
        "disagreements": Vec::from_iter(disagreements.map(|it| decision(report, it, Dialect::default()))),
        "unchecked": Vec::from_iter(unchecked.map(|(why, option, count)| {
            json!({"why": why, "option": option, "count": count})
        })),
        "collections": Vec::from_iter(digest.listed.rows().into_iter().map(|it| row(report, it))),
    })
}

fn run(Run { profile, collector, flags, warnings, .. }: &Run) -> Value {
    let origin = |origin| match origin {
        Origin::Log => "log",
        Origin::Options => "options",
        Origin::Assumed => "assumed",
    };
    json!({
        "profile": profile.0,
        "profile_from": origin(profile.1),
        "collector": collector,
        "flags": flags.0,
        "flags_from": origin(flags.1),
        "warnings": warnings,
    })
}

fn shares(shares: &Shares, unit: &str, amount: fn(f64) -> Value) -> Value {
    let each = shares.largest_first().into_iter().map(|it| {
        let (cause, flags) = (it.cause.summary, Vec::from_iter(it.cause.flags.split_whitespace()));
        json!({"kind": it.gc, "cause": cause, "count": it.count, unit: amount(it.amount), "flags": flags})
    });
    each.collect()
}

fn size(size: Size) -> Value {
    json!(size.estimate().map(|_| size.ends()))
}

fn row(report: &Report, Row { number, collection, findings }: &Row) -> Value {
    let area = |it: Area| json!({"before": size(it.before), "after": size(it.after), "capacity": size(it.capacity)});
    let decisions = findings.decisions.iter().map(|it| decision(report, it, findings.dialect));
    json!({
        "number": number,
        "file": report.sources[collection.place.file].to_string(),
        "line": collection.place.line,
        "uptime": collection.stamp.seconds,
        "date": collection.stamp.date.as_deref(),
        "kind": collection.kind.gc(),
        "name": collection.kind.name(),
        "cause": findings.cause.summary,
        "seconds": collection.seconds,
        "young": area(collection.young),
        "old": area(collection.old),
        "heap": area(collection.heap),
        "promoted": size(findings.promoted),
        "tenuring_threshold": collection.threshold.map(|it| it.age),
        "decisions": Vec::from_iter(decisions),
    })
}

fn decision(report: &Report, decision: &Decision, dialect: Dialect) -> Value {
    let (verdict, lack) = match decision.verdict {
        None => (None, None),
        Some(Verdict::Agrees) => (Some("agrees"), None),
        Some(Verdict::Disagrees) => (Some("disagrees"), None),
        Some(Verdict::Unchecked(lack)) => (Some("unchecked"), Some(lack)),
    };
    json!({
        "rule": decision.rule,
        "file": report.sources[decision.place.file].to_string(),
        "line": decision.place.line,
        "text": decision.text(),
        "figures": Map::from_iter(decision.figures().map(|(name, it)| (name.into(), size(it)))),
        "verdict": verdict,
        "why": lack.map(|it| it.why()),
        "option": lack.and_then(|it| it.option(dialect)),
    })
}
