//! Class histograms, as `jmap -histo`, `jcmd GC.class_histogram` and `jhsdb jmap --histo` print them.

use std::io::Read;

use heapspec_spec::Bytes;

use crate::{Error, names};

const MAX_FILE: Bytes = Bytes::mib(64);
const MAX_ROWS: usize = 500_000;

/// More than any machine can address, and little enough that no estimate overflows.
const MAX_HEAP: Bytes = Bytes(1 << 50);

/// How many objects each class has, and their bytes.
#[derive(Debug, Default)]
pub struct Histogram {
    /// A row for each class. Classes of several loaders may have one name.
    pub rows: Vec<Row>,
    /// The JDK's feature release, which histograms name from 9 on.
    pub release: Option<u32>,
}

/// The objects of one class.
#[derive(Debug)]
pub struct Row {
    /// The class's [name](crate::names).
    pub name: String,
    /// How many there are: at least one.
    pub instances: u64,
    /// What they take together.
    pub bytes: Bytes,
}

pub(crate) fn starts(head: &[u8]) -> bool {
    encoding_rs::UTF_8.decode(head).0.lines().any(is_heading)
}

fn is_heading(line: &str) -> bool {
    line.split_whitespace().take(3).eq(["num", "#instances", "#bytes"])
}

impl Histogram {
    pub(crate) fn read(input: &mut dyn Read) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        input.take(MAX_FILE.0 + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_FILE.0 {
            let line = bytes.split(|&byte| byte == b'\n').count();
            let cause = format!("a histogram may have {} MiB at most", MAX_FILE.0 >> 20);
            return Err(Error::Histogram { line, cause });
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let mut line = 0;
        Self::parse(text.lines().inspect(|_| line += 1))
            .map_err(|cause| Error::Histogram { line, cause })
    }

    /// The tools print lines of their own before the heading and after the total.
    fn parse<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Self, String> {
        let mut lines = lines.skip_while(|line| !is_heading(line)).skip(1);
        let mut histogram = Self::default();
        let mut sum = Bytes::ZERO;
        loop {
            let line = lines.next().ok_or("the histogram is cut short: it has no `Total` line")?;
            let words: Vec<_> = line.split_whitespace().take(16).collect();
            match words[..] {
                [] => {}
                [rule] if rule.starts_with("---") => {}
                ["Total", .., bytes] if number(bytes)? == sum.0 => break,
                ["Total", .., bytes] => {
                    return Err(format!("the total is {bytes} bytes, but the rows have {}", sum.0));
                }
                [rank, instances, bytes, ref class @ ..] if rank.ends_with(':') => {
                    sum += histogram.add(number(instances)?, Bytes(number(bytes)?), class)?;
                    if sum > MAX_HEAP {
                        return Err(format!("no heap has more than {MAX_HEAP}"));
                    }
                }
                _ => return Err("a row is written `RANK: INSTANCES BYTES CLASS`".into()),
            }
        }
        if lines.any(is_heading) {
            return Err("a second histogram starts here: keep one to a file".into());
        }
        Ok(histogram)
    }

    /// `class` is the words of a name, and perhaps of a module: `[B (java.base@17.0.18)`.
    fn add(&mut self, instances: u64, bytes: Bytes, class: &[&str]) -> Result<Bytes, String> {
        let name = match class {
            [] => return Err("the row names no class".into()),
            [name @ .., module] if module.starts_with('(') && !name.is_empty() => {
                self.release = self.release.or_else(|| release(module));
                name
            }
            name => name,
        };
        if instances == 0 || bytes.0 / instances < 8 || bytes > MAX_HEAP {
            return Err(format!("{instances} objects cannot take {} bytes", bytes.0));
        }
        if self.rows.len() == MAX_ROWS {
            return Err(format!("a histogram may have {MAX_ROWS} rows at most"));
        }
        self.rows.push(Row { name: names::from_source(&name.join(" ")), instances, bytes });
        Ok(bytes)
    }
}

fn number(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| format!("`{word:.40}` is not a count"))
}

fn release(module: &str) -> Option<u32> {
    module.strip_prefix("(java.base@")?.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}
