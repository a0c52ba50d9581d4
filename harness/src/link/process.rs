//! A heap in a child process, spoken to in JSON lines. No read or write can block past the time
//! limit, and nothing that the child prints can grow without bound.

use std::{
    io::{self, ErrorKind, Read, Write},
    os::fd::{AsFd, OwnedFd},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use heapspec_spec::protocol::{Reply, Request};
use rustix::event::{PollFd, PollFlags, poll};

use super::{Link, children::Group};
use crate::{Failure, Fault, limits};

/// How long a heap has to end by itself once its input or output is closed.
const GRACE: Duration = Duration::from_millis(500);

pub(crate) struct Process {
    group: Group,
    started: Instant,
    timeout: Duration,
    input: Pipe,
    output: Pipe,
    errors: Pipe,
    /// How far `output` is known to have no line end.
    searched: usize,
}

/// One of the child's standard streams, with the bytes on their way.
struct Pipe {
    /// None once it is closed.
    end: Option<std::fs::File>,
    bytes: Vec<u8>,
    /// How many of the bytes are dealt with.
    done: usize,
}

impl Pipe {
    fn new(end: Option<impl Into<OwnedFd>>) -> io::Result<Self> {
        let end = end.map(Into::into);
        end.iter().try_for_each(|end| rustix::io::ioctl_fionbio(end, true))?;
        Ok(Self { end: end.map(Into::into), bytes: Vec::new(), done: 0 })
    }

    fn waiting(&self) -> &[u8] {
        &self.bytes[self.done..]
    }

    fn forget_done(&mut self) {
        if self.done >= self.waiting().len() {
            self.bytes.drain(..std::mem::take(&mut self.done));
        }
    }

    fn write(&mut self) {
        let Some(end) = &mut self.end else { return };
        match end.write(&self.bytes[self.done..]) {
            Ok(written) => self.done += written,
            Err(error) => self.close_on(&error),
        }
        self.forget_done();
    }

    fn read(&mut self) {
        self.forget_done();
        let Some(end) = &mut self.end else { return };
        let mut chunk = [0; 1 << 14];
        match end.read(&mut chunk) {
            Ok(0) => self.end = None,
            Ok(length) => self.bytes.extend_from_slice(&chunk[..length]),
            Err(error) => self.close_on(&error),
        }
    }

    fn close_on(&mut self, error: &io::Error) {
        if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) {
            self.end = None;
        }
    }
}

impl Process {
    pub(crate) fn spawn(mut command: Command, timeout: Duration) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::spawn(&mut command)?;
        Ok(Self {
            input: Pipe::new(group.0.stdin.take())?,
            output: Pipe::new(group.0.stdout.take())?,
            errors: Pipe::new(group.0.stderr.take())?,
            group,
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

    /// Closes the child's input, and gives it a moment to say its last words and end.
    fn let_end(&mut self) {
        self.input.end = None;
        let since = Instant::now();
        while let (Some(_), Some(left)) = (&self.errors.end, GRACE.checked_sub(since.elapsed())) {
            self.output.done = self.output.bytes.len();
            self.pump(left);
        }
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
    }

    fn receive(&mut self) -> Result<Reply, Box<Failure>> {
        let (fault, message) = loop {
            if let Some(line) = self.next_line() {
                let error = match serde_json::from_slice(line) {
                    Ok(reply) => return Ok(reply),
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
                self.let_end();
                let status = self.group.end().map_or_else(|e| e.to_string(), |it| it.to_string());
                break (Fault::Crash, format!("the heap's process ended ({status})"));
            } else if let Some(left) = self.timeout.checked_sub(self.started.elapsed()) {
                self.pump(left);
            } else {
                let _ = self.group.end();
                break (Fault::Timeout, format!("the time limit of {:?} passed", self.timeout));
            }
        };
        Err(Failure::new(fault, message).into())
    }

    fn window(&self) -> usize {
        1024
    }

    fn close(&mut self) -> String {
        self.let_end();
        String::from_utf8_lossy(self.errors.waiting()).trim_end().to_owned()
    }
}
