//! `--summary`: a line for each type, and totals for each setting.

use std::cmp::Reverse;

use heapspec_spec::{Bytes, Profile};
use serde::Serialize;

use super::{
    grid::{self, Align, Column, count},
    settings::{self, Setting},
    survey::Survey,
};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum Order {
    /// By name
    #[default]
    Name,
    /// The largest first
    Size,
    /// Those with the most unused bytes first
    #[value(alias = "waste")]
    Unused,
    /// Those whose size differs most between columns first
    Change,
}

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    types: Vec<Line<'a>>,
    totals: Vec<Total<'a>>,
    #[serde(skip)]
    settings: &'a [Setting],
}

#[derive(Serialize)]
struct Line<'a> {
    name: &'a str,
    /// For those settings in which the type has a layout.
    layouts: Vec<Sizes<'a>>,
}

#[derive(Serialize)]
struct Sizes<'a> {
    #[serde(skip)]
    column: usize,
    profile: Profile,
    flags: &'a [String],
    size: Bytes,
    unused: Bytes,
}

/// One object of each type.
#[derive(Serialize)]
struct Total<'a> {
    #[serde(flatten)]
    sizes: Sizes<'a>,
    types: usize,
    /// None for the first setting.
    comparison: Option<Comparison>,
}

/// A setting against a profile under the common flags: its own, if `--versus` added flags, and
/// otherwise the first.
#[derive(Clone, Copy, Serialize)]
struct Comparison {
    against: Profile,
    /// How many types have a layout in both.
    types: usize,
    smaller: usize,
    larger: usize,
}

impl<'a> Summary<'a> {
    pub(super) fn new(survey: &'a Survey, order: Order) -> Self {
        let settings = survey.settings;
        let sizes = |column: usize, (size, unused)| {
            let Setting { profile, flags, .. } = &settings[column];
            Sizes { column, profile: *profile, flags, size, unused }
        };
        let lines = survey.rows.iter().map(|row| {
            let layouts =
                (0..settings.len()).filter_map(|it| Some(sizes(it, survey.size(row, it)?)));
            Line { name: &row.name, layouts: layouts.collect() }
        });
        let mut types: Vec<_> = lines.collect();
        types.sort_by_cached_key(|line| (Reverse(line.weight(order)), line.name));

        let total = |column| {
            let all = || types.iter().filter_map(|line| line.at(column));
            Total {
                sizes: sizes(column, (all().map(|it| it.0).sum(), all().map(|it| it.1).sum())),
                types: all().count(),
                comparison: (column > 0).then(|| Comparison::new(&types, settings, column)),
            }
        };
        Self { totals: (0..settings.len()).map(total).collect(), types, settings }
    }

    /// Successive profiles share a column if they agree on every type.
    pub(super) fn draw(&self) -> String {
        let sizes = |column| self.types.iter().map(|line| line.at(column)).collect::<Vec<_>>();
        let all: Vec<_> = self.settings.iter().zip((0..).map(sizes)).collect();
        let names = self.types.iter().map(|line| grid::printable(line.name).into_owned());
        let cells = names.chain([format!("total of {}", count(self.types.len() as u64))]).collect();
        let mut columns =
            vec![Column { align: Align::Left, heading: vec!["size (unused)".into()], cells }];
        columns.extend(settings::merge(&all).map(|(heading, sizes)| column(heading, sizes)));
        let mut text = String::new();
        grid::draw(&columns, &mut text);

        let sentences = self.settings.iter().zip(&self.totals);
        let sentences = sentences
            .filter_map(|(setting, it)| Some((setting, it.comparison?.describe(setting)?)));
        for (position, (heading, sentence)) in
            settings::merge(&sentences.collect::<Vec<_>>()).enumerate()
        {
            text += &format!(
                "{}{} {sentence}\n",
                if position == 0 { "\n" } else { "" },
                heading.join(" ")
            );
        }
        text
    }
}

/// Each size with its unused bytes, and then the sums.
fn column(heading: Vec<String>, sizes: &[Option<(Bytes, Bytes)>]) -> Column {
    let all = || sizes.iter().flatten();
    let total: (Bytes, Bytes) = (all().map(|it| it.0).sum(), all().map(|it| it.1).sum());
    let width = count(total.1.0).len() + 2;
    let cell = |(size, unused): (Bytes, Bytes)| {
        format!("{} {:>width$}", count(size.0), format!("({})", count(unused.0)))
    };
    let cells = sizes.iter().map(|it| it.map_or_else(|| "-".into(), cell)).chain([cell(total)]);
    Column { align: Align::Right, heading, cells: cells.collect() }
}

impl Line<'_> {
    fn at(&self, column: usize) -> Option<(Bytes, Bytes)> {
        self.layouts.iter().find(|it| it.column == column).map(|it| (it.size, it.unused))
    }

    /// What the line is sorted by, before its name.
    fn weight(&self, order: Order) -> Option<Bytes> {
        let sizes = || self.layouts.iter().map(|it| it.size);
        match order {
            Order::Name => None,
            Order::Size => sizes().max(),
            Order::Unused => self.layouts.iter().map(|it| it.unused).max(),
            Order::Change => Some(sizes().max()? - sizes().min()?),
        }
    }
}

impl Comparison {
    fn new(lines: &[Line], settings: &[Setting], column: usize) -> Self {
        let own = settings[..column].iter().position(|it| it.profile == settings[column].profile);
        let baseline = own.filter(|&it| settings[it].flags.is_empty()).unwrap_or(0);
        let pairs =
            || lines.iter().filter_map(|line| Some((line.at(baseline)?.0, line.at(column)?.0)));
        Self {
            against: settings[baseline].profile,
            types: pairs().count(),
            smaller: pairs().filter(|(before, after)| after < before).count(),
            larger: pairs().filter(|(before, after)| after > before).count(),
        }
    }

    /// Nothing is said of a profile that changes no size.
    fn describe(self, setting: &Setting) -> Option<String> {
        let [types, smaller, larger] =
            [self.types, self.smaller, self.larger].map(|it| count(it as u64));
        let change = match (self.smaller, self.larger) {
            (0, 0) if setting.flags.is_empty() => return None,
            (0, 0) => format!("changes the size of none of {types}"),
            (_, 0) => format!("shrinks {smaller} of {types}"),
            (0, _) => format!("grows {larger} of {types}"),
            _ => format!("shrinks {smaller} and grows {larger} of {types}"),
        };
        let against = self.against;
        Some(if against == setting.profile {
            change
        } else {
            format!("{change}, against {against}")
        })
    }
}
