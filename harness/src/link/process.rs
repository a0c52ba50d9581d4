//! A heap in a child process, spoken to in JSON lines. No read or write can block past the time
//! limit, and nothing that the child prints can grow without bound.

use std::{
    collections::VecDeque,
    io,
    ops::Range,
    os::fd::AsFd,
    process::{Command, Stdio},
    sync::Arc,
    time::{Duration, Instant},
};

use heapspec_spec::protocol::{Reply, Request};
use rustix::event::{PollFd, PollFlags, poll};

use super::{Closed, Ending, Link, Watchdog, children::Group, pipe::Pipe};
use crate::{
    Failure, Fault,
    batch::{self, Batch},
    limits,
};

/// How long a heap that has failed has to say its last words and end.
pub(crate) const GRACE: Duration = Duration::from_millis(500);

/// So many bytes of requests are worth a call to the system of their own.
const HEAD_START: usize = 4096;

pub(crate) struct Process {
    group: Group,
    unanswered: VecDeque<Request>,
    /// When its case began, and how many came before that.
    started: Instant,
    earlier_cases: usize,
    timeout: Duration,
    input: Pipe,
    /// The requests that follow those in `input`, if the heap takes batches.
    batch: Option<Batch>,
    output: Pipe,
    /// The replies that have been read from `output`, and not yet received.
    replies: VecDeque<Reply>,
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
            batch: None,
            replies: VecDeque::new(),
            unanswered: VecDeque::new(),
            started: Instant::now(),
            earlier_cases: 0,
            timeout,
            searched: 0,
        })
    }

    /// Readies it for another case, once its heap has stopped.
    pub(crate) fn renew(&mut self) {
        (self.started, self.errors.done) = (Instant::now(), self.errors.bytes.len());
        self.earlier_cases += 1;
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
        let earlier = match self.earlier_cases {
            0 => String::new(),
            cases => format!(", with that of {cases} earlier cases"),
        };
        let describe = |time: Duration| format!("CPU time: {:.2} s{earlier}\n", time.as_secs_f64());
        let cpu = self.group.cpu_time().map(describe);
        let _ = self.group.end();
        let (limit, cpu) = (self.timeout, cpu.unwrap_or_default());
        format!("the time limit of {limit:?} passed\n{cpu}{}", self.pending())
    }

    /// Where the next whole line lies in `output`.
    fn next_line(&mut self) -> Option<Range<usize>> {
        let unsearched = &self.output.waiting()[self.searched..];
        let Some(found) = memchr::memchr(b'\n', unsearched) else {
            self.searched += unsearched.len();
            return None;
        };
        let start = self.output.done;
        self.output.done += std::mem::take(&mut self.searched) + found + 1;
        Some(start..self.output.done)
    }
}

/// Reads the replies on a line.
fn parse(line: &[u8], in_batches: bool, replies: &mut VecDeque<Reply>) -> Result<(), String> {
    if !(in_batches && batch::is_batch(line)) {
        replies.push_back(serde_json::from_slice(line).map_err(|error| error.to_string())?);
        return Ok(());
    }
    let numbers = batch::numbers(line)?;
    if numbers.len() > limits::BATCH {
        return Err(format!("a batch has at most {} numbers", limits::BATCH));
    }
    let mut rest = numbers.iter();
    while let place @ 1.. = rest.len() {
        let malformed = || format!("no reply starts at number {}", numbers.len() - place + 1);
        replies.push_back(batch::take_reply(&mut rest).ok_or_else(malformed)?);
    }
    Ok(())
}

impl Link for Process {
    fn send(&mut self, request: Request) {
        if !self.batch.as_mut().is_some_and(|batch| batch.add_request(&request)) {
            self.batch.iter_mut().for_each(|batch| batch.end(&mut self.input.bytes));
            serde_json::to_writer(&mut self.input.bytes, &request).expect("it is plain data");
            self.input.bytes.push(b'\n');
            // The heap can start on these while the replies to earlier ones are checked.
            if matches!(request, Request::Flush {}) && self.input.waiting().len() >= HEAD_START {
                self.input.write();
            }
        }
        self.unanswered.push_back(request);
    }

    fn receive(&mut self) -> Result<Reply, Box<Failure>> {
        let (fault, message) = loop {
            if let Some(reply) = self.replies.pop_front() {
                self.unanswered.pop_front();
                return Ok(reply);
            } else if let Some(line) = self.next_line() {
                let line = &self.output.bytes[line];
                let Err(error) = parse(line, self.batch.is_some(), &mut self.replies) else {
                    continue;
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
        if self.batch.is_some() { 4096 } else { 1024 }
    }

    fn use_batches(&mut self) {
        self.batch = Some(Batch::default());
    }

    fn close(&mut self, patience: Duration) -> Closed {
        let ending = self.let_end(patience);
        Closed { ending, stderr: String::from_utf8_lossy(self.errors.waiting()).trim_end().into() }
    }
}
