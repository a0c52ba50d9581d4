//! What is found out about a heap. This is also the form of the JSON output.

use std::cmp::Reverse;

use anyhow::Result;
use heapspec_spec::{Bytes, Profile};
use serde::Serialize;

use super::origin::{self, Origin};
use super::{Objects, Setting};

#[derive(Serialize)]
pub(super) struct Report<'a> {
    pub(super) file: &'a str,
    pub(super) kind: &'static str,
    pub(super) objects: u64,
    /// One for each setting that was asked for, then the origin if it is none of those.
    pub(super) totals: Vec<Total>,
    /// The position among `totals` of the JVM that wrote the file.
    pub(super) origin: Option<usize>,
    /// The position of the total that the others are compared with: the origin, if that is known.
    pub(super) baseline: usize,
    /// Those that change most come first, then the largest.
    pub(super) classes: Vec<Row>,
}

#[derive(Serialize)]
pub(super) struct Total {
    pub(super) profile: Profile,
    pub(super) flags: Vec<String>,
    pub(super) bytes: Bytes,
    /// From the baseline.
    pub(super) change: i64,
}

/// The objects of all classes of one name.
#[derive(Serialize)]
pub(super) struct Row {
    pub(super) name: String,
    pub(super) instances: u64,
    /// For each of the totals.
    pub(super) bytes: Vec<Bytes>,
    pub(super) estimated: Option<Doubt>,
}

/// Why a class's bytes may not be exact.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Doubt {
    #[strum(
        to_string = "A dump leaves out some mirrors, such as those that a CDS archive has for \
        classes that are not loaded"
    )]
    Mirrors,
    #[strum(
        to_string = "A dump writes the fillers of unused space as int[], and only the collector knows \
        how many there would be"
    )]
    Fillers,
    #[strum(to_string = "A dump cuts an array at 4 GiB")]
    CutArrays,
    #[strum(to_string = "Their addresses suggest another size; a dump does not show @Contended, \
        so give --class-path and the JVM's flags")]
    Spacing,
    #[strum(to_string = "A histogram has no array lengths, so padding is averaged")]
    Lengths,
    #[strum(to_string = "Their fields are unknown, so half of their bytes are taken for \
        references; --class-path and --java-home supply classes")]
    UnknownFields,
    #[strum(to_string = "Their fields do not add up to the histogram's bytes, and the rest is \
        taken to stay the same")]
    OtherSize,
    #[strum(
        to_string = "Fillers and the permanent generation's metadata are taken to stay the same"
    )]
    NoObjects,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        file: &'a str,
        kind: &'static str,
        objects: &impl Objects,
        asked: &[Setting],
    ) -> Result<Self> {
        let found = origin::find(objects, asked);
        let (origin, other) = match &found {
            Origin::Asked(position) => (Some(*position), None),
            Origin::Other(setting) => (Some(asked.len()), Some(setting)),
            Origin::Unknown => (None, None),
        };
        let settings: Vec<_> = asked.iter().chain(other).collect();
        let of_release = asked.iter().position(|it| Some(it.profile) == objects.release());
        let baseline = origin.or(of_release).unwrap_or(0);
        let mut classes = merged(objects.rows(&settings, baseline)?);
        classes.sort_by_cached_key(|it| Reverse((it.largest_change(baseline), it.bytes[baseline])));

        let sum = |column: usize| classes.iter().map(|row| row.bytes[column]).sum();
        let total = |(column, setting): (usize, &&Setting)| Total {
            profile: setting.profile,
            flags: setting.flags.clone(),
            bytes: sum(column),
            change: change(sum(baseline), sum(column)),
        };
        let totals = settings.iter().enumerate().map(total).collect();
        let objects = classes.iter().map(|row| row.instances).sum();
        Ok(Self { file, kind, objects, totals, origin, baseline, classes })
    }
}

impl Row {
    pub(super) fn new(name: &str, instances: u64) -> Self {
        Self { name: name.into(), instances, bytes: Vec::new(), estimated: None }
    }

    fn largest_change(&self, baseline: usize) -> u64 {
        self.bytes.iter().map(|it| it.0.abs_diff(self.bytes[baseline].0)).max().unwrap_or(0)
    }
}

pub(super) fn change(from: Bytes, to: Bytes) -> i64 {
    to.0 as i64 - from.0 as i64
}

/// A row for each name that has objects or may have, in the order of the names.
fn merged(mut rows: Vec<Row>) -> Vec<Row> {
    rows.retain(|row| row.instances > 0 || row.estimated.is_some());
    rows.sort_by(|left, right| left.name.cmp(&right.name));
    rows.dedup_by(|row, kept| {
        let is_same = row.name == kept.name;
        if is_same {
            kept.instances += row.instances;
            kept.bytes.iter_mut().zip(&row.bytes).for_each(|(sum, bytes)| *sum += *bytes);
            kept.estimated = kept.estimated.max(row.estimated);
        }
        is_same
    });
    rows
}
