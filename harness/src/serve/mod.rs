//! The heap's end of the conversation: lines of requests in, and lines of replies out.

mod calls;
mod threads;

use std::{
    fs::File,
    io::{self, BufRead, Write},
    os::fd::AsFd,
};

use heapspec_spec::{
    Adapter,
    protocol::{Reply, Request},
};

pub(crate) use self::calls::answer;
use crate::batch::{self, Batch};

/// The size of the buffers for requests and for replies.
const BUFFER: usize = 1 << 16;

/// Answers JSON lines on standard input and output until the input ends. This is all that a Rust
/// program needs to be run by `heapspec run --command`.
///
/// From here on, whatever the heap prints on standard output goes to standard error.
pub fn serve(adapter: &mut dyn Adapter) -> io::Result<()> {
    Server::new(adapter, false)?.run()
}

/// As [`serve`], but it asks the harness for many requests on a line, which is several times faster.
/// A program that stands between the two must understand such lines too.
pub fn serve_batches(adapter: &mut dyn Adapter) -> io::Result<()> {
    Server::new(adapter, true)?.run()
}

struct Server<'a> {
    adapter: &'a mut dyn Adapter,
    takes_batches: bool,
    output: File,
    /// The replies that have yet to be sent: whole lines, and then a batch.
    lines: Vec<u8>,
    batch: Batch,
}

impl<'a> Server<'a> {
    fn new(adapter: &'a mut dyn Adapter, takes_batches: bool) -> io::Result<Self> {
        let output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
        rustix::stdio::dup2_stdout(io::stderr())?;
        Ok(Self { adapter, takes_batches, output, lines: Vec::new(), batch: Batch::default() })
    }

    fn run(mut self) -> io::Result<()> {
        let (mut input, mut line) = (io::BufReader::with_capacity(BUFFER, io::stdin()), Vec::new());
        while input.read_until(b'\n', &mut line)? > 0 {
            if self.takes_batches && batch::is_batch(&line) {
                self.answer_batch(&line)?;
            } else {
                self.answer_one(&line)?;
            }
            if self.lines.len() >= BUFFER {
                self.flush()?;
            }
            line.clear();
        }
        self.flush()
    }

    fn answer_one(&mut self, line: &[u8]) -> io::Result<()> {
        let request = match serde_json::from_slice(line) {
            Ok(request) => request,
            Err(error) => {
                return self.reply(&Reply::Unsupported(format!("an unknown request: {error}")));
            }
        };
        let is_flush = matches!(request, Request::Flush {});
        // Should one of these crash or hang, it is then the first request without a reply.
        if matches!(
            request,
            Request::Collect { .. }
                | Request::Threads { .. }
                | Request::Begin {}
                | Request::Finish {}
        ) {
            self.flush()?;
        }
        let mut reply = answer(self.adapter, request);
        if let Reply::Description(description) = &mut reply {
            description.batches = self.takes_batches;
        }
        self.reply(&reply)?;
        if is_flush { self.flush() } else { Ok(()) }
    }

    fn answer_batch(&mut self, line: &[u8]) -> io::Result<()> {
        let malformed = || io::Error::other("the numbers of a batch make no request");
        let numbers = batch::numbers(line).map_err(io::Error::other)?;
        let mut rest = numbers.iter();
        while rest.len() > 0 {
            let reply = answer(self.adapter, batch::take_request(&mut rest).ok_or_else(malformed)?);
            if !self.batch.add_reply(&reply) {
                self.reply(&reply)?;
            }
        }
        self.batch.end(&mut self.lines);
        Ok(())
    }

    /// Puts a reply on a line of its own.
    fn reply(&mut self, reply: &Reply) -> io::Result<()> {
        self.batch.end(&mut self.lines);
        serde_json::to_writer(&mut self.lines, reply)?;
        self.lines.push(b'\n');
        // The requests that follow an error take no account of it, and may well cause a crash.
        if is_error(reply) { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.write_all(self.lines.drain(..).as_slice())
    }
}

fn is_error(reply: &Reply) -> bool {
    matches!(
        reply,
        Reply::Exhausted
            | Reply::MetaspaceExhausted
            | Reply::Refused(_)
            | Reply::Unsupported(_)
            | Reply::Failed(_)
    )
}
