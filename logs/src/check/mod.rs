//! Explaining each collection, and comparing its decisions with the reference's rules.
//!
//! A log's figures are ranges. A rule is applied to their ends, and decides only if all agree.

mod cause;
mod cms;
mod figures;
mod findings;
mod g1;
mod guarantee;
mod parallel;
mod resizing;
mod serial;
mod shortage;
mod tenuring;

use heapspec_reference::rules::Rules;
use heapspec_spec::{Collector, Gc, Profile};

pub use self::{
    cause::Cause,
    findings::{Decision, Findings, Lack, Verdict},
};
use self::{g1::G1, parallel::Parallel, serial::Serial};
use crate::{
    Collection, Dialect, Kind, Size,
    collection::Trigger,
    setting::{Limits, Setting},
};

/// What a collection is judged beside.
#[derive(Clone, Copy)]
struct Scene<'a> {
    rules: &'a Rules,
    limits: &'a Limits,
    collector: Collector,
    /// Why the rules may not be the JVM's.
    doubt: Option<Lack>,
    /// The young or full collection before it, unless the log lacks that.
    previous: Option<&'a Collection>,
    next: Option<&'a Collection>,
}

/// What a collector's rules remember.
enum Policy {
    Serial(Serial),
    Parallel(Parallel),
    G1(G1),
}

/// Checks the collections of one run.
pub(crate) struct Checker {
    setting: Setting,
    /// None until the first collection, and again wherever the log has a gap.
    policy: Option<Policy>,
    /// Whether the next collection is the run's first.
    is_at_start: bool,
    previous: Option<Collection>,
    tenuring: tenuring::Past,
}

impl Checker {
    pub(crate) fn new(setting: Setting, is_at_start: bool) -> Self {
        Self { setting, policy: None, is_at_start, previous: None, tenuring: Default::default() }
    }

    /// Goes on under a setting that more of the log has given, if that has the same rules.
    pub(crate) fn adopt(mut self, setting: Setting) -> Self {
        let [old, new] = [&self.setting.run, &setting.run].map(|it| (it.profile.0, it.collector));
        if old != new {
            self.forget();
        }
        Self { setting, ..self }
    }

    pub(crate) fn forget(&mut self) {
        (self.policy, self.previous, self.tenuring) = Default::default();
    }

    /// Keeps the collection that has just been checked.
    pub(crate) fn remember(&mut self, collection: Option<Collection>) {
        if collection.as_ref().is_some_and(|it| it.kind.gc() != Gc::Cycle) {
            self.previous = collection;
        }
    }

    /// Completes `current` and explains it. Returns true if it has shown the sizes to be wrong.
    pub(crate) fn check(
        &mut self,
        current: &mut Collection,
        mut next: Option<&mut Collection>,
        findings: &mut Findings,
    ) -> bool {
        for collection in next.as_deref_mut().into_iter().chain([&mut *current]) {
            figures::complete(collection, self.setting.limits.region);
        }
        if self
            .previous
            .as_ref()
            .is_some_and(|it| !figures::is_continued(it, current, &self.setting))
        {
            self.forget();
        }
        let is_at_start = std::mem::take(&mut self.is_at_start);
        let is_contradicted = self.setting.doubt_sizes(current, is_at_start);

        let Setting { run, rules, limits, doubt } = &self.setting;
        findings.decisions.clear();
        findings.promotions.clear();
        (findings.dialect, findings.promoted) = (run.dialect, Size::ANY);
        let young = self.previous.as_ref().filter(|it| it.kind.gc() == Gc::Young);
        findings.survivors = young.map_or(Size::ZERO, |it| it.young.after);
        name_cause(current, run.profile.0, run.collector, findings);
        let (Some(rules), Some(collector)) = (rules, run.collector) else {
            lacks_details(current, self.previous.as_ref(), findings);
            return false;
        };
        let next =
            next.as_deref().filter(|next| figures::is_continued(current, next, &self.setting));
        let is_shown = |it: &&Collection| collector == Collector::G1 || it.young.after.is_known();
        let previous = self.previous.as_ref().filter(is_shown);
        let scene = Scene { rules, limits, collector, doubt: *doubt, previous, next };
        if let Some(previous) = previous.filter(|_| collector != Collector::G1) {
            figures::inherit(current, previous, collector == Collector::Cms);
        } else if is_at_start && current.old.before.high <= limits.initial_old.low {
            current.old.capacity_before = current.old.capacity_before.or(limits.initial_old);
        }

        let has_details = current.old.before.is_known() && current.young.before.is_known();
        let policy = self.policy.get_or_insert_with(|| match collector {
            Collector::G1 => Policy::G1(G1::new(is_at_start)),
            Collector::Parallel => Policy::Parallel(Parallel::new(scene, is_at_start)),
            _ => Policy::Serial(Serial::new(scene, is_at_start)),
        });
        match policy {
            Policy::G1(g1) => g1.check(scene, current, run.dialect, findings),
            Policy::Serial(serial) if current.kind.gc() == Gc::Cycle => {
                serial.check_cycle(scene, current, findings);
            }
            Policy::Serial(serial) if has_details => serial.check(scene, current, findings),
            Policy::Parallel(parallel) if has_details => parallel.check(scene, current, findings),
            _ => {
                lacks_details(current, self.previous.as_ref(), findings);
                self.policy = None;
            }
        }
        let table_is_old = collector == Collector::G1 && run.dialect == Dialect::Legacy;
        self.tenuring.check(scene, current, table_is_old, findings);
        is_contradicted
    }
}

/// Gives the cause as far as the log names it. A collector's rules may then say more.
fn name_cause(
    current: &Collection,
    profile: Profile,
    collector: Option<Collector>,
    findings: &mut Findings,
) {
    let decision = |rule, text, figures: &[Size]| Decision::new(current.place, rule, text, figures);
    let (rule, program) = match collector {
        Some(Collector::G1) => ("g1.explicit", &cause::PROGRAM_WITH_CYCLES),
        Some(Collector::Cms) => ("full.explicit", &cause::PROGRAM_WITH_CYCLES),
        Some(Collector::Parallel) => ("parallel.explicit", &cause::PROGRAM),
        _ => ("full.explicit", &cause::PROGRAM),
    };
    match current.trigger {
        _ if current.kind.gc() == Gc::Cycle => {
            let is_g1 = collector == Some(Collector::G1);
            findings.cause = if is_g1 { &cause::G1_CYCLE } else { &cause::CMS_CYCLE };
        }
        Trigger::Program => {
            findings.because(program, decision(rule, "the program asked for it", &[]))
        }
        Trigger::Tool => findings.because(&cause::TOOL, decision(rule, "a tool asked for it", &[])),
        Trigger::Metadata => {
            let cause = if profile == Profile::Jdk7 { &cause::PERMANENT } else { &cause::METADATA };
            let text = match current.metadata.is_known() {
                true => "class metadata takes {metadata}, and has reached its threshold or limit",
                false => "class metadata has reached its threshold or limit",
            };
            findings.because(cause, decision("metadata", text, &[current.metadata]));
        }
        Trigger::Other => findings.cause = &cause::OTHER,
        Trigger::Humongous => findings.cause = &cause::HUMONGOUS,
        _ if current.kind == Kind::Full => findings.cause = &cause::UNKNOWN,
        _ if collector == Some(Collector::G1) => findings.cause = &cause::EDEN_REGIONS,
        _ => findings.cause = &cause::EDEN_FULL,
    }
}

fn lacks_details(current: &Collection, previous: Option<&Collection>, findings: &mut Findings) {
    let text = match previous {
        _ if !current.trigger.is_for_room() || current.kind.gc() == Gc::Cycle => return,
        _ if current.kind != Kind::Full => "the young collection was tried",
        Some(it) if it.kind != Kind::Full && current.directly_follows(it) => {
            "it follows a young collection at once"
        }
        _ => "it runs in place of a young collection",
    };
    findings.add(Decision::new(current.place, "guarantee", text, &[]).lacking(Lack::Details));
}
