//! The first screen: the runs, the causes that account for most, and what the check has found.

use heapspec_logs::{Origin, Run};
use heapspec_spec::Gc;
use thousands::Separable;

use super::{Report, digest::Shares};
use crate::trace::text::{one_line, paragraph, wrap};

/// How many runs, causes and disagreements are shown.
const SHOWN: usize = 5;

pub(super) fn render(report: &Report) -> String {
    let Report { outline, digest, .. } = report;
    let mut text = paragraph(format!("{}: {}", report.title(), totals(report)));
    let mut described: Vec<_> = outline.runs.iter().map(run).collect();
    described.dedup();
    text.extend(described.iter().take(SHOWN).map(String::as_str));
    if outline.run_count > 1 {
        text += &format!("There are {} runs of a JVM.\n", outline.run_count.separate_with_commas());
    }
    text += &shares("Pause time", &digest.pauses, |seconds| format!("{seconds:.3} s"));
    text += &shares("Promotion", &digest.promotions, mebibytes);
    text += &check(report);
    let (listed, all) = (digest.listed.rows().len(), digest.collections.separate_with_commas());
    text += &match digest.listed.start {
        _ if listed == 0 || listed as u64 == digest.collections => String::new(),
        Some(start) => format!("\n{listed} of {all} pauses, from number {start} on:\n"),
        None => format!(
            "\n{listed} of {all} pauses: any that disagree, then the longest full ones, then the longest (see --rows and --start)\n"
        ),
    };
    text
}

/// What stands below the picture.
pub(super) fn caption(report: &Report) -> String {
    let drawn = report.digest.sample.rows().len();
    let part = ((drawn as u64) < report.digest.collections).then(|| format!("; {drawn} are drawn"));
    totals(report) + &part.unwrap_or_default()
}

fn totals(Report { digest, .. }: &Report) -> String {
    let [young, full] =
        [Gc::Young, Gc::Full].map(|gc| digest.pauses.count(gc).separate_with_commas());
    let paused = digest.pauses.total();
    let mut text = format!("{young} young and {full} full collections; paused for {paused:.3} s");
    if digest.elapsed > paused {
        text += &format!(" of {:.3} s", digest.elapsed);
    }
    text
}

fn mebibytes(bytes: f64) -> String {
    format!("{} MiB", format!("{:.1}", bytes / f64::from(1 << 20)).separate_with_commas())
}

fn run(Run { profile, collector, flags, warnings, .. }: &Run) -> String {
    let mut text = match profile {
        (profile, Origin::Assumed) => format!("{profile} (assumed)"),
        (profile, _) => profile.to_string(),
    };
    text += &collector.map_or(", an unknown collector".into(), |it| format!(", {it} collector"));
    let is_shown = |flag: &&str| !["Print", "GCLog", "-Xlog"].iter().any(|it| flag.contains(it));
    let shown = flags.0.iter().map(String::as_str).filter(is_shown).collect::<Vec<_>>().join(" ");
    text += &match flags.1 {
        Origin::Log => format!("; flags from the log: {shown}"),
        Origin::Options => format!("; flags as given: {shown}"),
        Origin::Assumed => "; default flags are assumed (give the JVM's after `--`)".into(),
    };
    let warnings = warnings.iter().take(SHOWN).map(|warning| format!("warning: {warning}"));
    [text].into_iter().chain(warnings).map(|line| paragraph(one_line(&line))).collect()
}

/// The largest shares, each with the flags that bear on it.
fn shares(heading: &str, shares: &Shares, amount: fn(f64) -> String) -> String {
    let total = shares.total();
    let largest = shares.largest_first().into_iter().take(SHOWN);
    let lines = largest.filter(|it| it.amount > 0.0 && it.amount >= total / 200.0).map(|it| {
        let (percent, count) = (100.0 * it.amount / total, it.count.separate_with_commas());
        let (gc, summary) = (it.gc.to_string(), it.cause.summary);
        let start =
            format!("{percent:4.0}% {:>13} {count:>9} {gc:5}  {summary:26}", amount(it.amount));
        wrap(format!("{start}  {}", it.cause.flags).trim_end(), start.len() + 2)
    });
    match lines.collect::<String>() {
        lines if lines.is_empty() => lines,
        lines => format!("\n{heading} by cause, with the flags that bear on it:\n{lines}"),
    }
}

fn check(report: &Report) -> String {
    let digest = &report.digest;
    let [agree, disagree, unchecked] =
        [digest.agreements, digest.disagreements, digest.unchecked_count()]
            .map(|count| count.separate_with_commas());
    let mut text = format!(
        "\nDecisions: {agree} agree with the spec, {disagree} disagree, {unchecked} cannot be checked\n"
    );
    for decision in digest.first_disagreements.iter().take(SHOWN) {
        let place = report.place(decision.place);
        text +=
            &wrap(&format!("  {place}: disagrees with {}: {}", decision.rule, decision.text()), 4);
    }
    for (why, option, count) in digest.unchecked() {
        let option = option.map(|it| format!("; {it} would help")).unwrap_or_default();
        text += &format!("{:>9}  {why}{option}\n", count.separate_with_commas());
    }
    text
}
