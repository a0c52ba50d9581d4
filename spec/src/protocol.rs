//! The [`Adapter`](crate::Adapter) operations as messages: one JSON value a line, and one reply to
//! each request, in order.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Bytes, Class, ClassId, Collection, Description, Error, Finalizer, Gc, Handle, Layout, Location,
    Observation, Point, ReferenceKind, Setup, Slot, Weak,
};

/// The version of the protocol. New requests and keys do not change it; new meanings do.
pub const VERSION: u32 = 1;

/// What the harness asks: an object with one key, the operation, whose value holds the arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the arguments are those of the adapter's methods")]
pub enum Request {
    /// Always the first request. Answered by `description`.
    Describe { protocol: u32, options: Vec<String> },
    /// Answered by `done`, or by `refused`.
    Start(Box<Setup>),
    /// Answered by `done`.
    Define(Box<Class>),
    /// Answered by `done`, or by `exhausted`.
    Allocate { into: Handle, class: ClassId, length: u32 },
    /// Reads several slots of one object. Answered by `values`, one for each.
    Read { object: Handle, class: ClassId, slots: Vec<u32> },
    /// Sets several primitive slots of one object. Answered by `done`.
    Write { object: Handle, class: ClassId, slots: Vec<u32>, values: Vec<u64> },
    /// Answered by `answer`: whether the slot held an object.
    Load { object: Handle, class: ClassId, slot: u32, into: Handle },
    /// Answered by `done`.
    Store { object: Handle, class: ClassId, slot: u32, target: Option<Handle> },
    /// Answered by `answer`.
    Same { left: Handle, right: Handle },
    /// Answered by `done`.
    Release { handle: Handle },
    /// Answered by `done`.
    Collect { kind: Gc },
    /// Answered by `done`. Replies may sit in a buffer until this one, which must be sent at once.
    Flush {},
    /// Answered by `number`.
    Hash { object: Handle },
    /// Answered by `number`.
    Census {},
    /// Answered by `done`.
    Weaken { object: Handle, into: Weak },
    /// Answered by `answer`: whether the target was still there.
    Upgrade { weak: Weak, into: Handle },
    /// Runs each program on a mutator thread of its own, all at once. Until they end, `parked`
    /// more mutators wait in a safe region and `polling` more do nothing but poll. Answered by
    /// `threads`.
    Threads { programs: Vec<Vec<Request>>, parked: u32, polling: u32 },
    /// Answered by `observation`.
    Observe {},
    /// Answered by `layout`.
    Measure { class: ClassId, length: u32 },
    /// Answered by `done`.
    Settle { resident: Bytes },
    /// Answered by `location`.
    Locate { object: Handle },
    /// Answered by `history`.
    History {},
    /// Answered by `done`.
    Begin {},
    /// Answered by `done`.
    Advance { to: Point },
    /// Answered by `done`.
    Finish {},
    /// Answered by `done`.
    Assign { to: Slot, from: Slot },
    /// Answered by `answer`.
    Cleared { weak: Weak },
    /// Answered by `done`.
    Copy { to: Slot, from: Slot, count: u32 },
    /// Answered by `number`.
    Footprint {},
    /// Answered by `number`.
    Address { object: Handle },
    /// Answered by `done`.
    Pin { object: Handle },
    /// Answered by `done`.
    Unpin { object: Handle },
    /// Answered by `done`.
    Finalize { object: Handle, finalizer: Finalizer },
    /// Answered by `next`.
    Due { into: Handle },
    /// Answered by `done`, or by `exhausted`.
    NewTable { into: Handle },
    /// Answered by `done`.
    Associate { table: Handle, key: Handle, value: Option<Handle> },
    /// Answered by `answer`.
    Lookup { table: Handle, key: Handle, into: Handle },
    /// Answered by `done`, or by `exhausted`.
    NewWeakArray { into: Handle, length: u32 },
    /// Answered by `done`.
    StoreWeak { array: Handle, index: u32, target: Option<Handle> },
    /// Answered by `answer`.
    LoadWeak { array: Handle, index: u32, into: Handle },
    /// Answered by `done`, or by `exhausted`.
    NewLoader { into: Handle },
    /// Answered by `done`, or by `metaspace_exhausted`.
    LoadClass { loader: Handle, class: ClassId, metadata: Bytes, into: Handle },
    /// Answered by `answer`.
    FindClass { loader: Handle, class: ClassId, into: Handle },
    /// Answered by `done`, or by `exhausted`.
    Instantiate { mirror: Handle, into: Handle },
    /// Answered by `done`.
    ClassOf { object: Handle, into: Handle },
    /// Answered by `done`.
    LoaderOf { mirror: Handle, into: Handle },
    /// Answered by `done`.
    SetStatic { mirror: Handle, target: Option<Handle> },
    /// Answered by `answer`.
    GetStatic { mirror: Handle, into: Handle },
    /// Answered by `done`.
    Refer { object: Handle, kind: ReferenceKind, into: Weak },
    /// Answered by `next`.
    Enqueued {},
    /// Answered by `done`, or by `exhausted`.
    Intern { text: String, into: Handle },
    /// Answered by `done`, after which `describe` may come again, or by `unsupported`.
    Stop {},
}

/// What the heap answers. Any request may get `unsupported` or `failed`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reply {
    /// The operation succeeded, and has no result.
    Done,
    /// Yes or no.
    Answer(bool),
    /// A hash or a count.
    Number(u64),
    /// The bits of each slot.
    Values(Vec<u64>),
    /// The heap's claims.
    Description(Box<Description>),
    /// The heap's state.
    Observation(Box<Observation>),
    /// An object's layout.
    Layout(Box<Layout>),
    /// An object's place.
    Location(Box<Location>),
    /// Recent collections.
    History(Vec<Collection>),
    /// The replies to each thread's program.
    Threads(Vec<Vec<Reply>>),
    /// There is no room for the object.
    Exhausted,
    /// The heap declines to start, and why.
    Refused(String),
    /// The heap cannot do or show this, and why.
    Unsupported(String),
    /// Something went wrong, and what.
    Failed(String),
    /// The number of the next finalizer or reference object, or null if none is left.
    Next(Option<u32>),
    /// There is no room for the class's metadata.
    MetaspaceExhausted,
}

impl From<Error> for Reply {
    fn from(error: Error) -> Self {
        match error {
            Error::Exhausted => Self::Exhausted,
            Error::MetaspaceExhausted => Self::MetaspaceExhausted,
            Error::Refused(reason) => Self::Refused(reason),
            Error::Unsupported(reason) => Self::Unsupported(reason),
            Error::Failed(reason) => Self::Failed(reason),
        }
    }
}
