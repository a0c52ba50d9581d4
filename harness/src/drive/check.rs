//! What each reply must be, and what the replies so far have shown.

use std::collections::HashMap;

use heapspec_spec::{Kind, protocol::Reply};

use super::{
    At, Halt, Result,
    links::Link,
    model::{Content, Model, ObjectId},
};
use crate::{Event, Fault};

/// What a reply must be.
#[derive(Debug)]
pub(super) enum Check {
    Done,
    Allocated,
    Exhausted,
    MetaspaceExhausted,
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
    /// A weak reference to this reachable object says that it is not cleared.
    Uncleared(ObjectId),
    /// Whether this link of the object has a target.
    Link(ObjectId, Link, bool),
    /// The object is still at this address.
    Pinned(ObjectId, u64),
    Hash(ObjectId),
    /// The checks of each thread's program.
    Threads(Vec<Vec<(At, Check)>>),
    History,
    /// Whoever asked will look at it.
    Wanted,
}

/// What is kept of the replies that have been judged.
#[derive(Default)]
pub(super) struct Answers {
    /// The first hash that each object has shown.
    pub(super) hashes: HashMap<ObjectId, u64>,
    pub(super) history: Vec<Event>,
    pub(super) wanted: Vec<Reply>,
}

impl Answers {
    pub(super) fn judge(&mut self, model: &Model, at: At, check: Check, reply: Reply) -> Result {
        let corrupt = |message| Err(Halt::failed(Fault::Integrity, message));
        match (check, reply) {
            (_, Reply::Unsupported(reason)) => Err(Halt::Unsupported(reason)),
            (_, Reply::Failed(reason)) => Err(Halt::failed(Fault::Error, reason)),
            (Check::Done | Check::Allocated, Reply::Done)
            | (Check::Exhausted, Reply::Exhausted)
            | (Check::MetaspaceExhausted, Reply::MetaspaceExhausted)
            | (Check::Link(_, Link::Class | Link::Loader, _), Reply::Done)
            | (Check::Refers(..) | Check::Same(_) | Check::Kept(_), Reply::Answer(true))
            | (
                Check::Null(..) | Check::Distinct(..) | Check::Cleared(_) | Check::Uncleared(_),
                Reply::Answer(false),
            ) => Ok(()),
            (Check::Allocated, Reply::Exhausted) => {
                Err(Halt::failed(Fault::Exhausted, "the heap is exhausted, but should have room"))
            }
            (Check::Exhausted, Reply::Done) => {
                let message = "the allocation succeeded, but the heap should be exhausted";
                Err(Halt::failed(Fault::Expectation, message))
            }
            (Check::Allocated, Reply::MetaspaceExhausted) => Err(Halt::failed(
                Fault::Exhausted,
                "the metaspace is exhausted, but should have room",
            )),
            (Check::MetaspaceExhausted, Reply::Done) => {
                let message = "the class was loaded, but the metaspace should be exhausted";
                Err(Halt::failed(Fault::Expectation, message))
            }
            (Check::Link(.., expected), Reply::Answer(found)) if found == expected => Ok(()),
            (Check::Link(object, link, _), Reply::Answer(found)) => {
                let fault = if found { "should be absent, but is there" } else { "is gone" };
                corrupt(format!("{} {} {fault}", link.describe(), model.describe(object)))
            }
            (Check::Pinned(_, address), Reply::Number(found)) if found == address => Ok(()),
            (Check::Pinned(object, address), Reply::Number(found)) => corrupt(format!(
                "{} is pinned, but has moved from {address:#x} to {found:#x}",
                model.describe(object)
            )),
            (Check::Zero(object, slots), Reply::Values(found)) if found.len() == slots.len() => {
                let dirty = slots.into_iter().zip(found).find(|&(_, bits)| bits != 0);
                dirty.map_or(Ok(()), |(slot, bits)| {
                    let slot = model.describe_slot(object, slot);
                    corrupt(format!("{slot} holds {bits:#x}, but new memory is zero"))
                })
            }
            (Check::Contents(object, known), Reply::Values(found))
                if found.len() == known.len() =>
            {
                let mut slots = known.into_iter().zip(found);
                let wrong = slots.find_map(|(known, bits)| mismatch(model, object, known, bits));
                wrong.map_or(Ok(()), corrupt)
            }
            (Check::Null(object, slot), Reply::Answer(_)) => corrupt(format!(
                "{} should be null, but a load finds an object",
                model.describe_slot(object, slot)
            )),
            (Check::Cleared(object), Reply::Answer(_)) => corrupt(format!(
                "a weak reference to {} was cleared, and is no longer",
                model.describe(object)
            )),
            (Check::Refers(object, slot), Reply::Answer(_)) => {
                corrupt(format!("{} is null, but was set", model.describe_slot(object, slot)))
            }
            (Check::Same(object), Reply::Answer(_)) => {
                corrupt(format!("two references to {} are not the same", model.describe(object)))
            }
            (Check::Distinct(one, other), Reply::Answer(_)) => {
                corrupt(format!("{} is the same as {}", model.describe(one), model.describe(other)))
            }
            (Check::Kept(object) | Check::Uncleared(object), Reply::Answer(_)) => corrupt(format!(
                "a weak reference is cleared, but {} is reachable",
                model.describe(object)
            )),
            (Check::Hash(object), Reply::Number(hash)) => {
                match *self.hashes.entry(object).or_insert(hash) {
                    first if first == hash => Ok(()),
                    first => corrupt(format!(
                        "the hash of {} was {first:#x}, and is now {hash:#x}",
                        model.describe(object)
                    )),
                }
            }
            (Check::Threads(checks), Reply::Threads(replies)) if replies.len() == checks.len() => {
                checks.into_iter().zip(replies).try_for_each(|(checks, replies)| {
                    let mut replies = replies.into_iter();
                    checks.into_iter().try_for_each(|(at, check)| {
                        let missing = || Reply::Failed("a thread gave too few replies".into());
                        let reply = replies.next().unwrap_or_else(missing);
                        self.judge(model, at, check, reply).map_err(|halt| halt.at(at))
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
}

/// What is wrong with the bits that a slot reads as, if anything.
fn mismatch(
    model: &Model,
    id: ObjectId,
    (slot, known): (u32, Content),
    found: u64,
) -> Option<String> {
    let fault = match known {
        Content::Ref(_) if found != 0 => return None,
        Content::Bits(bits) if found == bits => return None,
        Content::Ref(_) => "reads as null, but was set".into(),
        Content::Bits(_) if model.class_of(id).kind(slot) == Kind::Ref => {
            "should be null, but is not".into()
        }
        Content::Bits(bits) => format!("should hold {bits:#x}, but holds {found:#x}"),
    };
    Some(format!("{} {fault}", model.describe_slot(id, slot)))
}
