//! Pins, as JNI's critical sections.
//!
//! A thread in one may make no other call, so one thread holds them all. A request for a collection
//! may wait for them to end, so another thread makes it.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    time::Duration,
};

use heapspec_spec::{Collector, Error, Gc, Handle, Profile, Result};

use super::{Mutator, lock, settle::await_quiet, worker::Worker};
use crate::jni::Object;

/// A call that takes this long is waiting for the pins to end.
const STALL: Duration = Duration::from_secs(5);

/// Whether the collector runs during a critical section.
pub(crate) fn collects_round_pins(collector: Collector, profile: Profile) -> bool {
    collector == Collector::G1 && profile >= Profile::Jdk25
}

/// The threads that exist while anything is pinned.
pub(super) struct Pins {
    count: usize,
    holder: Worker<(Order, Sender<Result<()>>)>,
    /// None if no request has to wait.
    requester: Option<Worker<Gc>>,
}

enum Order {
    Pin(Handle, Arc<Object>),
    Unpin(Handle),
    /// Give up the pins, unless this channel is soon closed.
    Watch(Receiver<()>),
}

impl Pins {
    fn start(mutator: &Mutator) -> Result<Self> {
        let waits = !collects_round_pins(mutator.heap.collector, mutator.heap.jdk.profile);
        let request =
            |it: &Mutator, kinds: Receiver<Gc>| kinds.iter().try_for_each(|kind| it.request(kind));
        let requester = waits.then(|| Worker::start(mutator, request)).transpose()?;
        Ok(Self { count: 0, holder: Worker::start(mutator, hold)?, requester })
    }

    /// Gives the means to wait for the answer.
    fn order(&self, order: Order) -> impl FnOnce() -> Result<()> + use<> {
        let (reply, answer) = mpsc::channel();
        self.holder.order((order, reply));
        let stalled = |_| Error::Unsupported("the JVM waits for the pins to end".into());
        move || answer.recv().map_err(stalled)?
    }
}

/// The holder's work. It ends with no answer if it has to give up.
fn hold(mutator: &Mutator, orders: Receiver<(Order, Sender<Result<()>>)>) -> Result<()> {
    let mut sections = HashMap::new();
    for (order, reply) in orders {
        let answer = match order {
            Order::Pin(handle, array) => {
                mutator.env.enter_critical(array).map(|it| _ = sections.insert(handle, it))
            }
            Order::Unpin(handle) => (sections.remove(&handle).map(drop))
                .ok_or_else(|| Error::Failed(format!("root {} is not pinned", handle.0))),
            Order::Watch(call) if call.recv_timeout(STALL) == Err(RecvTimeoutError::Timeout) => {
                break;
            }
            Order::Watch(_) => Ok(()),
        };
        _ = reply.send(answer);
    }
    Ok(())
}

impl Mutator {
    pub(crate) fn pin(&self, handle: Handle) -> Result<()> {
        let array = self.root(handle)?;
        if !self.env.can_pin(&array)? {
            return Err(Error::Unsupported("a JVM pins only arrays of primitives".into()));
        }
        let mut pins = lock(&self.heap.pins);
        let pins = match &mut *pins {
            Some(pins) => pins,
            none => none.insert(Pins::start(self)?),
        };
        pins.order(Order::Pin(handle, array))().map(|()| pins.count += 1)
    }

    /// With the last pin, the collections that were put off run to their end.
    pub(crate) fn unpin(&self, handle: Handle) -> Result<()> {
        let mut slot = lock(&self.heap.pins);
        let pins = slot.as_mut().ok_or_else(|| Error::Failed("nothing is pinned".into()))?;
        pins.order(Order::Unpin(handle))()?;
        pins.count -= 1;
        let Some(Pins { holder, requester, .. }) = slot.take_if(|pins| pins.count == 0) else {
            return Ok(());
        };
        holder.finish()?;
        requester.map_or(Ok(()), Worker::finish)
    }

    /// If the request may have to wait, makes it and returns when the JVM has got as far as it can.
    pub(super) fn request_while_pinned(&self, kind: Gc) -> bool {
        let pins = lock(&self.heap.pins);
        let requester = pins.as_ref().and_then(|pins| pins.requester.as_ref());
        requester.inspect(|it| it.order(kind)).inspect(|_| await_quiet()).is_some()
    }

    /// Makes a call that the JVM may hold up until the pins end. The case cannot go on after that.
    pub(crate) fn unless_stalled<T>(&self, call: impl FnOnce() -> Result<T>) -> Result<T> {
        let watch = |pins: &Pins| {
            let (calling, watched) = mpsc::channel();
            (calling, pins.order(Order::Watch(watched)))
        };
        let watch = lock(&self.heap.pins).as_ref().filter(|it| it.requester.is_some()).map(watch);
        let Some((calling, verdict)) = watch else { return call() };
        let result = call();
        drop(calling);
        verdict().and(result)
    }
}
