//! The objects of a histogram. It has each class's bytes in the JVM that printed it, and the class
//! path has the fields. What neither has is estimated from averages.

use std::{cmp::Reverse, collections::HashMap};

use anyhow::Result;
use heapspec_classes::{Declaration, Library};
use heapspec_dumps::histogram::{self, Histogram};
use heapspec_dumps::{hprof::STACK_CHUNK, names};
use heapspec_reference::layout::DataModel;
use heapspec_spec::{Bytes, Kind, Profile};

use super::hierarchy::Hierarchy;
use super::origin::{Fit, SAMPLE};
use super::report::{Doubt, Row};
use super::{CLASS, FILLERS, Setting};

/// A longer line of superclasses is taken for a cycle.
const MAX_SUPERCLASSES: usize = 1000;

pub(super) struct Objects<'a> {
    /// The commonest first.
    rows: Vec<histogram::Row>,
    release: Profile,
    hierarchy: Hierarchy<'a>,
    /// Where each name is in the hierarchy, if that class and its superclasses were found.
    positions: HashMap<String, Option<usize>>,
}

impl<'a> Objects<'a> {
    pub(super) fn new(histogram: Histogram, library: &'a Library) -> Result<Self> {
        let (release, hierarchy) = (release(&histogram), Hierarchy::new(library));
        let mut objects = Self { rows: Vec::new(), release, hierarchy, positions: HashMap::new() };
        for row in &histogram.rows {
            objects.find(&row.name, library, 0)?;
        }
        objects.rows = histogram.rows;
        objects.rows.sort_by_key(|row| Reverse(row.instances));
        Ok(objects)
    }

    /// Adds a class to the hierarchy as the histogram's own release has it.
    fn find(&mut self, name: &str, library: &Library, depth: usize) -> Result<Option<usize>> {
        if let Some(&position) = self.positions.get(name) {
            return Ok(position);
        }
        let mut position = None;
        if let Some(class) = library.find(name, self.release)?.filter(|_| depth < MAX_SUPERCLASSES)
        {
            let superclass = class.superclass.as_ref().map(|it| self.find(it, library, depth + 1));
            position = match superclass.transpose()? {
                Some(None) => None,
                found => Some(self.hierarchy.add(Declaration::clone(&class), found.flatten())),
            };
        }
        self.positions.insert(name.into(), position);
        Ok(position)
    }
}

impl super::Objects for Objects<'_> {
    fn release(&self) -> Option<Profile> {
        Some(self.release)
    }

    fn fit(&self, setting: &Setting) -> Fit {
        let mut sizes = self.hierarchy.sizes(setting);
        let agrees = |row: &histogram::Row| {
            Some(all(row, sizes.instance(self.positions[&row.name]?)) == row.bytes)
        };
        let of_one_size =
            self.rows.iter().filter(|row| row.name != CLASS && row.name != STACK_CHUNK);
        let sample: Vec<_> = of_one_size.filter_map(agrees).take(SAMPLE).collect();
        let confirming = sample.iter().filter(|&&agrees| agrees).count();
        Fit { confirming, contradicting: sample.len() - confirming, undecided: 0 }
    }

    fn rows(&self, settings: &[&Setting], baseline: usize) -> Result<Vec<Row>> {
        let from = settings[baseline];
        let mut counted = self.hierarchy.sizes(from);
        let mut rows: Vec<_> =
            self.rows.iter().map(|it| Row::new(&it.name, it.instances)).collect();
        for to in settings {
            let mut sizes = self.hierarchy.sizes(to);
            for (row, sized) in self.rows.iter().zip(&mut rows) {
                let (bytes, doubt) = match (names::element(&row.name), self.positions[&row.name]) {
                    _ if is_no_object(row) => (row.bytes, Some(Doubt::NoObjects)),
                    _ if row.name == CLASS => {
                        instances(row, counted.bare_mirror()?, sizes.bare_mirror()?)
                    }
                    (Some(element), _) => {
                        (arrays(row, element, &from.model, &to.model), Some(Doubt::Lengths))
                    }
                    (_, Some(class)) => {
                        instances(row, counted.instance(class), sizes.instance(class))
                    }
                    (_, None) => (unknown(row, &from.model, &to.model), Some(Doubt::UnknownFields)),
                };
                sized.bytes.push(bytes);
                sized.estimated = doubt;
            }
        }
        Ok(rows)
    }
}

/// The first profile from the histogram's release on. Modules, which name that, came with JDK 9.
fn release(histogram: &Histogram) -> Profile {
    let has_metadata = histogram.rows.iter().any(|row| row.name.starts_with('<'));
    let release = histogram.release.unwrap_or(if has_metadata { 7 } else { 8 });
    let next = Profile::ALL.iter().find(|profile| profile.number() >= release);
    *next.or(Profile::ALL.last()).expect("there are profiles")
}

/// Fillers, and the permanent generation's metadata, such as `<constMethodKlass>`.
fn is_no_object(row: &histogram::Row) -> bool {
    row.name.starts_with(['<', '*']) || FILLERS.contains(&row.name.as_str())
}

/// The bytes of the row's objects if each has `size`. The cap keeps sums from overflowing.
fn all(row: &histogram::Row, size: Bytes) -> Bytes {
    Bytes(size.0.saturating_mul(row.instances).min(row.bytes.0.saturating_mul(1 << 10)))
}

/// Instances whose fields are known, and which go `from` one size `to` another.
fn instances(row: &histogram::Row, from: Bytes, to: Bytes) -> (Bytes, Option<Doubt>) {
    let (from, to) = (all(row, from), all(row, to));
    ((row.bytes + to).saturating_sub(from), (from != row.bytes).then_some(Doubt::OtherSize))
}

/// Arrays, whose padding is taken to be as if all lengths were equally common.
fn arrays(row: &histogram::Row, element: Kind, from: &DataModel, to: &DataModel) -> Bytes {
    let overhead = |model: &DataModel| {
        let layout = model.array(element);
        let beyond_elements = |length| layout.size(length) - layout.element() * u64::from(length);
        (0..256).map(beyond_elements).sum::<Bytes>().0 as f64 / 256.0
    };
    let growth = to.width(element).0 as f64 / from.width(element).0 as f64;
    rescale(row, overhead(from), growth, overhead(to))
}

/// Instances of which half the bytes are taken to be references, and the padding to be average.
fn unknown(row: &histogram::Row, from: &DataModel, to: &DataModel) -> Bytes {
    let overhead =
        |it: &DataModel| it.header().0 as f64 + (it.alignment().bytes().0 - 4) as f64 / 2.0;
    let growth = (1.0 + to.reference().0 as f64 / from.reference().0 as f64) / 2.0;
    rescale(row, overhead(from), growth, overhead(to))
}

/// The row's bytes, if each object's overhead goes `from` one size `to` another, and the rest is
/// multiplied by `growth`.
fn rescale(row: &histogram::Row, from: f64, growth: f64, to: f64) -> Bytes {
    let (bytes, count) = (row.bytes.0 as f64, row.instances as f64);
    let contents = (bytes - count * from).max(0.0);
    let change = count * (to - from) + contents * (growth - 1.0);
    Bytes((bytes + change).max(count * 8.0).round() as u64)
}
