//! Requests go out ahead of their replies, each with the check that its reply must pass.

use heapspec_spec::{
    Kind,
    protocol::{Reply, Request},
};

use super::{At, Driver, Halt, Result, model::ObjectId};
use crate::{Fault, outcome::Event};

/// What a reply must be.
#[derive(Debug)]
pub(super) enum Check {
    Done,
    Allocated,
    Exhausted,
    /// These slots of the object hold these bits; if there are none, they are all zero.
    Bits(ObjectId, Vec<u32>, Vec<u64>),
    /// This reference slot is not null.
    Refers(ObjectId, u32),
    /// Two ways to one object lead to the same one.
    Same(ObjectId),
    Distinct(ObjectId, ObjectId),
    /// A weak reference still leads to this reachable object.
    Kept(ObjectId),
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
        if let Some(thread) = &mut self.thread {
            thread.requests.push(request);
            thread.checks.push((self.at, check));
        } else if let Some(link) = &mut self.link {
            link.send(request);
            self.pending.push_back((self.at, check));
            let window = link.window();
            if self.pending.len() > 2 * window {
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
            self.judge(at, check, reply).map_err(|halt| halt.at(at))?;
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
            | (Check::Distinct(..), Reply::Answer(false)) => Ok(()),
            (Check::Allocated, Reply::Exhausted) => {
                Err(Halt::failed(Fault::Exhausted, "the heap is exhausted, but should have room"))
            }
            (Check::Exhausted, Reply::Done) => {
                let message = "the allocation succeeded, but the heap should be exhausted";
                Err(Halt::failed(Fault::Expectation, message))
            }
            (Check::Bits(object, slots, bits), Reply::Values(found))
                if found.len() == slots.len() =>
            {
                self.judge_bits(object, &slots, &bits, &found).map_or(Ok(()), corrupt)
            }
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

    /// The first slot that is wrong, in words.
    fn judge_bits(
        &self,
        id: ObjectId,
        slots: &[u32],
        bits: &[u64],
        found: &[u64],
    ) -> Option<String> {
        let expected = |position: usize| bits.get(position).copied().unwrap_or(0);
        let wrong = (0..slots.len()).find(|&position| found[position] != expected(position))?;
        let (slot, found) = (self.describe_slot(id, slots[wrong]), found[wrong]);
        Some(match self.class_of(id).kind(slots[wrong]) {
            _ if bits.is_empty() => format!("{slot} holds {found:#x}, but new memory is zero"),
            Kind::Ref => format!("{slot} should be null, but is not"),
            _ => format!("{slot} should hold {:#x}, but holds {found:#x}", expected(wrong)),
        })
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
