//! Requests go out ahead of their replies, each with the check that its reply must pass.

use heapspec_spec::{
    Kind,
    protocol::{Reply, Request},
};

use super::{
    At, Driver, Halt, Result,
    model::{Content, ObjectId},
};
use crate::{Fault, outcome::Event};

/// What a reply must be.
#[derive(Debug)]
pub(super) enum Check {
    Done,
    Allocated,
    Exhausted,
    /// These slots of a new object are zero.
    Zero(ObjectId, Vec<u32>),
    /// These slots of the object hold what the model says.
    Contents(ObjectId, Vec<(u32, Content)>),
    /// This reference slot is null.
    Null(ObjectId, u32),
    /// This reference slot is not null.
    Refers(ObjectId, u32),
    /// Two ways to one object lead to the same one.
    Same(ObjectId),
    Distinct(ObjectId, ObjectId),
    /// A weak reference still leads to this reachable object.
    Kept(ObjectId),
    /// A weak reference to this object, once cleared, stays so.
    Cleared(ObjectId),
    Hash(ObjectId),
    /// The checks of each thread's program.
    Threads(Vec<Vec<(At, Check)>>),
    History,
    /// Whoever asked will look at it.
    Wanted,
}

impl Driver<'_> {
    /// Sends a request. Its reply is checked later, when enough others are on their way.
    pub(super) fn send(&mut self, request: Request, check: Check) -> Result {
        /// How many slots may be on their way, since a request can name thousands.
        const SLOTS: usize = 1 << 18;
        let Some(link) = &mut self.link else { return Ok(()) };
        if let Some(thread) = &mut self.thread {
            thread.requests.push(request);
            thread.checks.push((self.at, check));
        } else {
            if let Request::Read { slots, .. } | Request::Write { slots, .. } = &request {
                self.pending_slots += slots.len();
            }
            let may_collect = matches!(request, Request::Allocate { .. });
            link.send(request);
            self.pending.push_back((self.at, check));
            if may_collect && self.options.history {
                link.send(Request::History {});
                self.pending.push_back((self.at, Check::History));
            }
            let window = link.window();
            if self.pending_slots > SLOTS {
                self.catch_up()?;
            } else if self.pending.len() > 2 * window {
                self.flush();
                self.receive_down_to(window)?;
            }
        }
        Ok(())
    }

    /// Has the heap send the replies so far, so that a crash after this loses none of them.
    pub(super) fn flush(&mut self) {
        if let Some(link) = self.link.as_mut().filter(|link| link.window() > 0) {
            link.send(Request::Flush {});
            self.pending.push_back((self.at, Check::Done));
        }
    }

    /// Checks every reply that is due.
    pub(super) fn catch_up(&mut self) -> Result {
        self.flush();
        self.pending_slots = 0;
        self.receive_down_to(0)
    }

    /// Sends requests and waits for their replies. In a rehearsal there are none.
    pub(super) fn ask_all(
        &mut self,
        requests: impl IntoIterator<Item = Request>,
    ) -> Result<Vec<Reply>> {
        requests.into_iter().try_for_each(|request| self.send(request, Check::Wanted))?;
        self.catch_up()?;
        Ok(std::mem::take(&mut self.wanted))
    }

    pub(super) fn ask(&mut self, request: Request) -> Result<Reply> {
        Ok(self.ask_all([request])?.pop().unwrap_or(Reply::Done))
    }

    fn receive_down_to(&mut self, left: usize) -> Result {
        while self.pending.len() > left {
            let (Some(link), Some((at, check))) = (&mut self.link, self.pending.pop_front()) else {
                break;
            };
            let reply = link.receive().map_err(|failure| Halt::from(failure).at(at))?;
            if let Err(halt) = self.judge(at, check, reply) {
                // The collections that led to a failure are the ones most worth knowing.
                if let Some((_, Check::History)) = self.pending.front() {
                    let _ = self.receive_down_to(self.pending.len() - 1);
                }
                return Err(halt.at(at));
            }
        }
        Ok(())
    }

    fn judge(&mut self, at: At, check: Check, reply: Reply) -> Result {
        let corrupt = |message| Err(Halt::failed(Fault::Integrity, message));
        match (check, reply) {
            (_, Reply::Unsupported(reason)) => Err(Halt::Unsupported(reason)),
            (_, Reply::Failed(reason)) => Err(Halt::failed(Fault::Error, reason)),
            (Check::Done | Check::Allocated, Reply::Done)
            | (Check::Exhausted, Reply::Exhausted)
            | (Check::Refers(..) | Check::Same(_) | Check::Kept(_), Reply::Answer(true))
            | (Check::Null(..) | Check::Distinct(..) | Check::Cleared(_), Reply::Answer(false)) => {
                Ok(())
            }
            (Check::Allocated, Reply::Exhausted) => {
                Err(Halt::failed(Fault::Exhausted, "the heap is exhausted, but should have room"))
            }
            (Check::Exhausted, Reply::Done) => {
                let message = "the allocation succeeded, but the heap should be exhausted";
                Err(Halt::failed(Fault::Expectation, message))
            }
            (Check::Zero(object, slots), Reply::Values(found)) if found.len() == slots.len() => {
                let dirty = slots.into_iter().zip(found).find(|&(_, bits)| bits != 0);
                dirty.map_or(Ok(()), |(slot, bits)| {
                    let slot = self.describe_slot(object, slot);
                    corrupt(format!("{slot} holds {bits:#x}, but new memory is zero"))
                })
            }
            (Check::Contents(object, known), Reply::Values(found))
                if found.len() == known.len() =>
            {
                let mut slots = known.into_iter().zip(found);
                let wrong = slots.find_map(|(known, bits)| self.mismatch(object, known, bits));
                wrong.map_or(Ok(()), corrupt)
            }
            (Check::Null(object, slot), Reply::Answer(_)) => corrupt(format!(
                "{} should be null, but a load finds an object",
                self.describe_slot(object, slot)
            )),
            (Check::Cleared(object), Reply::Answer(_)) => corrupt(format!(
                "a weak reference to {} was cleared, and is no longer",
                self.describe(object)
            )),
            (Check::Refers(object, slot), Reply::Answer(_)) => {
                corrupt(format!("{} is null, but was set", self.describe_slot(object, slot)))
            }
            (Check::Same(object), Reply::Answer(_)) => {
                corrupt(format!("two references to {} are not the same", self.describe(object)))
            }
            (Check::Distinct(one, other), Reply::Answer(_)) => {
                corrupt(format!("{} is the same as {}", self.describe(one), self.describe(other)))
            }
            (Check::Kept(object), Reply::Answer(_)) => corrupt(format!(
                "a weak reference is cleared, but {} is reachable",
                self.describe(object)
            )),
            (Check::Hash(object), Reply::Number(hash)) => {
                match *self.hashes.entry(object).or_default().get_or_insert(hash) {
                    first if first == hash => Ok(()),
                    first => corrupt(format!(
                        "the hash of {} was {first:#x}, and is now {hash:#x}",
                        self.describe(object)
                    )),
                }
            }
            (Check::Threads(checks), Reply::Threads(replies)) if replies.len() == checks.len() => {
                checks.into_iter().zip(replies).try_for_each(|(checks, replies)| {
                    let mut replies = replies.into_iter();
                    checks.into_iter().try_for_each(|(at, check)| {
                        let missing = || Reply::Failed("a thread gave too few replies".into());
                        let reply = replies.next().unwrap_or_else(missing);
                        self.judge(at, check, reply).map_err(|halt| halt.at(at))
                    })
                })
            }
            (Check::History, Reply::History(collections)) => {
                let events = collections.into_iter().map(|it| Event::new(at.step as usize, it));
                self.history.extend(events);
                Ok(())
            }
            (Check::Wanted, reply) => {
                self.wanted.push(reply);
                Ok(())
            }
            (_, reply) => Err(Halt::unfitting(&reply)),
        }
    }

    /// What is wrong with the bits that a slot reads as, if anything.
    fn mismatch(&self, id: ObjectId, (slot, known): (u32, Content), found: u64) -> Option<String> {
        let fault = match known {
            Content::Ref(_) if found != 0 => return None,
            Content::Bits(bits) if found == bits => return None,
            Content::Ref(_) => "reads as null, but was set".into(),
            Content::Bits(_) if self.class_of(id).kind(slot) == Kind::Ref => {
                "should be null, but is not".into()
            }
            Content::Bits(bits) => format!("should hold {bits:#x}, but holds {found:#x}"),
        };
        Some(format!("{} {fault}", self.describe_slot(id, slot)))
    }

    fn describe(&self, id: ObjectId) -> String {
        let (class, object) = (self.class_of(id), self.model.object(id));
        let array = class.element.map(|kind| format!("{kind}[{}]", object.shape.length));
        let name = array.as_ref().unwrap_or(&class.name);
        format!("object {} (the {name} from step {})", id.index() + 1, object.step + 1)
    }

    fn describe_slot(&self, id: ObjectId, slot: u32) -> String {
        match self.class_of(id).fields.get(slot as usize) {
            Some(field) => format!("field `{}` of {}", field.name, self.describe(id)),
            None => format!("element {slot} of {}", self.describe(id)),
        }
    }
}
