//! The numbers, sizes and times that both dialects are made of.

use arrayvec::ArrayString;

use crate::{Area, Size, Stamp, collection::Trigger, size::VAST};

/// The causes that a JVM names, by how they start.
const TRIGGERS: [(&str, Trigger); 17] = [
    ("Allocation Failure)", Trigger::Allocation),
    ("G1 Evacuation Pause)", Trigger::Allocation),
    ("G1 Compaction Pause)", Trigger::Allocation),
    ("G1 Preventive Collection)", Trigger::Allocation),
    ("G1 Humongous Allocation)", Trigger::Humongous),
    ("Ergonomics)", Trigger::Ergonomics),
    ("GCLocker", Trigger::Locker),
    ("Metadata", Trigger::Metadata),
    ("Permanent", Trigger::Metadata),
    ("Last ditch", Trigger::Metadata),
    ("System.gc())", Trigger::Program),
    ("System)", Trigger::Program),
    ("Heap Dump", Trigger::Tool),
    ("Heap Inspection", Trigger::Tool),
    ("Diagnostic", Trigger::Tool),
    ("JvmtiEnv", Trigger::Tool),
    ("WhiteBox", Trigger::Tool),
];

/// What is left of a line.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a>(pub(super) &'a [u8]);

impl Cursor<'_> {
    #[inline]
    pub(super) fn starts(self, text: &str) -> bool {
        self.0.starts_with(text.as_bytes())
    }

    /// Passes `text`, if that comes next.
    #[inline]
    pub(super) fn eat(&mut self, text: &str) -> bool {
        self.0.strip_prefix(text.as_bytes()).map(|rest| self.0 = rest).is_some()
    }

    #[inline]
    pub(super) fn expect(&mut self, text: &str) -> Option<&mut Self> {
        self.eat(text).then_some(self)
    }

    /// Passes all up to the next `text`, and that too.
    pub(super) fn past(&mut self, text: &str) -> Option<&mut Self> {
        let first = *text.as_bytes().first()?;
        let mut starts = memchr::memchr_iter(first, self.0);
        self.0 = starts.find_map(|at| self.0[at..].strip_prefix(text.as_bytes()))?;
        Some(self)
    }

    pub(super) fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) -> &mut Self {
        let count = self.0.iter().position(|&byte| !is_skipped(byte)).unwrap_or(self.0.len());
        self.0 = &self.0[count..];
        self
    }

    pub(super) fn spaces(&mut self) -> &mut Self {
        self.skip(|byte| byte == b' ')
    }

    /// The value of the digits that come next, and their number.
    fn digits(&mut self) -> Option<(u64, usize)> {
        let (mut value, mut count) = (0_u64, 0);
        while let [digit @ b'0'..=b'9', rest @ ..] = self.0 {
            value = value.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
            (self.0, count) = (rest, count + 1);
        }
        (count > 0 && count < 20).then_some((value, count))
    }

    pub(super) fn integer(&mut self) -> Option<u64> {
        self.digits().map(|(value, _)| value).filter(|&value| value < VAST / 2)
    }

    /// What follows a decimal point or comma, if one comes next.
    fn fraction(&mut self) -> Option<f64> {
        let [b'.' | b',', b'0'..=b'9', ..] = self.0 else { return None };
        self.0 = &self.0[1..];
        self.digits().map(|(value, count)| value as f64 / 10_u64.pow(count as u32) as f64)
    }

    pub(super) fn decimal(&mut self) -> Option<f64> {
        Some(self.digits()?.0 as f64 + self.fraction().unwrap_or(0.0))
    }

    pub(super) fn bytes(&mut self) -> Option<Size> {
        self.integer().map(Size::exact)
    }

    /// A whole number of a unit is rounded down, and one with a decimal to the nearest tenth.
    pub(super) fn size(&mut self) -> Option<Size> {
        let (whole, fraction) = (self.integer()?, self.fraction());
        let (unit, rest) = self.0.split_first()?;
        let unit = 1_u64 << (10 * b"BKMGT".iter().position(|it| it == unit)?);
        let low = whole.checked_mul(unit).filter(|&low| low < VAST / 4)?;
        self.0 = rest;
        Some(match fraction {
            None => Size { low, high: low + unit - 1 },
            Some(fraction) => {
                let (middle, margin) = (low + (fraction * unit as f64) as u64, unit.div_ceil(19));
                Size { low: middle.saturating_sub(margin), high: middle + margin }
            }
        })
    }

    /// A capacity is a whole number of pages, so one in kibibytes is exact.
    pub(super) fn capacity(&mut self) -> Option<Size> {
        let size = self.size()?;
        Some(if size.high - size.low == 1023 { Size::exact(size.low) } else { size })
    }

    /// `USED` or `USED(CAPACITY)`.
    pub(super) fn usage(&mut self) -> Option<(Size, Size)> {
        let used = self.size()?;
        if !self.eat("(") {
            return Some((used, Size::ANY));
        }
        let capacity = self.capacity()?;
        self.eat(")").then_some((used, capacity))
    }

    /// `USAGE->USAGE`.
    pub(super) fn area(&mut self) -> Option<Area> {
        let (before, capacity_before) = self.usage()?;
        let (after, capacity) = self.expect("->")?.usage()?;
        Some(Area { before, after, capacity_before, capacity })
    }

    /// The cause whose opening bracket has just been passed.
    pub(super) fn trigger(self) -> Trigger {
        TRIGGERS.iter().find(|(name, _)| self.starts(name)).map_or(Trigger::Other, |it| it.1)
    }

    /// The date and time that come next, without the zone.
    fn date(self) -> Option<ArrayString<23>> {
        let date = self.0.get(..23)?;
        let fits = |(byte, form): (&u8, &u8)| match form {
            b'0' => byte.is_ascii_digit(),
            b'.' => b".,".contains(byte),
            _ => byte == form,
        };
        let is_date = date.iter().zip(b"0000-00-00T00:00:00.000").all(fits);
        ArrayString::from(str::from_utf8(is_date.then_some(date)?).ok()?).ok()
    }
}

/// The time in the decorators of a unified line, such as `[0.162s][info][gc] `.
pub(super) fn decorated_time(decorators: &[u8]) -> Stamp {
    let (mut stamp, mut fine) = (Stamp::default(), None);
    for at in memchr::memchr_iter(b'[', decorators) {
        let mut field = Cursor(&decorators[at + 1..]);
        stamp.date = stamp.date.or_else(|| field.date());
        match (field.decimal(), field.0) {
            (Some(value), [b's', ..]) => stamp.seconds = Some(value),
            (Some(value), [b'm', b's', ..]) => fine = Some(value / 1e3),
            (Some(value), [b'n', b's', ..]) => fine = Some(value / 1e9),
            _ => {}
        }
    }
    Stamp { seconds: stamp.seconds.or(fine), ..stamp }
}

/// The time at the end of `text`, which a legacy pause follows: `DATE: `, `SECONDS: ` or both.
pub(super) fn trailing_time(text: &[u8]) -> Stamp {
    const DATE: usize = "0000-00-00T00:00:00.000+0000: ".len();
    let date = |text: &[u8]| Cursor(&text[text.len().checked_sub(DATE)?..]).date();
    let Some(number) = text.strip_suffix(b": ").filter(|_| date(text).is_none()) else {
        return Stamp { date: date(text), seconds: None };
    };
    let start = number.iter().rposition(|byte| !matches!(byte, b'0'..=b'9' | b'.' | b','));
    let (before, number) = number.split_at(start.map_or(0, |at| at + 1));
    Stamp { date: date(before), seconds: Cursor(number).decimal() }
}
