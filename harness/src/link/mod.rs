//! The harness's end of the conversation with one heap.

mod children;
mod ending;
mod pipe;
mod process;

use std::{
    collections::VecDeque,
    fmt::Write,
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use heapspec_spec::{
    Adapter,
    protocol::{Reply, Request},
};

pub(crate) use self::{
    children::Watchdog,
    ending::Ending,
    process::{GRACE, Process},
};
use crate::{Failure, Fault, serve};

/// Carries requests to a heap, and their replies back in order.
pub(crate) trait Link {
    fn send(&mut self, request: Request);

    fn receive(&mut self) -> Result<Reply, Box<Failure>>;

    /// How many requests may be ahead of their replies.
    fn window(&self) -> usize;

    /// Notes that the heap takes batches.
    fn use_batches(&mut self) {}

    /// Ends the conversation, and waits at most `patience` for the heap to end too.
    fn close(&mut self, patience: Duration) -> Closed;
}

/// What is left of a heap.
pub(crate) struct Closed {
    pub(crate) ending: Ending,
    /// The end of its standard error.
    pub(crate) stderr: String,
}

/// An adapter in this process, which answers each request as it is sent.
pub(crate) struct Direct {
    adapter: Box<dyn Adapter>,
    /// Each reply, or none for a panic.
    replies: VecDeque<Option<Reply>>,
}

impl Direct {
    pub(crate) fn new(adapter: Box<dyn Adapter>) -> Self {
        Self { adapter, replies: VecDeque::new() }
    }
}

impl Link for Direct {
    fn send(&mut self, request: Request) {
        let answer = AssertUnwindSafe(|| serve::answer(&mut *self.adapter, request));
        self.replies.push_back(catch_unwind(answer).ok());
    }

    fn receive(&mut self) -> Result<Reply, Box<Failure>> {
        let reply = self.replies.pop_front().flatten();
        reply.ok_or_else(|| Failure::new(Fault::Crash, "the heap panicked").into())
    }

    fn window(&self) -> usize {
        0
    }

    fn close(&mut self, _: Duration) -> Closed {
        Closed { ending: Ending::Clean, stderr: String::new() }
    }
}

/// Another link, with each request written down beside its reply.
pub(crate) struct Transcribed<'a> {
    link: &'a mut dyn Link,
    unanswered: VecDeque<String>,
    pub(crate) text: String,
}

impl<'a> Transcribed<'a> {
    pub(crate) fn new(link: &'a mut dyn Link) -> Self {
        Self { link, unanswered: VecDeque::new(), text: String::new() }
    }
}

impl Link for Transcribed<'_> {
    fn send(&mut self, request: Request) {
        self.unanswered.push_back(serde_json::json!(request).to_string());
        self.link.send(request);
    }

    fn receive(&mut self) -> Result<Reply, Box<Failure>> {
        let _ = writeln!(self.text, "> {}", self.unanswered.pop_front().unwrap_or_default());
        let reply = self.link.receive()?;
        let _ = writeln!(self.text, "< {}", serde_json::json!(reply));
        Ok(reply)
    }

    fn window(&self) -> usize {
        self.link.window()
    }

    fn close(&mut self, patience: Duration) -> Closed {
        self.link.close(patience)
    }
}
