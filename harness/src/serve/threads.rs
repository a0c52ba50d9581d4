//! The `threads` request: a mutator thread for each program, and more that only stand by.

use std::{
    panic::resume_unwind,
    sync::{
        OnceLock,
        mpsc::{self, Sender},
    },
    thread,
};

use heapspec_spec::{
    Adapter, Attach, Error, Result,
    protocol::{Reply, Request},
};

use super::answer;

/// What one thread does.
pub(super) enum Role {
    Running(Vec<Request>),
    Parked,
    Polling,
}

/// What the threads wait for.
#[derive(Default)]
struct Signals {
    /// Whether to go ahead: set once every thread has attached, or has failed to.
    start: OnceLock<bool>,
    programs_over: OnceLock<()>,
}

/// Plays the roles, of which the running ones come first.
pub(super) fn run(heap: &mut dyn Adapter, roles: Vec<Role>) -> Result<Reply> {
    let programs = roles.iter().filter(|role| matches!(role, Role::Running(_))).count();
    let signals = &Signals::default();
    let cast = roles.into_iter().map(|role| Ok((heap.attach()?, role)));
    let mut cast = cast.collect::<Result<Vec<_>>>()?;
    let (mut results, mut spawned) = (Vec::new(), Ok(()));
    heap.park(&mut || {
        thread::scope(|scope| {
            let (attaching, all_attached) = mpsc::channel();
            let mut threads = Vec::new();
            spawned = cast.drain(..).try_for_each(|(attach, role)| {
                let attaching = attaching.clone();
                let play = move || play(attach, role, attaching, signals);
                thread::Builder::new().spawn_scoped(scope, play).map(|it| threads.push(it))
            });
            drop(attaching);
            // Nothing is sent: this returns when the last sender is dropped.
            let _ = all_attached.recv();
            signals.start.get_or_init(|| spawned.is_ok());
            let mut threads = threads.into_iter();
            results.extend(threads.by_ref().take(programs).map(|thread| thread.join()));
            signals.programs_over.get_or_init(|| ());
            results.extend(threads.map(|thread| thread.join()));
        });
    })?;
    spawned.map_err(|error| Error::Unsupported(format!("cannot start a thread: {error}")))?;
    let results = results.into_iter().map(|it| it.unwrap_or_else(|panic| resume_unwind(panic)));
    let mut replies = results.collect::<Result<Vec<_>>>()?;
    replies.truncate(programs);
    Ok(Reply::Threads(replies))
}

/// `attaching` is dropped once the thread waits in a safe region, or has failed or panicked.
fn play(
    attach: Attach,
    role: Role,
    attaching: Sender<()>,
    signals: &Signals,
) -> Result<Vec<Reply>> {
    let mut attaching = Some(attaching);
    let mut mutator = attach()?;
    mutator.park(&mut || {
        attaching = None;
        signals.start.wait();
    })?;
    drop(attaching);
    let mut replies = Vec::new();
    match role {
        _ if !signals.start.wait() => {}
        Role::Running(program) => {
            for request in program {
                replies.push(answer(&mut *mutator, request));
                if matches!(replies.last(), Some(Reply::Failed(_) | Reply::Unsupported(_))) {
                    break;
                }
            }
        }
        Role::Parked => mutator.park(&mut || *signals.programs_over.wait())?,
        Role::Polling => {
            while signals.programs_over.get().is_none() {
                mutator.poll()?;
                thread::yield_now();
            }
        }
    }
    Ok(replies)
}
