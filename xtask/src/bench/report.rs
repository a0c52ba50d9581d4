//! Medians and ratios, as a table or as JSON.

use serde_json::{Value, json};
use tabled::{
    builder::Builder,
    settings::{Alignment, Style, object::Columns},
};

use super::contender::{Contender, Sample};

/// One of the figures in a sample.
type Figure = fn(&Sample) -> f64;

const WALL: Figure = |sample| sample.ms;
const YOUNG: Figure = |sample| sample.young_ms;
const FULL: Figure = |sample| sample.full_ms;

/// All the runs of one workload, round by round.
pub(super) struct Outcome {
    pub(super) name: &'static str,
    pub(super) samples: Vec<(Contender, Vec<Sample>)>,
}

impl Outcome {
    fn figures(&self, contender: Contender, figure: Figure) -> impl Iterator<Item = f64> {
        let theirs = self.samples.iter().filter(move |(of, _)| *of == contender);
        theirs.flat_map(move |(_, samples)| samples.iter().map(figure))
    }

    fn median(&self, contender: Contender, figure: Figure) -> f64 {
        let mut figures: Vec<_> = self.figures(contender, figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[(figures.len() - 1) / 2].midpoint(figures[figures.len() / 2])
    }

    /// A contender's median wall time over Serial's.
    fn ratio(&self, contender: Contender) -> f64 {
        self.median(contender, WALL) / self.median(Contender::Serial, WALL)
    }

    /// The least and the greatest that the ratio was in a single round.
    fn spread(&self, contender: Contender) -> (f64, f64) {
        let rounds = self.figures(contender, WALL).zip(self.figures(Contender::Serial, WALL));
        let ratios = rounds.map(|(theirs, serial)| theirs / serial);
        ratios.fold((f64::INFINITY, 0.0), |(least, most), it| (least.min(it), most.max(it)))
    }
}

fn geomean(outcomes: &[Outcome]) -> f64 {
    let product: f64 = outcomes.iter().map(|outcome| outcome.ratio(Contender::Reference)).product();
    product.powf(1.0 / outcomes.len() as f64)
}

/// The reference's pauses of one kind over Serial's, each summed over the workloads.
fn pause_ratio(outcomes: &[Outcome], kind: Figure) -> f64 {
    let total = |contender| outcomes.iter().map(|it| it.median(contender, kind)).sum::<f64>();
    total(Contender::Reference) / total(Contender::Serial)
}

pub(super) fn text(outcomes: &[Outcome]) -> String {
    let mut table = Builder::new();
    table.push_record([
        "workload",
        "heap",
        "wall ms",
        "ratio",
        "spread",
        "young ms (n)",
        "full ms (n)",
        "peak MiB",
    ]);
    for outcome in outcomes {
        for (row, &(contender, _)) in outcome.samples.iter().enumerate() {
            let median = |figure| outcome.median(contender, figure);
            let (least, most) = outcome.spread(contender);
            let is_base = contender == Contender::Serial;
            table.push_record([
                if row == 0 { outcome.name } else { "" }.to_owned(),
                format!("{contender:?}"),
                format!("{:.0}", median(WALL)),
                format!("{:.2}", outcome.ratio(contender)),
                if is_base { String::new() } else { format!("{least:.2}-{most:.2}") },
                format!("{:.0} ({:.0})", median(YOUNG), median(|it| it.young_n)),
                format!("{:.0} ({:.0})", median(FULL), median(|it| it.full_n)),
                format!("{:.0}", median(|it| it.peak_kib) / 1024.0),
            ]);
        }
    }
    let mut table = table.build();
    table.with(Style::markdown()).modify(Columns::new(2..), Alignment::right());
    format!(
        "{table}\n\nThe reference over Serial: wall time {:.2} (geometric mean), \
         young pauses {:.2} and full pauses {:.2} (totals).",
        geomean(outcomes),
        pause_ratio(outcomes, YOUNG),
        pause_ratio(outcomes, FULL),
    )
}

pub(super) fn json(outcomes: &[Outcome]) -> Value {
    json!({
        "geomean": geomean(outcomes),
        "young_pause_ratio": pause_ratio(outcomes, YOUNG),
        "full_pause_ratio": pause_ratio(outcomes, FULL),
        "workloads": outcomes.iter().map(workload).collect::<Value>(),
    })
}

fn workload(outcome: &Outcome) -> Value {
    let mut workload = json!({
        "name": outcome.name,
        "ratio": outcome.ratio(Contender::Reference),
        "spread": outcome.spread(Contender::Reference),
    });
    for &(contender, ref samples) in &outcome.samples {
        let median = |figure| outcome.median(contender, figure);
        workload["checksum"] = samples[0].checksum.into();
        workload[format!("{contender:?}").to_lowercase()] = json!({
            "ms": median(WALL),
            "young_n": median(|it| it.young_n),
            "young_ms": median(YOUNG),
            "full_n": median(|it| it.full_n),
            "full_ms": median(FULL),
            "peak_kib": median(|it| it.peak_kib),
        });
    }
    workload
}
