//! The collections in order, divided into runs. Each is checked once the next is known.

use std::collections::VecDeque;

use heapspec_spec::{Collector, Profile};

use crate::{
    Collection, Findings, Given, Outline, Sink, Stamp,
    check::Checker,
    header::{self, Header},
    setting::Setting,
};

/// The collector and the release, as far as the pauses have given them away.
type Evidence = (Option<Collector>, Option<Profile>);

/// What is known of the run being read.
#[derive(Default)]
struct Progress {
    header: Header,
    /// A unified log has named the collector.
    is_announced: bool,
    /// The log holds the run's first collection.
    has_start: bool,
    has_collections: bool,
    /// The JVM has printed the heap as it does when it exits.
    has_end: bool,
    latest: Option<f64>,
    /// With what it was made for.
    checker: Option<(Checker, Evidence)>,
}

pub(crate) struct Sequence<'a> {
    given: &'a Given<'a>,
    given_collector: Option<Collector>,
    sink: Sink<'a>,
    run: Progress,
    /// The last may still be added to, and the one before waits for it.
    waiting: VecDeque<Collection>,
    findings: Findings,
    /// The latest headers, and what came of each. A JVM that restarts mostly repeats its own.
    settled: VecDeque<(Header, Setting)>,
    outline: Outline,
}

impl<'a> Sequence<'a> {
    pub(crate) fn new(given: &'a Given, sink: Sink<'a>) -> Self {
        let setup = (given.setup)(given.profile.unwrap_or(Profile::Jdk8));
        let (run, waiting, findings, settled, outline) = Default::default();
        let given_collector = header::collector_of(&setup.flags);
        Self { given, given_collector, sink, run, waiting, findings, settled, outline }
    }

    pub(crate) fn header(&mut self) -> &mut Header {
        &mut self.run.header
    }

    pub(crate) fn announce(&mut self) {
        self.run.is_announced = true;
    }

    pub(crate) fn is_announced(&self) -> bool {
        self.run.is_announced
    }

    pub(crate) fn has_collections(&self) -> bool {
        self.run.has_collections
    }

    pub(crate) fn note_start(&mut self) {
        self.run.has_start = true;
    }

    pub(crate) fn note_end(&mut self) {
        self.run.has_end = true;
    }

    /// Notes the time of a legacy pause, by which a run with no header is told from the one before.
    pub(crate) fn note_time(&mut self, stamp: Stamp) {
        let is_earlier = |(now, latest): (f64, f64)| now < latest / 2.0;
        let is_over =
            self.run.has_end && stamp.seconds.is_none_or(|now| Some(now) < self.run.latest);
        if is_over || stamp.seconds.zip(self.run.latest).is_some_and(is_earlier) {
            self.end_run();
        }
        (self.run.latest, self.run.has_end) = (stamp.seconds, false);
    }

    /// Notes a line that only this collector writes.
    pub(crate) fn saw(&mut self, collector: Option<Collector>) {
        let Some(collector) = collector else { return };
        if self.run.header.collector.is_some_and(|known| known != collector) {
            let dialect = self.run.header.dialect;
            self.end_run();
            self.run.header.dialect = dialect;
        }
        self.run.header.collector = Some(collector);
    }

    /// The latest collection, for the lines that follow its end.
    pub(crate) fn latest(&mut self) -> Option<&mut Collection> {
        self.waiting.back_mut()
    }

    pub(crate) fn push(&mut self, collection: Collection) {
        if self.waiting.len() == 2 {
            self.check_first();
        }
        self.run.has_collections = true;
        self.waiting.push_back(collection);
    }

    /// Some collections are missing here.
    pub(crate) fn gap(&mut self) {
        while !self.waiting.is_empty() {
            self.check_first();
        }
        self.run.checker.iter_mut().for_each(|(checker, _)| checker.forget());
    }

    pub(crate) fn end_run(&mut self) {
        self.gap();
        let Progress { header, is_announced, has_collections, .. } = &self.run;
        if !has_collections && (*is_announced || header.release.is_some()) {
            self.settle();
        }
        self.run = Progress::default();
    }

    pub(crate) fn finish(mut self) -> Outline {
        self.end_run();
        self.outline
    }

    fn check_first(&mut self) {
        let header = &self.run.header;
        let key = (header.collector.or(self.given_collector).or(header.likely), header.form);
        if self.run.checker.as_ref().is_none_or(|(_, made_for)| *made_for != key) {
            self.settle_again(key);
        }
        let (Some((checker, _)), [current, rest @ ..]) =
            (&mut self.run.checker, self.waiting.make_contiguous())
        else {
            return;
        };
        if checker.check(current, rest.first_mut(), &mut self.findings)
            && self.outline.run_count <= Outline::MOST_RUNS as u64
            && let Some(run) = self.outline.runs.last_mut()
        {
            run.warnings.push("the generations' sizes are not those of these flags".into());
        }
        (self.sink)(current, &self.findings);
        checker.remember(self.waiting.pop_front());
    }

    /// A log with no header gives away its collector and release only by and by.
    fn settle_again(&mut self, key: Evidence) {
        let earlier = self.run.checker.take().map(|(checker, _)| checker);
        if earlier.is_some() {
            self.outline.run_count -= 1;
            self.outline.runs.truncate(self.outline.run_count as usize);
        }
        let setting = self.settle();
        let checker = match earlier {
            Some(checker) => checker.adopt(setting),
            None => Checker::new(setting, self.run.has_start),
        };
        self.run.checker = Some((checker, key));
    }

    /// Works out the run's rules, and describes it.
    fn settle(&mut self) -> Setting {
        let mut header = self.run.header.clone();
        header.collector = header.collector.or(self.given_collector).or(header.likely);
        let index =
            self.settled.iter().position(|(known, _)| *known == header).unwrap_or_else(|| {
                let setting = Setting::new(&header, self.given);
                self.settled.truncate(Outline::MOST_RUNS);
                self.settled.push_front((header, setting));
                0
            });
        let (_, setting) = &self.settled[index];
        self.outline.run_count += 1;
        if self.outline.runs.len() < Outline::MOST_RUNS {
            self.outline.runs.push(setting.run.clone());
        }
        setting.clone()
    }
}
