//! The lines with which a run begins and ends.

use std::mem;

use heapspec_spec::{Bytes, Collector, Profile};

use super::{Log, cursor::Cursor};
use crate::{Dialect, header};

const USING: [(&str, Result<Collector, &str>); 7] = [
    ("Serial", Ok(Collector::Serial)),
    ("Parallel", Ok(Collector::Parallel)),
    ("Concurrent Mark Sweep", Ok(Collector::Cms)),
    ("G1", Ok(Collector::G1)),
    ("The Z Garbage Collector", Err("ZGC")),
    ("Shenandoah", Err("Shenandoah")),
    ("Epsilon", Err("Epsilon")),
];

/// More flags than this are no JVM's.
const MOST_FLAGS: usize = 2000;

#[derive(Default)]
pub(super) struct Reader {
    /// The next legacy header is a rotated file's copy.
    is_repeated: bool,
    /// JDK 11 gives it before it names the collector.
    region: Option<Bytes>,
}

impl Reader {
    /// Some if the line is one of them.
    pub(super) fn line(&mut self, log: &mut Log, mut line: Cursor) -> Option<()> {
        if line.eat("Using ") {
            self.collector(log, line)
        } else if line.eat("Heap region size: ") {
            self.region = Some(Bytes(line.size()?.low));
            Some(())
        } else if line.starts("Heap") || line.starts("Version: ") {
            unified(log, line)
        } else if line.starts("OpenJDK ") || line.starts("Java HotSpot") {
            let release = line.past(" JRE ")?.past("(1.")?.integer()?;
            if !mem::take(&mut self.is_repeated) {
                log.restart();
                log.sequence.note_start();
            }
            let header = log.sequence.header();
            (header.dialect, header.release) = (Dialect::Legacy, Some(release));
            Some(())
        } else if line.eat("CommandLine flags: ") {
            flags(log, line)
        } else if line.starts("-XX:") && { line }.past("-XX:MaxHeapSize=").is_some() {
            // `-XX:+PrintCommandLineFlags` writes this, with or without a log.
            log.restart();
            log.sequence.note_start();
            flags(log, line);
            None
        } else if line.0.first()?.is_ascii_digit() && line.0.get(19..23) == Some(b" GC ") {
            self.is_repeated = line.past("GC log file created").is_some();
            Some(())
        } else {
            None
        }
    }

    fn collector(&mut self, log: &mut Log, name: Cursor) -> Option<()> {
        match USING.iter().find(|(it, _)| it.as_bytes() == name.0)?.1 {
            Err(name) => log.unmodelled = Some(name),
            Ok(collector) => {
                if log.sequence.has_collections() || log.sequence.is_announced() {
                    log.restart();
                }
                log.sequence.announce();
                let header = log.sequence.header();
                (header.collector, header.region) = (Some(collector), self.region.take());
            }
        }
        Some(())
    }
}

fn unified(log: &mut Log, mut line: Cursor) -> Option<()> {
    if line.0 == b"Heap" {
        log.sequence.note_end();
        return None;
    }
    if !log.sequence.is_announced() || log.sequence.has_collections() {
        return None;
    }
    let (header, size) = (log.sequence.header(), |mut it: Cursor| Some(Bytes(it.size()?.low)));
    if line.eat("Version: ") {
        header.release = header.release.or(line.integer().filter(|&release| release > 8));
    } else if line.eat("Heap Initial Capacity: ") {
        header.initial_heap = size(line);
    } else if line.eat("Heap Max Capacity: ") {
        header.max_heap = size(line);
    } else if line.eat("Heap Region Size: ") {
        header.region = size(line);
    } else {
        let mebibytes = line.expect("Heap address: ")?.past("size: ")?.integer()?;
        header.max_heap = header.max_heap.or(mebibytes.checked_mul(1 << 20).map(Bytes));
        header.form = header.release.is_none().then_some(Profile::Jdk11);
    }
    Some(())
}

fn flags(log: &mut Log, line: Cursor) -> Option<()> {
    let text = String::from_utf8_lossy(line.0);
    let words = text.split_whitespace().filter(|word| word.starts_with("-XX:"));
    let flags: Vec<_> = words.take(MOST_FLAGS).map(String::from).collect();
    let others = [("-XX:+UseShenandoahGC", "Shenandoah"), ("-XX:+UseZGC", "ZGC")];
    let other = others.iter().find(|(flag, _)| flags.iter().any(|it| it == flag));
    log.unmodelled = other.map(|it| it.1);
    let header = log.sequence.header();
    header.collector = header::collector_of(&flags).or(header.collector);
    header.flags = Some(flags);
    Some(())
}
