//! The sums over a log's collections.

use std::ptr;

use heapspec_logs::{Cause, Collection, Decision, Dialect, Findings, Lack, Verdict};
use heapspec_spec::Gc;

use super::selection::{Candidate, Listed, Sample};

/// How many disagreements are kept.
const DISAGREEMENTS: usize = 1000;

/// The collections of one kind and cause.
pub(super) struct Share {
    pub(super) gc: Gc,
    pub(super) cause: &'static Cause,
    pub(super) count: u64,
    /// Their seconds of pause, or the bytes that they promoted.
    pub(super) amount: f64,
}

#[derive(Default)]
pub(super) struct Shares(Vec<Share>);

impl Shares {
    fn add(&mut self, gc: Gc, cause: &'static Cause, amount: f64) {
        match self.0.iter_mut().find(|it| it.gc == gc && ptr::eq(it.cause, cause)) {
            Some(share) => (share.count, share.amount) = (share.count + 1, share.amount + amount),
            None => self.0.push(Share { gc, cause, count: 1, amount }),
        }
    }

    pub(super) fn total(&self) -> f64 {
        self.0.iter().fold(0.0, |total, it| total + it.amount)
    }

    pub(super) fn count(&self, gc: Gc) -> u64 {
        self.0.iter().filter(|it| it.gc == gc).map(|it| it.count).sum()
    }

    pub(super) fn largest_first(&self) -> Vec<&Share> {
        let mut shares: Vec<_> = self.0.iter().collect();
        shares.sort_by(|one, other| other.amount.total_cmp(&one.amount));
        shares
    }
}

pub(super) struct Digest {
    pub(super) collections: u64,
    pub(super) pauses: Shares,
    pub(super) promotions: Shares,
    /// The seconds that the log covers, and the end of its latest pause.
    pub(super) elapsed: f64,
    latest: Option<f64>,
    pub(super) agreements: u64,
    pub(super) disagreements: u64,
    pub(super) first_disagreements: Vec<Decision>,
    unchecked: Vec<(Lack, Dialect, u64)>,
    pub(super) listed: Listed,
    pub(super) sample: Sample,
}

impl Digest {
    pub(super) fn new(rows: usize, start: Option<u64>) -> Self {
        Self {
            collections: 0,
            pauses: Shares::default(),
            promotions: Shares::default(),
            elapsed: 0.0,
            latest: None,
            agreements: 0,
            disagreements: 0,
            first_disagreements: Vec::new(),
            unchecked: Vec::new(),
            listed: Listed::new(rows, start),
            sample: Sample::default(),
        }
    }

    pub(super) fn add(&mut self, collection: &Collection, findings: &Findings) {
        self.collections += 1;
        self.pauses.add(collection.kind.gc(), findings.cause, collection.seconds);
        for &(cause, bytes) in &findings.promotions {
            self.promotions.add(Gc::Young, cause, bytes as f64);
        }
        if let Some(now) = collection.stamp.seconds {
            self.elapsed += self.latest.replace(now).map_or(0.0, |then| (now - then).max(0.0));
        }
        let earlier = self.disagreements;
        findings.decisions.iter().for_each(|decision| self.count(decision, findings.dialect));
        let disagrees = self.disagreements > earlier;
        let candidate = Candidate { number: self.collections, collection, findings, disagrees };
        self.listed.offer(candidate);
        self.sample.offer(candidate);
    }

    fn count(&mut self, decision: &Decision, dialect: Dialect) {
        match decision.verdict {
            None => {}
            Some(Verdict::Agrees) => self.agreements += 1,
            Some(Verdict::Disagrees) => {
                self.disagreements += 1;
                if self.first_disagreements.len() < DISAGREEMENTS {
                    self.first_disagreements.push(decision.clone());
                }
            }
            Some(Verdict::Unchecked(lack)) => {
                match self.unchecked.iter_mut().find(|it| (it.0, it.1) == (lack, dialect)) {
                    Some((.., count)) => *count += 1,
                    None => self.unchecked.push((lack, dialect, 1)),
                }
            }
        }
    }

    /// Why decisions cannot be checked, with the option that would help and their number.
    pub(super) fn unchecked(&self) -> Vec<(&'static str, Option<&'static str>, u64)> {
        let named =
            |&(lack, dialect, count): &(Lack, _, _)| (lack.why(), lack.option(dialect), count);
        let mut unchecked: Vec<_> = self.unchecked.iter().map(named).collect();
        unchecked.sort_by_key(|&(.., count)| std::cmp::Reverse(count));
        unchecked
    }

    pub(super) fn unchecked_count(&self) -> u64 {
        self.unchecked.iter().map(|it| it.2).sum()
    }
}
