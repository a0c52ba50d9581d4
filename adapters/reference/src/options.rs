//! The adapter's options, and the plan that they and a case's setup give.

use std::thread;

use heapspec_reference::plan::Plan;
use heapspec_spec::{Error, Profile, Result, Setup, Trait};

/// Each collector's name and flag, and the newest profile that has it.
const COLLECTORS: [(&str, &str, Profile); 5] = [
    ("serial", "-XX:+UseSerialGC", Profile::Jdk25),
    ("parallel", "-XX:+UseParallelGC", Profile::Jdk25),
    ("parnew", "-XX:+UseParNewGC", Profile::Jdk8),
    ("cms", "-XX:+UseConcMarkSweepGC", Profile::Jdk11),
    ("g1", "-XX:+UseG1GC", Profile::Jdk25),
];

#[derive(Clone, Default)]
pub(crate) struct Options {
    pub(crate) verify: bool,
    pub(crate) weak_first: bool,
    /// The position in [`COLLECTORS`] of the one for portable cases.
    collector: usize,
    portable_profile: Option<Profile>,
    flags: Vec<String>,
}

impl Options {
    pub(crate) fn parse(words: &[String]) -> Result<Self> {
        let mut options = Self::default();
        for word in words {
            let collector =
                COLLECTORS.iter().position(|(name, flag, _)| word == name || word == flag);
            options.collector = collector.unwrap_or(options.collector);
            match word.parse() {
                Ok(profile) => options.portable_profile = Some(profile),
                Err(_) if word == "verify" => options.verify = true,
                Err(_) if word == "weak-first" => options.weak_first = true,
                Err(_) if word.starts_with('-') => options.flags.push(word.clone()),
                Err(_) if collector.is_some() => {}
                Err(_) => {
                    let names = COLLECTORS.map(|(name, ..)| name).join(", ");
                    let takes = format!(
                        "the reference takes `verify`, `weak-first`, a profile, a JVM flag, or one of {names}"
                    );
                    return Err(Error::Failed(format!("`{word}` is not an option: {takes}")));
                }
            }
        }
        let (name, _, newest) = COLLECTORS[options.collector];
        match options.portable_profile.filter(|&profile| profile > newest) {
            Some(profile) => Err(Error::Failed(format!("{profile} has no {name} collector"))),
            None => Ok(options),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self.collector {
            0 => "reference".into(),
            other => format!("reference {}", COLLECTORS[other].0),
        }
    }

    /// The traits that depend on the options.
    pub(crate) fn traits(&self) -> impl Iterator<Item = Trait> {
        let (name, _, newest) = COLLECTORS[self.collector];
        let pins_regions =
            name == "g1" && self.portable_profile.unwrap_or(newest) >= Profile::Jdk25;
        let order = if self.weak_first { Trait::WeakFirst } else { Trait::WeakLast };
        [order].into_iter().chain(pins_regions.then_some(Trait::PinThrough))
    }

    /// A portable case has its limit as the maximum heap size, and a worker for each of this
    /// machine's processors, or two.
    pub(crate) fn plan(&self, setup: &Setup) -> Result<Plan> {
        let mut setup = setup.clone();
        if setup.profile.is_none() {
            let (_, flag, newest) = COLLECTORS[self.collector];
            setup.profile = Some(self.portable_profile.unwrap_or(newest));
            setup.host.cpus =
                thread::available_parallelism().map_or(0, |it| it.get() as u32).max(2);
            // Exhaustion must mean that there is no room, not that collecting took too long.
            setup.flags.extend([flag, "-XX:-UseGCOverheadLimit"].map(String::from));
            setup.flags.extend(setup.limit.map(|limit| format!("-Xmx{}", limit.0)));
        }
        setup.flags.extend_from_slice(&self.flags);
        Ok(Plan::from_setup(&setup)?)
    }
}
