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
const MUTATOR: Figure = |sample| sample.ms - sample.paused_ms();

/// All the runs of one workload, round by round.
pub(super) struct Outcome {
    pub(super) name: &'static str,
    pub(super) samples: Vec<(Contender, Vec<Sample>)>,
}

fn sorted(figures: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures
}

impl Outcome {
    fn of(&self, contender: Contender) -> impl Iterator<Item = &Sample> {
        self.samples.iter().filter(move |(of, _)| *of == contender).flat_map(|(_, samples)| samples)
    }

    fn median(&self, contender: Contender, figure: Figure) -> f64 {
        let figures = sorted(self.of(contender).map(figure));
        figures[(figures.len() - 1) / 2].midpoint(figures[figures.len() / 2])
    }

    /// A contender's median over HotSpot's.
    fn ratio(&self, contender: Contender, figure: Figure) -> Option<f64> {
        let ratio = |_| self.median(contender, figure) / self.median(Contender::HotSpot, figure);
        self.of(contender).next().map(ratio)
    }

    /// The least and the greatest that the ratio of wall times was in a single round.
    fn spread(&self, contender: Contender) -> (f64, f64) {
        let rounds = self.of(contender).zip(self.of(Contender::HotSpot));
        let ratios = sorted(rounds.map(|(theirs, hotspot)| theirs.ms / hotspot.ms));
        (ratios[0], ratios[ratios.len() - 1])
    }

    /// The pause that `percent` of those of all rounds do not exceed.
    fn percentile(&self, contender: Contender, percent: usize) -> Option<f64> {
        let pauses = sorted(self.of(contender).flat_map(|it| &it.pauses_ms).flatten().copied());
        pauses.get((pauses.len() * percent).div_ceil(100).checked_sub(1)?).copied()
    }

    fn figures(&self, contender: Contender) -> Value {
        let median = |figure| self.median(contender, figure);
        json!({
            "ratio": self.ratio(contender, WALL),
            "spread": self.spread(contender),
            "ms": median(WALL),
            "mutator_ms": median(MUTATOR),
            "paused_ms": median(Sample::paused_ms),
            "p99_pause_ms": self.percentile(contender, 99),
            "longest_pause_ms": self.percentile(contender, 100),
            "cpu_ms": median(|it| it.cpu_ms),
            "young_n": median(|it| it.young_n),
            "young_ms": median(|it| it.young_ms),
            "full_n": median(|it| it.full_n),
            "full_ms": median(|it| it.full_ms),
            "peak_kib": median(|it| it.peak_kib),
        })
    }

    fn row(&self, contender: Contender) -> [String; 10] {
        let median = |figure| self.median(contender, figure);
        let pause = |percent| self.percentile(contender, percent).map(|it| format!("{it:.1}"));
        let ((least, most), is_base) = (self.spread(contender), contender == Contender::HotSpot);
        let ratio = self.ratio(contender, WALL).filter(|_| !is_base);
        [
            contender.name().into(),
            format!("{:.0}", median(WALL)),
            ratio.map(|it| format!("{it:.2} ({least:.2}-{most:.2})")).unwrap_or_default(),
            format!("{:.0}", median(MUTATOR)),
            format!("{:.0}", median(Sample::paused_ms)),
            format!("{:.0} + {:.0}", median(|it| it.young_n), median(|it| it.full_n)),
            pause(99).unwrap_or_default(),
            pause(100).unwrap_or_default(),
            format!("{:.0}", median(|it| it.cpu_ms)),
            format!("{:.0}", median(|it| it.peak_kib) / 1024.0),
        ]
    }
}

fn geomean(outcomes: &[Outcome], contender: Contender, figure: Figure) -> Option<f64> {
    let product: Option<f64> = outcomes.iter().map(|it| it.ratio(contender, figure)).product();
    product.map(|it| it.powf(1.0 / outcomes.len() as f64))
}

pub(super) fn text(outcomes: &[Outcome]) -> String {
    let mut table = Builder::new();
    let heads =
        "workload,program,wall,ratio (spread),mutator,pauses,young + full,p99,longest,CPU,MiB";
    table.push_record(heads.split(','));
    for outcome in outcomes {
        for (row, &(contender, _)) in outcome.samples.iter().enumerate() {
            let name = if row == 0 { outcome.name } else { "" };
            table.push_record([name.to_owned()].into_iter().chain(outcome.row(contender)));
        }
    }
    let mut table = table.build();
    table.with(Style::markdown()).modify(Columns::new(2..), Alignment::right());
    let means = [Contender::Reference, Contender::Plain].into_iter().filter_map(|contender| {
        let [wall, mutator, pauses] =
            [WALL, MUTATOR, Sample::paused_ms].map(|it| geomean(outcomes, contender, it));
        let name = contender.name();
        Some(format!("\n{name}: wall {:.2}, mutator {:.2}, pauses {:.2}", wall?, mutator?, pauses?))
    });
    let means = String::from_iter(means);
    format!("{table}\n\nTimes are in ms. The geometric means of the ratios to HotSpot:{means}")
}

pub(super) fn json(outcomes: &[Outcome]) -> Value {
    let group = |contender| {
        let ran = outcomes.iter().filter(|it| it.of(contender).next().is_some());
        let each = ran.map(|it| json!({"name": it.name, "ratio": it.ratio(contender, WALL)}));
        json!({"geomean": geomean(outcomes, contender, WALL), "workloads": Value::from_iter(each)})
    };
    let pause_ratio = |kind| {
        let total = |contender| outcomes.iter().map(|it| it.median(contender, kind)).sum::<f64>();
        total(Contender::Reference) / total(Contender::HotSpot)
    };
    json!({
        "geomean": geomean(outcomes, Contender::Reference, WALL),
        "young_pause_ratio": pause_ratio(|it| it.young_ms),
        "full_pause_ratio": pause_ratio(|it| it.full_ms),
        "workloads": Value::from_iter(outcomes.iter().map(workload)),
        "plain": group(Contender::Plain),
        "floor": outcomes.iter().find_map(|it| it.ratio(Contender::Floor, WALL)),
    })
}

fn workload(outcome: &Outcome) -> Value {
    let mut workload = json!({
        "name": outcome.name,
        "ratio": outcome.ratio(Contender::Reference, WALL),
        "spread": outcome.spread(Contender::Reference),
    });
    for &(contender, ref samples) in &outcome.samples {
        workload["checksum"] = samples[0].checksum.into();
        workload[contender.name()] = outcome.figures(contender);
    }
    workload
}
