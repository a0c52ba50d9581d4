//! The conversation with a heap. Requests go out ahead of their replies, each with the check that
//! its reply must pass.

use std::collections::VecDeque;

use heapspec_spec::protocol::Request;

use super::{
    At, Halt, Result,
    check::{Answers, Check},
    model::Model,
};
use crate::link::Link;

/// How many slots may be on their way, since a request can name thousands.
const SLOTS: usize = 1 << 18;

pub(super) struct Conversation<'a> {
    link: &'a mut dyn Link,
    /// Whether the heap is asked for its history after each allocation.
    wants_history: bool,
    pending: VecDeque<(At, Check)>,
    /// The slots that requests have named since all were last answered.
    pending_slots: usize,
    pub(super) answers: Answers,
}

impl<'a> Conversation<'a> {
    pub(super) fn new(link: &'a mut dyn Link, wants_history: bool) -> Self {
        let (pending, pending_slots, answers) = Default::default();
        Self { link, wants_history, pending, pending_slots, answers }
    }

    /// Sends a request. Its reply is checked later, when enough others are on their way.
    pub(super) fn send(&mut self, model: &Model, at: At, request: Request, check: Check) -> Result {
        if let Request::Read { slots, .. } | Request::Write { slots, .. } = &request {
            self.pending_slots += slots.len();
        }
        let may_collect = matches!(request, Request::Allocate { .. });
        self.post(at, request, check);
        if may_collect && self.wants_history {
            self.post(at, Request::History {}, Check::History);
        }
        let window = self.link.window();
        if self.pending_slots > SLOTS {
            self.catch_up(model, at)?;
        } else if self.pending.len() > 2 * window {
            self.flush(at);
            // None of those just flushed is waited for, so the heap works while more are made.
            self.receive_down_to(model, window + window / 8)?;
        }
        Ok(())
    }

    /// Has the heap send the replies so far, so that a crash after this loses none of them.
    pub(super) fn flush(&mut self, at: At) {
        if self.link.window() > 0 {
            self.post(at, Request::Flush {}, Check::Done);
        }
    }

    /// Checks every reply that is due.
    pub(super) fn catch_up(&mut self, model: &Model, at: At) -> Result {
        self.flush(at);
        self.pending_slots = 0;
        self.receive_down_to(model, 0)
    }

    fn post(&mut self, at: At, request: Request, check: Check) {
        self.link.send(request);
        self.pending.push_back((at, check));
    }

    fn receive_down_to(&mut self, model: &Model, left: usize) -> Result {
        while self.pending.len() > left
            && let Some((at, check)) = self.pending.pop_front()
        {
            let reply = self.link.receive().map_err(|failure| Halt::from(failure).at(at))?;
            if let Err(halt) = self.answers.judge(model, at, check, reply) {
                // The collections that led to a failure are the ones most worth knowing.
                if let Some((_, Check::History)) = self.pending.front() {
                    let _ = self.receive_down_to(model, self.pending.len() - 1);
                }
                return Err(halt.at(at));
            }
        }
        Ok(())
    }
}
