//! The rules and the sizes of a run, from its header and from what the user has given.

use heapspec_reference::{plan::Plan, rules::Rules};
use heapspec_spec::{Bytes, Collector, Profile, Setup};

use crate::{
    Collection, Dialect, Given, Lack, Size,
    header::{COLLECTORS, Header},
};

/// A log lists its flags by name, so those that unlock others may come too late.
const UNLOCKS: [&str; 2] = ["-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions"];

/// Where a fact about a run comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The log.
    Log,
    /// The options of the command.
    Options,
    /// Neither, so nothing that depends on it can disagree.
    Assumed,
}

/// One run of a JVM.
#[derive(Clone, Debug)]
pub struct Run {
    /// The form of its log.
    pub dialect: Dialect,
    /// The release whose rules are applied.
    pub profile: (Profile, Origin),
    /// Its collector, if anything gives that away.
    pub collector: Option<Collector>,
    /// Its flags.
    pub flags: (Vec<String>, Origin),
    /// What had to be left out or assumed.
    pub warnings: Vec<String>,
}

/// What start-up has settled, as far as it is known.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    pub(crate) initial_heap: Size,
    pub(crate) max_heap: Size,
    pub(crate) initial_old: Size,
    pub(crate) max_old: Size,
    pub(crate) max_young: Size,
    pub(crate) max_survivor: Size,
    pub(crate) region: Size,
}

#[derive(Clone)]
pub(crate) struct Setting {
    pub(crate) run: Run,
    pub(crate) rules: Option<Rules>,
    pub(crate) limits: Limits,
    /// Why the rules may not be the JVM's.
    pub(crate) doubt: Option<Lack>,
}

impl Setting {
    pub(crate) fn new(header: &Header, given: &Given) -> Self {
        let mut warnings = Vec::new();
        let profile = profile(header, given.profile, &mut warnings);
        let mut setup = (given.setup)(profile.0);
        let mut origin = Origin::Options;
        if let Some(flags) = &header.flags {
            (setup.flags, setup.environment, origin) = (flags.clone(), [].into(), Origin::Log);
        } else if setup.flags.is_empty() && setup.environment.is_empty() {
            origin = Origin::Assumed;
        }
        let (flags, collector) = ((setup.flags.clone(), origin), header.collector);
        let plans = collector.and_then(|it| plans(setup, it, header, &mut warnings));
        let doubt = (profile.1 == Origin::Assumed).then_some(Lack::Release);
        let doubt =
            doubt.or((origin == Origin::Assumed || !warnings.is_empty()).then_some(Lack::Flags));
        let mut limits = plans.as_ref().map(Limits::of).unwrap_or_default();
        limits.region = header.region.map_or(limits.region, |it| Size::between(it, it));
        Self {
            run: Run { dialect: header.dialect, profile, collector, flags, warnings },
            rules: plans.and_then(|[_, plan]| Rules::new(&plan)),
            limits,
            doubt,
        }
    }

    /// Gives up the generations' sizes if this collection's do not fit them, and returns whether it has.
    pub(crate) fn doubt_sizes(&mut self, collection: &Collection, is_first: bool) -> bool {
        let (Collection { young, old, .. }, limits) = (collection, self.limits);
        let keeps_initial = is_first || self.run.collector != Some(Collector::Parallel);
        let is_wrong = old.capacity.low > limits.max_old.high
            || young.capacity.low > limits.max_young.high
            || (keeps_initial
                && old.capacity_before.or(old.capacity).high < limits.initial_old.low)
            || (is_first
                && old.before.high < limits.initial_old.low
                && old.capacity_before.low > limits.initial_old.high);
        let is_wrong = is_wrong && self.run.collector != Some(Collector::G1);
        if is_wrong {
            let fits = collection.heap.capacity.low <= limits.max_heap.high;
            let max_heap = if fits { limits.max_heap } else { Size::ANY };
            (self.limits, self.doubt) =
                (Limits { max_heap, ..Limits::default() }, Some(Lack::Flags));
        }
        is_wrong
    }
}

impl Limits {
    /// What does not depend on the machine, of which a log says too little.
    fn of(plans: &[Plan; 2]) -> Self {
        let known = |size: fn(&Plan) -> Option<Bytes>| match plans.each_ref().map(size) {
            [Some(one), Some(other)] if one == other => Size::between(one, other),
            _ => Size::ANY,
        };
        // Within one heap, how CMS divides it still depends on the processors.
        let max_heap = known(|plan| Some(plan.sizes.heap.max));
        let bounded = |size: fn(&Plan) -> Bytes| match max_heap.is_known() {
            true => Size::between(size(&plans[0]), size(&plans[1])),
            false => Size::ANY,
        };
        Self {
            initial_heap: known(|plan| Some(plan.sizes.heap.initial)),
            max_heap,
            initial_old: known(|plan| Some(plan.sizes.old.initial)),
            max_old: bounded(|plan| plan.sizes.old.max),
            max_young: bounded(|plan| plan.sizes.young.max),
            max_survivor: bounded(|plan| plan.sizes.largest_spaces().survivor),
            region: known(|plan| plan.sizes.region),
        }
    }
}

fn profile(
    header: &Header,
    given: Option<Profile>,
    warnings: &mut Vec<String>,
) -> (Profile, Origin) {
    let is_legacy = header.dialect == Dialect::Legacy;
    if let Some(release) = header.release {
        let number = |profile: Profile| u64::from(profile.number());
        let nearest = Profile::ALL.iter().copied().rfind(|&it| number(it) <= release.max(7));
        let nearest = nearest.unwrap_or(Profile::Jdk7);
        if number(nearest) == release {
            return (nearest, Origin::Log);
        }
        warnings.push(format!("the spec has no profile for JDK {release}"));
        return (given.unwrap_or(nearest), Origin::Assumed);
    }
    let has_cms = !is_legacy && header.collector == Some(Collector::Cms);
    let form = header.form.or(has_cms.then_some(Profile::Jdk11));
    match (given.filter(|&it| (it <= Profile::Jdk8) == is_legacy), form) {
        (Some(given), _) => (given, Origin::Options),
        (None, Some(form)) => (form, Origin::Log),
        (None, None) => (if is_legacy { Profile::Jdk8 } else { Profile::Jdk21 }, Origin::Assumed),
    }
}

/// The plans for a small machine and a large one. A flag that has none is left out.
fn plans(
    mut setup: Setup,
    collector: Collector,
    header: &Header,
    warnings: &mut Vec<String>,
) -> Option<[Plan; 2]> {
    let plan = |setup: &Setup, flags: &[String], (memory, cpus)| {
        let chosen = COLLECTORS.iter().find(|it| it.1 == collector).map(|it| it.0);
        let mut setup = setup.clone();
        setup.flags = UNLOCKS.into_iter().chain(chosen).map(String::from).collect();
        setup.flags.extend_from_slice(flags);
        (setup.host.memory, setup.host.cpus) = (memory, cpus);
        Plan::from_setup(&setup)
    };
    let machines = [(Bytes::mib(512), 1), (Bytes::gib(256), 1024)];
    let mut flags = std::mem::take(&mut setup.flags);
    flags.retain(|flag| COLLECTORS.iter().all(|it| it.0 != flag));
    let both = |flags: &[String]| {
        let [small, large] = machines.map(|machine| plan(&setup, flags, machine));
        small.and_then(|small| Ok([small, large?]))
    };
    if both(&flags).is_err() && both(&[]).is_ok() {
        flags.retain(|flag| {
            let refusal = plan(&setup, std::slice::from_ref(flag), machines[1]).err();
            refusal.map(|why| warnings.push(format!("{flag} is left out: {why}"))).is_none()
        });
    }
    let mut plans = both(&flags);
    let sizes = [("MaxHeapSize", header.max_heap), ("InitialHeapSize", header.initial_heap)];
    for (index, (name, size)) in sizes.into_iter().enumerate() {
        let has = |plan: &Plan| Some([plan.sizes.heap.max, plan.sizes.heap.initial][index]) == size;
        if let Some(size) = size.filter(|_| !plans.as_ref().is_ok_and(|it| it.iter().all(has))) {
            flags.push(format!("-XX:{name}={}", size.0));
            plans = both(&flags);
        }
    }
    plans.map_err(|why| warnings.push(format!("no rule can be applied: {why}"))).ok()
}
