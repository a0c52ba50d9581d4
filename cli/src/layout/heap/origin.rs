//! The JVM that wrote a file. No file states its flags, but the sizes of common classes tell.

use heapspec_reference::plan::Plan;
use heapspec_spec::{Host, Profile};

use super::{Objects, Setting};

/// How many of the commonest classes are compared.
pub(super) const SAMPLE: usize = 100;

/// What each class of a sample says about a setting.
#[derive(Default)]
pub(super) struct Fit {
    pub(super) confirming: usize,
    pub(super) contradicting: usize,
    /// Its objects lie further apart than they need to, as all may in a dump from ZGC.
    pub(super) undecided: usize,
}

impl Fit {
    /// Whether the file may come from the setting. A few classes may have changed in an update.
    fn is_likely(&self) -> bool {
        self.confirming > 0
            && self.confirming >= 9 * self.contradicting
            && 2 * self.confirming >= self.undecided
    }

    /// Whether so many classes confirm the setting that one that does not is suspect.
    pub(super) fn is_close(&self) -> bool {
        self.is_likely() && self.confirming >= 9 * self.undecided
    }
}

pub(super) enum Origin {
    /// The setting at this position among those that were asked for.
    Asked(usize),
    Other(Setting),
    Unknown,
}

pub(super) fn find(objects: &impl Objects, asked: &[Setting]) -> Origin {
    let Some(profile) = objects.release() else { return Origin::Unknown };
    let asked = asked.iter().enumerate().filter(|(_, setting)| setting.profile == profile);
    let asked = asked.map(|(position, it)| (objects.fit(it), Origin::Asked(position)));
    let others = candidates(profile).map(|it| (objects.fit(&it), Origin::Other(it)));
    let mut best = (0, Origin::Unknown);
    for (fit, origin) in asked.chain(others) {
        if fit.is_likely() && fit.confirming > best.0 {
            best = (fit.confirming, origin);
        }
    }
    best.1
}

/// Each choice of alignment, header and reference, the usual ones first.
fn candidates(profile: Profile) -> impl Iterator<Item = Setting> {
    let mut choices = Vec::new();
    for alignment in [8, 16, 32, 64, 128, 256] {
        let alignment = (alignment > 8).then(|| format!("-XX:ObjectAlignmentInBytes={alignment}"));
        for header in
            [None, Some("-XX:+UseCompactObjectHeaders"), Some("-XX:-UseCompressedClassPointers")]
        {
            for oops in [None, Some("-XX:-UseCompressedOops")] {
                let flags = [oops, header, alignment.as_deref()].into_iter().flatten();
                choices.push(flags.map(String::from).collect::<Vec<_>>());
            }
        }
    }
    choices.into_iter().filter_map(move |flags| {
        Some(Setting {
            profile,
            model: Plan::new(profile, &flags, &Host::default()).ok()?.model,
            flags,
        })
    })
}
