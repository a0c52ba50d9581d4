//! Playing a case: on the model alone, to check that it makes sense, or on the model and a heap.

mod check;
mod contents;
mod conversation;
mod cost;
mod cycle;
mod expect;
mod finalize;
mod links;
mod loaders;
mod model;
mod mutate;
mod names;
mod pins;
mod sample;
mod shapes;
mod steps;
mod tables;
mod threads;
mod turns;
mod walk;
mod weak;

use std::{collections::BTreeSet, fmt, mem};

use heapspec_spec::{
    Gc, Level, Trait,
    protocol::{Reply, Request},
};

pub(crate) use self::cost::Allowance;
use self::{
    check::Check,
    conversation::Conversation,
    cost::Meter,
    finalize::Finalizers,
    model::Model,
    mutate::Handles,
    pins::Places,
    sample::Seed,
    threads::Thread,
    turns::{Loop, TurnId},
    walk::Walks,
};
use crate::{
    Case, Failure, Fault, Options, Outcome, Sighting, Verdict,
    case::{Script, step::Stage, warnings::Warnings},
    link::Link,
    outcome::shortened,
    yaml::{Budget, Invalid, Mark},
};

/// Plays a script on the model alone.
pub(crate) fn rehearse(
    script: &Script,
    allowance: &Allowance,
    budget: &Budget,
    warnings: &mut Warnings,
) -> std::result::Result<(), Invalid> {
    let (meter, warnings) = (Meter::for_rehearsal(allowance, budget), Some(warnings));
    let mut driver = Driver { meter, warnings, ..Driver::new(script, Seed::default()) };
    let Err(Halt::Invalid(Invalid { mark, cause })) = driver.take_steps() else {
        script.allocations.get_or_init(|| driver.model.len());
        return Ok(());
    };
    let turns = driver.turns(driver.position.at.turn);
    let turns: String = turns.iter().map(|turn| format!(", in {turn}")).collect();
    Err(Invalid { mark, ..Invalid::new(cause + &turns) })
}

/// How many objects a script allocates.
pub(crate) fn allocations(script: &Script) -> usize {
    *script.allocations.get_or_init(|| {
        let mut driver = Driver::new(script, Seed::default());
        let _ = driver.take_steps();
        driver.model.len()
    })
}

/// Plays a case on a heap that has been described and not yet started. `stress` is the kind of
/// collection to put before allocations, and `traits` are the heap's.
pub(crate) fn play(
    case: &Case,
    link: &mut dyn Link,
    options: Options,
    (stress, traits): (Option<Gc>, &BTreeSet<Trait>),
) -> Outcome {
    let script = &*case.script;
    let heap = Some(Conversation::new(link, options.history));
    let seed = Seed::new(case.id(), options.run);
    let mut driver =
        Driver { options, stress, traits: traits.clone(), heap, ..Driver::new(script, seed) };
    let verdict = match driver.play(case) {
        Ok(()) => Verdict::Passed,
        Err(Halt::Unsupported(reason)) => Verdict::Unsupported(shortened(reason)),
        Err(Halt::Invalid(invalid)) => {
            Verdict::Failed(Box::new(Failure::new(Fault::Error, script.source.error(invalid))))
        }
        Err(Halt::Failed(mut failure, at)) => {
            let at = at.unwrap_or(driver.position.at);
            failure.step = (at.mark != script.mark).then_some(at.step as usize + 1);
            failure.mark = Some(at.mark);
            failure.turns = driver.turns(at.turn);
            Verdict::Failed(failure)
        }
    };
    let history = driver.heap.map(|heap| heap.answers.history).unwrap_or_default();
    Outcome { sightings: driver.sightings, history, ..Outcome::new(case, verdict) }
}

/// Takes each step on the model, and says what the heap must do and answer.
struct Driver<'a> {
    script: &'a Script,
    options: Options,
    stress: Option<Gc>,
    traits: BTreeSet<Trait>,
    model: Model<'a>,
    finalizers: Finalizers<'a>,
    places: Places,
    /// What `footprint_growth` counts from.
    first_footprint: Option<u64>,
    /// The milliseconds of its `wait` steps so far.
    waited: u64,
    /// A rehearsal has none.
    heap: Option<Conversation<'a>>,
    handles: Handles,
    position: Position<'a>,
    /// The thread whose program is being written, inside `threads`.
    thread: Option<Thread<'a>>,
    walks: Walks,
    /// Whether a cycle has begun, and not yet been finished.
    is_in_cycle: bool,
    meter: Meter<'a>,
    /// Only a rehearsal gives any.
    warnings: Option<&'a mut Warnings>,
    sightings: Vec<Sighting>,
}

/// How far the steps have come.
struct Position<'a> {
    at: At,
    loops: Vec<Loop<'a>>,
    /// The indices of the loops around it.
    indices: Vec<(&'a str, u64)>,
}

impl<'a> Driver<'a> {
    fn new(script: &'a Script, seed: Seed) -> Self {
        let at = At { step: 0, mark: script.mark, turn: None };
        Self {
            script,
            options: Options::default(),
            stress: None,
            model: Model::new(&script.classes, seed),
            traits: BTreeSet::new(),
            finalizers: Finalizers::default(),
            places: Places::default(),
            first_footprint: None,
            waited: 0,
            heap: None,
            handles: Handles::default(),
            position: Position { at, loops: Vec::new(), indices: Vec::new() },
            thread: None,
            walks: Walks::default(),
            is_in_cycle: false,
            meter: Meter::for_run(),
            warnings: None,
            sightings: Vec::new(),
        }
    }

    /// Sends a request, or adds it to the program of the current thread.
    fn send(&mut self, request: Request, check: Check) -> Result {
        match (&mut self.heap, &mut self.thread) {
            (None, _) => {}
            (Some(heap), None) => heap.send(&self.model, self.position.at, request, check)?,
            (Some(_), Some(thread)) => {
                thread.requests.push(request);
                thread.checks.push((self.position.at, check));
            }
        }
        Ok(())
    }

    fn catch_up(&mut self) -> Result {
        self.heap.as_mut().map_or(Ok(()), |heap| heap.catch_up(&self.model, self.position.at))
    }

    /// Sends requests and waits for their replies. In a rehearsal there are none.
    fn ask_all(&mut self, requests: impl IntoIterator<Item = Request>) -> Result<Vec<Reply>> {
        requests.into_iter().try_for_each(|request| self.send(request, Check::Wanted))?;
        self.catch_up()?;
        Ok(self.heap.as_mut().map(|heap| mem::take(&mut heap.answers.wanted)).unwrap_or_default())
    }

    fn ask(&mut self, request: Request) -> Result<Reply> {
        Ok(self.ask_all([request])?.pop().unwrap_or(Reply::Done))
    }

    fn ask_whether(&mut self, request: Request) -> Result<bool> {
        match self.ask(request)? {
            Reply::Answer(answer) => Ok(answer),
            other => Err(Halt::unfitting(&other)),
        }
    }

    fn ask_next(&mut self, request: Request) -> Result<Option<u32>> {
        match self.ask(request)? {
            Reply::Next(number) => Ok(number),
            other => Err(Halt::unfitting(&other)),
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
        if self.is_in_cycle {
            self.cycle(Stage::Finish)?;
        }
        self.walk()?;
        self.catch_up()
    }

    fn take_steps(&mut self) -> Result {
        for (position, step) in (0..).zip(&self.script.steps) {
            self.position.at = At { step: position, mark: step.0, turn: None };
            self.take(step)?;
            if self.options.history {
                self.send(Request::History {}, Check::History)?;
            }
            self.heap.iter_mut().for_each(|heap| heap.flush(self.position.at));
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
