//! A heap in a child process, spoken to in JSON lines. No read or write can block past the time
//! limit, and nothing that the child prints can grow without bound.

use std::{
    collections::VecDeque,
    io,
    os::fd::AsFd,
    process::{Command, Stdio},
    sync::Arc,
    time::{Duration, Instant},
};

use heapspec_spec::protocol::{Reply, Request};
use rustix::event::{PollFd, PollFlags, poll};

use super::{Closed, Ending, Link, Watchdog, children::Group, pipe::Pipe};
use crate::{Failure, Fault, limits};

/// How long a heap that has failed has to say its last words and end.
pub(crate) const GRACE: Duration = Duration::from_millis(500);

pub(crate) struct Process {
    group: Group,
    unanswered: VecDeque<Request>,
    started: Instant,
    timeout: Duration,
    input: Pipe,
    output: Pipe,
    errors: Pipe,
    /// How far `output` is known to have no line end.
    searched: usize,
}

impl Process {
    pub(crate) fn spawn(
        mut command: Command,
        timeout: Duration,
        watchdog: Arc<Watchdog>,
    ) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::spawn(&mut command, watchdog)?;
        Ok(Self {
            input: Pipe::new(group.leader.stdin.take())?,
            output: Pipe::new(group.leader.stdout.take())?,
            errors: Pipe::new(group.leader.stderr.take())?,
            group,
            unanswered: VecDeque::new(),
            started: Instant::now(),
            timeout,
            searched: 0,
        })
    }

    /// Moves whatever bytes can move, waiting at most `patience` for some.
    fn pump(&mut self, patience: Duration) {
        let input = self.input.end.as_ref().filter(|_| !self.input.waiting().is_empty());
        let ends = [input, self.output.end.as_ref(), self.errors.end.as_ref()];
        let wanted = ends.into_iter().zip([PollFlags::OUT, PollFlags::IN, PollFlags::IN]);
        let mut polled: Vec<_> = wanted
            .filter_map(|(end, flags)| Some(PollFd::from_borrowed_fd(end?.as_fd(), flags)))
            .collect();
        // An interruption moves nothing, and the caller comes round again.
        let _ = poll(&mut polled, patience.try_into().ok().as_ref());
        let mut ready = polled.iter().map(|end| !end.revents().is_empty());
        let [input, output, errors] = ends.map(|end| end.is_some() && ready.next() == Some(true));
        if input {
            self.input.write();
        }
        if output {
            self.output.read();
        }
        if errors {
            self.errors.read();
            self.errors.done = self.errors.bytes.len().saturating_sub(limits::STDERR.0 as usize);
        }
    }

    /// Closes the child's input, waits at most `patience` for it to end, and kills what is left.
    fn let_end(&mut self, patience: Duration) -> Ending {
        self.input.end = None;
        let since = Instant::now();
        let mut nap = Duration::from_micros(50);
        while !self.group.has_ended() && since.elapsed() < patience {
            self.output.done = self.output.bytes.len();
            self.pump(nap);
            nap = (2 * nap).min(Duration::from_millis(10));
        }
        let has_ended = self.group.has_ended();
        // What the leader started may still be passing its last words on.
        let since = Instant::now();
        while let (Some(_), Some(left)) = (&self.errors.end, GRACE.checked_sub(since.elapsed())) {
            self.output.done = self.output.bytes.len();
            self.pump(if has_ended { left } else { break });
        }
        self.group.end().ok().filter(|_| has_ended).map_or(Ending::Lingering, Ending::from)
    }

    /// The request that the heap is at. Replies may wait for a flush, so it can be a later one.
    fn pending(&self) -> String {
        let text = |request| format!("{:.200}", serde_json::json!(request).to_string());
        let is_work = |request: &&Request| !matches!(request, Request::Flush {});
        let unflushed = self.unanswered.iter().take_while(is_work).count();
        match self.unanswered.front().map(text).unwrap_or_default() {
            first if unflushed <= 1 => format!("pending request: {first}"),
            first => format!("pending request: {first}, or one of the {} after it", unflushed - 1),
        }
    }

    /// CPU time tells a heap that is slow or spinning from one that is stuck.
    fn timed_out(&mut self) -> String {
        let cpu =
            self.group.cpu_time().map(|time| format!("CPU time: {:.2} s\n", time.as_secs_f64()));
        let _ = self.group.end();
        let (limit, cpu) = (self.timeout, cpu.unwrap_or_default());
        format!("the time limit of {limit:?} passed\n{cpu}{}", self.pending())
    }

    fn next_line(&mut self) -> Option<&[u8]> {
        let unsearched = &self.output.waiting()[self.searched..];
        let Some(found) = unsearched.iter().position(|&byte| byte == b'\n') else {
            self.searched += unsearched.len();
            return None;
        };
        let start = self.output.done;
        self.output.done += std::mem::take(&mut self.searched) + found + 1;
        Some(&self.output.bytes[start..self.output.done])
    }
}

impl Link for Process {
    fn send(&mut self, request: Request) {
        serde_json::to_writer(&mut self.input.bytes, &request).expect("a request is plain data");
        self.input.bytes.push(b'\n');
        self.unanswered.push_back(request);
    }

    fn receive(&mut self) -> Result<Reply, Box<Failure>> {
        let (fault, message) = loop {
            if let Some(line) = self.next_line() {
                let error = match serde_json::from_slice(line) {
                    Ok(reply) => {
                        self.unanswered.pop_front();
                        return Ok(reply);
                    }
                    Err(error) => error.to_string(),
                };
                let line = String::from_utf8_lossy(line);
                break (
                    Fault::Protocol,
                    format!("`{:.200}` is not a reply: {error:.200}", line.trim()),
                );
            } else if self.searched as u64 > limits::REPLY.0 {
                break (
                    Fault::Protocol,
                    format!("a reply is longer than the limit of {}", limits::REPLY),
                );
            } else if self.output.end.is_none() {
                let ending = self.let_end(GRACE);
                break (Fault::Crash, format!("{ending}\n{}", self.pending()));
            } else if let Some(left) = self.timeout.checked_sub(self.started.elapsed()) {
                self.pump(left);
            } else {
                break (Fault::Timeout, self.timed_out());
            }
        };
        Err(Failure::new(fault, message).into())
    }

    fn window(&self) -> usize {
        1024
    }

    fn close(&mut self, patience: Duration) -> Closed {
        let ending = self.let_end(patience);
        Closed { ending, stderr: String::from_utf8_lossy(self.errors.waiting()).trim_end().into() }
    }
}
