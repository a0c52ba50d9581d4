//! Batches: the commonest requests and replies as whole numbers, many to a line. Each message is its
//! code and then its arguments, and means what it would on a line of its own.

use std::slice::Iter;

use heapspec_spec::{
    ClassId, Handle,
    protocol::{Reply, Request},
};

const ALLOCATE: u64 = 0;
const LOAD: u64 = 1;
const STORE: u64 = 2;
const STORE_NULL: u64 = 3;
const SAME: u64 = 4;
const RELEASE: u64 = 5;
const READ: u64 = 6;
const WRITE: u64 = 7;

const DONE: u64 = 0;
const FALSE: u64 = 1;
const TRUE: u64 = 2;
const VALUES: u64 = 3;

/// A line that is being written: numbers, each with a comma after it.
#[derive(Default)]
pub(crate) struct Batch(Vec<u8>);

impl Batch {
    /// Adds a request, and says whether a batch can hold it.
    pub(crate) fn add_request(&mut self, request: &Request) -> bool {
        match *request {
            Request::Allocate { into, class, length } => {
                self.add(ALLOCATE, [into.0, class.0, length]);
            }
            Request::Load { object, class, slot, into } => {
                self.add(LOAD, [object.0, class.0, slot, into.0]);
            }
            Request::Store { object, class, slot, target: Some(target) } => {
                self.add(STORE, [object.0, class.0, slot, target.0]);
            }
            Request::Store { object, class, slot, target: None } => {
                self.add(STORE_NULL, [object.0, class.0, slot]);
            }
            Request::Same { left, right } => self.add(SAME, [left.0, right.0]),
            Request::Release { handle } => self.add(RELEASE, [handle.0]),
            Request::Read { object, class, ref slots } => {
                self.add(READ, [object.0, class.0, slots.len() as u32]);
                slots.iter().for_each(|&slot| self.push(slot.into()));
            }
            Request::Write { object, class, ref slots, ref values } => {
                self.add(WRITE, [object.0, class.0, slots.len() as u32]);
                slots.iter().for_each(|&slot| self.push(slot.into()));
                values.iter().for_each(|&value| self.push(value));
            }
            _ => return false,
        }
        true
    }

    /// Adds a reply, and says whether a batch can hold it.
    pub(crate) fn add_reply(&mut self, reply: &Reply) -> bool {
        match reply {
            Reply::Done => self.push(DONE),
            Reply::Answer(answer) => self.push(if *answer { TRUE } else { FALSE }),
            Reply::Values(values) => {
                self.add(VALUES, [values.len() as u32]);
                values.iter().for_each(|&value| self.push(value));
            }
            _ => return false,
        }
        true
    }

    /// Ends the line, unless it is empty, and starts another.
    pub(crate) fn end(&mut self, lines: &mut Vec<u8>) {
        if self.0.pop().is_some() {
            lines.push(b'[');
            lines.append(&mut self.0);
            lines.extend(b"]\n");
        }
    }

    fn add<const N: usize>(&mut self, code: u64, arguments: [u32; N]) {
        self.push(code);
        arguments.into_iter().for_each(|argument| self.push(argument.into()));
    }

    /// Codes, handles and slots nearly always have one digit.
    #[inline]
    fn push(&mut self, number: u64) {
        match number {
            ..10 => self.0.extend_from_slice(&[b'0' + number as u8, b',']),
            _ => {
                serde_json::to_writer(&mut self.0, &number).expect("a number is plain data");
                self.0.push(b',');
            }
        }
    }
}

/// The numbers of a line, of which there must be some.
pub(crate) fn numbers(line: &[u8]) -> Result<Vec<u64>, String> {
    let numbers: Vec<u64> = serde_json::from_slice(line).map_err(|error| error.to_string())?;
    if numbers.is_empty() { Err("a batch has at least one number".into()) } else { Ok(numbers) }
}

/// Whether a line is a batch, and not one message.
pub(crate) fn is_batch(line: &[u8]) -> bool {
    line.trim_ascii_start().starts_with(b"[")
}

/// Takes the next request of a batch, if the numbers make one.
pub(crate) fn take_request(numbers: &mut Iter<u64>) -> Option<Request> {
    let code = *numbers.next()?;
    let mut next = || u32::try_from(*numbers.next()?).ok();
    let object = Handle(next()?);
    Some(match code {
        ALLOCATE => Request::Allocate { into: object, class: ClassId(next()?), length: next()? },
        LOAD => {
            Request::Load { object, class: ClassId(next()?), slot: next()?, into: Handle(next()?) }
        }
        STORE | STORE_NULL => {
            let (class, slot) = (ClassId(next()?), next()?);
            let target = if code == STORE { Some(Handle(next()?)) } else { None };
            Request::Store { object, class, slot, target }
        }
        SAME => Request::Same { left: object, right: Handle(next()?) },
        RELEASE => Request::Release { handle: object },
        READ | WRITE => {
            let (class, count) = (ClassId(next()?), next()?);
            let slots = (0..count).map(|_| next()).collect::<Option<_>>()?;
            match code {
                READ => Request::Read { object, class, slots },
                _ => Request::Write { object, class, slots, values: take(numbers, count.into())? },
            }
        }
        _ => return None,
    })
}

/// Takes the next reply of a batch, if the numbers make one.
pub(crate) fn take_reply(numbers: &mut Iter<u64>) -> Option<Reply> {
    match *numbers.next()? {
        DONE => Some(Reply::Done),
        FALSE => Some(Reply::Answer(false)),
        TRUE => Some(Reply::Answer(true)),
        VALUES => numbers.next().and_then(|&count| take(numbers, count)).map(Reply::Values),
        _ => None,
    }
}

fn take(numbers: &mut Iter<u64>, count: u64) -> Option<Vec<u64>> {
    let (taken, rest) = numbers.as_slice().split_at_checked(count.try_into().ok()?)?;
    *numbers = rest.iter();
    Some(taken.to_vec())
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    /// What a JSON parser makes of its line.
    fn sent(mut batch: Batch) -> Vec<u64> {
        let mut line = Vec::new();
        batch.end(&mut line);
        serde_json::from_slice(&line).unwrap()
    }

    #[test]
    fn a_line_has_whole_numbers_with_any_spacing() {
        let line = b" [0, 10 ,18446744073709551615]\r\n";
        assert_eq!(numbers(line), Ok(vec![0, 10, u64::MAX]));
        for line in [
            "[]",
            "[1,]",
            "[1 2]",
            "[-1]",
            "[1.5]",
            "[18446744073709551616]",
            "[1",
            "[[1]]",
            "[+1]",
            "[01]",
        ] {
            assert_eq!(numbers(line.as_bytes()).ok(), None, "{line}");
        }
    }

    #[test]
    fn requests_have_the_codes_that_the_protocol_gives() {
        let lines = r#"
            {"allocate": {"into": 9, "class": 1, "length": 2}}
            {"load": {"object": 9, "class": 1, "slot": 0, "into": 8}}
            {"store": {"object": 9, "class": 1, "slot": 0, "target": 8}}
            {"store": {"object": 9, "class": 1, "slot": 1, "target": null}}
            {"same": {"left": 9, "right": 8}}
            {"release": {"handle": 8}}
            {"read": {"object": 9, "class": 1, "slots": [1, 0]}}
            {"write": {"object": 9, "class": 1, "slots": [1], "values": [18446744073709551615]}}"#;
        let requests = serde_json::Deserializer::from_str(lines).into_iter::<Request>();
        let (requests, mut batch) = (Vec::from_iter(requests.flatten()), Batch::default());
        assert!(requests.iter().all(|request| batch.add_request(request)));
        assert!(!batch.add_request(&Request::Flush {}));
        let first = [0, 9, 1, 2, 1, 9, 1, 0, 8, 2, 9, 1, 0, 8, 3, 9, 1, 1, 4, 9, 8, 5, 8];
        let sent = sent(batch);
        assert_eq!(sent, [&first[..], &[6, 9, 1, 2, 1, 0, 7, 9, 1, 1, 1, u64::MAX]].concat());
        let numbers = &mut sent.iter();
        assert_eq!(Vec::from_iter(iter::from_fn(|| take_request(numbers))), requests);
    }

    #[test]
    fn replies_have_the_codes_that_the_protocol_gives() {
        let replies =
            [Reply::Done, Reply::Answer(false), Reply::Answer(true), Reply::Values(vec![7, 0])];
        let mut batch = Batch::default();
        assert!(replies.iter().all(|reply| batch.add_reply(reply)));
        assert!(!batch.add_reply(&Reply::Exhausted));
        let sent = sent(batch);
        assert_eq!(sent, [0, 1, 2, 3, 2, 7, 0]);
        let numbers = &mut sent.iter();
        assert_eq!(Vec::from_iter(iter::from_fn(|| take_reply(numbers))), replies);
    }

    #[test]
    fn numbers_that_are_cut_short_or_out_of_range_are_no_message() {
        for numbers in [&[4][..], &[3, 2, 7], &[3, u64::MAX]] {
            assert_eq!(take_reply(&mut numbers.iter()), None);
        }
        for numbers in [&[8, 0][..], &[0, 9, 1], &[5, 1 << 32], &[7, 9, 1, 1, 1]] {
            assert_eq!(take_request(&mut numbers.iter()), None);
        }
    }
}
