//! Playing a case: on the model alone, to check that it makes sense, or on the model and a heap.

mod cost;
mod exchange;
mod expect;
mod model;
mod mutate;
mod names;
mod sample;
mod shapes;
mod steps;
mod threads;
mod turns;
mod walk;

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    fmt,
};

use heapspec_spec::{
    Gc, Level, Weak,
    protocol::{Reply, Request},
};

pub(crate) use self::cost::Allowance;
pub use self::turns::Turn;
use self::{
    cost::Meter,
    exchange::Check,
    model::{Model, ObjectId},
    mutate::{Handles, Root},
    sample::Seed,
    threads::Thread,
    turns::{Loop, TurnId},
    walk::Visit,
};
use crate::{
    Case, Event, Failure, Fault, Options, Outcome, Sighting, Verdict,
    case::{Script, warnings::Warnings},
    link::Link,
    outcome::shortened,
    yaml::{Budget, Invalid, Mark},
};

/// Plays a script on the model alone, and gives the number of objects that it allocates.
pub(crate) fn rehearse(
    script: &Script,
    allowance: &Allowance,
    budget: &Budget,
    warnings: &mut Warnings,
) -> std::result::Result<usize, Invalid> {
    let (meter, warnings) = (Meter::for_rehearsal(allowance, budget), Some(warnings));
    let mut driver = Driver { meter, warnings, ..Driver::new(script, None, Options::default()) };
    let Err(Halt::Invalid(Invalid { mark, cause })) = driver.take_steps() else {
        return Ok(driver.model.len());
    };
    let turns = driver.turns(driver.at.turn);
    let turns: String = turns.iter().map(|turn| format!(", in {turn}")).collect();
    Err(Invalid { mark, ..Invalid::new(cause + &turns) })
}

/// Plays a case on a heap that has been described and not yet started. `stress` is the kind of
/// collection to put before allocations.
pub(crate) fn play(
    case: &Case,
    link: &mut dyn Link,
    options: Options,
    stress: Option<Gc>,
) -> Outcome {
    let script = &*case.script;
    let mut driver = Driver { stress, ..Driver::new(script, Some(link), options) };
    driver.model.seed = Seed::new(case.id(), options.run);
    let verdict = match driver.play(case) {
        Ok(()) => Verdict::Passed,
        Err(Halt::Unsupported(reason)) => Verdict::Unsupported(shortened(reason)),
        Err(Halt::Invalid(invalid)) => {
            Verdict::Failed(Box::new(Failure::new(Fault::Error, script.source.error(invalid))))
        }
        Err(Halt::Failed(mut failure, at)) => {
            let at = at.unwrap_or(driver.at);
            failure.step = (at.mark != script.mark).then_some(at.step as usize + 1);
            failure.mark = Some(at.mark);
            failure.turns = driver.turns(at.turn);
            Verdict::Failed(failure)
        }
    };
    Outcome { sightings: driver.sightings, history: driver.history, ..Outcome::new(case, verdict) }
}

struct Driver<'a> {
    script: &'a Script,
    options: Options,
    stress: Option<Gc>,
    at: At,
    loops: Vec<Loop<'a>>,
    meter: Meter<'a>,
    /// Only a rehearsal gives any.
    warnings: Option<&'a mut Warnings>,

    // The case's own state.
    model: Model,
    roots: BTreeMap<&'a str, Root>,
    indices: Vec<(&'a str, u64)>,
    weaks: Vec<ObjectId>,
    weak_names: BTreeMap<&'a str, Weak>,
    /// The objects whose hash was taken, with that hash once its reply has come.
    hashes: HashMap<ObjectId, Option<u64>>,
    /// Whether the heap has changed since the last walk.
    changed: bool,
    visits: Vec<Visit>,
    /// How many references all the walks have followed.
    walked: u64,

    // The conversation with the heap, of which a rehearsal has none.
    link: Option<&'a mut dyn Link>,
    handles: Handles,
    thread: Option<Thread<'a>>,
    pending: VecDeque<(At, Check)>,
    /// The slots that requests have named since all were last answered.
    pending_slots: usize,
    wanted: Vec<Reply>,
    sightings: Vec<Sighting>,
    history: Vec<Event>,
}

impl<'a> Driver<'a> {
    fn new(script: &'a Script, link: Option<&'a mut dyn Link>, options: Options) -> Self {
        Self {
            script,
            options,
            stress: None,
            at: At { step: 0, mark: script.mark, turn: None },
            loops: Vec::new(),
            meter: Meter::for_run(),
            warnings: None,
            model: Model::default(),
            roots: BTreeMap::new(),
            indices: Vec::new(),
            weaks: Vec::new(),
            weak_names: BTreeMap::new(),
            hashes: HashMap::new(),
            changed: false,
            visits: Vec::new(),
            walked: 0,
            link,
            handles: Handles::default(),
            thread: None,
            pending: VecDeque::new(),
            pending_slots: 0,
            wanted: Vec::new(),
            sightings: Vec::new(),
            history: Vec::new(),
        }
    }

    fn play(&mut self, case: &Case) -> Result {
        let script = self.script;
        match (self.ask(Request::Start(Box::new(case.setup())))?, script.refused) {
            (Reply::Refused(_), true) => return Ok(()),
            (Reply::Done, false) => {}
            (Reply::Refused(reason), false) => {
                let message = format!("the heap refused to start: {reason}");
                return Err(Halt::failed(Fault::Refused, message));
            }
            (Reply::Done, true) => {
                return Err(Halt::failed(Fault::Started, "the heap started, but should refuse to"));
            }
            (other, _) => return Err(Halt::unfitting(&other)),
        }
        if [Level::Graph, Level::Layout].iter().any(|level| script.needs.levels.contains(level)) {
            for class in script.classes.all() {
                self.send(Request::Define(Box::new(class.clone())), Check::Done)?;
            }
        }
        if let Some(resident) = script.resident {
            self.send(Request::Settle { resident }, Check::Done)?;
        }
        self.catch_up()?;
        self.take_steps()?;
        self.walk()?;
        self.catch_up()
    }

    fn take_steps(&mut self) -> Result {
        for (position, step) in (0..).zip(&self.script.steps) {
            self.at = At { step: position, mark: step.0, turn: None };
            self.take(step)?;
            if self.options.history {
                self.send(Request::History {}, Check::History)?;
            }
            self.flush();
        }
        Ok(())
    }
}

/// Where in a case something happens.
#[derive(Clone, Copy, Debug)]
struct At {
    /// The position of the outermost step.
    step: u32,
    /// The innermost step, or the case itself before the first.
    mark: Mark,
    /// The turn of the innermost `repeat` or `threads` around it.
    turn: Option<TurnId>,
}

/// Why a case stops early.
enum Halt {
    Invalid(Invalid),
    Failed(Box<Failure>, Option<At>),
    Unsupported(String),
}

type Result<T = ()> = std::result::Result<T, Halt>;

impl Halt {
    fn failed(fault: Fault, message: impl fmt::Display) -> Self {
        Failure::new(fault, message).into()
    }

    fn unfitting(reply: &Reply) -> Self {
        Failure::unfitting(reply).into()
    }

    /// Says where it happened, unless that is known.
    fn at(self, at: At) -> Self {
        match self {
            Self::Failed(failure, known) => Self::Failed(failure, known.or(Some(at))),
            other => other.within(at.mark),
        }
    }

    /// Says which node is wrong, unless that is known.
    fn within(self, mark: Mark) -> Self {
        if let Self::Invalid(invalid) = self { Self::Invalid(invalid.at(mark)) } else { self }
    }
}

impl From<Invalid> for Halt {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(Box::new(failure), None)
    }
}

impl From<Box<Failure>> for Halt {
    fn from(failure: Box<Failure>) -> Self {
        Self::Failed(failure, None)
    }
}
