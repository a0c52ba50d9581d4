//! server: requests with headers in a hash map, answered from a cache whose keys have a long tail.
//! A response is a byte array and a list of parts of 24 classes. Some responses are also held weakly,
//! and now and then a humongous report is made.

mod map;
mod parts;

use heapspec_reference::{Global, Mutator, Object, Reference, Result, Weak};
use heapspec_spec::Kind;

use self::{map::Maps, parts::Parts};
use crate::{Workload, random::Random};

const HEADERS: u32 = 6;
const HEADER_BUCKETS: u32 = 8;

/// The cache holds this many responses, and drops the oldest first.
const CACHED: u32 = 1 << 16;

/// One new response in so many is held weakly, until `WATCHED` more have been.
const WATCH_EVERY: u32 = 16;
const WATCHED: u32 = 1 << 13;

/// One request in so many makes a report, of which `REPORTS` are kept.
const REPORT_EVERY: u32 = 1 << 15;
const REPORTS: u32 = 4;

pub(crate) struct Server<R> {
    maps: Maps<R>,
    parts: Parts<R>,
    cache: Global,
    /// The cache's keys, as a ring of `int`s.
    keys: Global,
    reports: Global,
    watched: Vec<Option<Weak>>,
    misses: u32,
    requests: u32,
    random: Random,
}

impl<R: Reference> Server<R> {
    pub(crate) fn new(mutator: &mut Mutator, requests: u32) -> Result<Self> {
        Ok(Self {
            maps: Maps::new(mutator.heap())?,
            parts: Parts::new(mutator.heap())?,
            cache: mutator.allocate_array(Kind::Ref, CACHED)?.to_global(),
            keys: mutator.allocate_array(Kind::Int, CACHED)?.to_global(),
            reports: mutator.allocate_array(Kind::Ref, REPORTS)?.to_global(),
            watched: vec![None; WATCHED as usize],
            misses: 0,
            requests,
            random: Random::new(),
        })
    }

    /// An array of bytes, of which the first and the last are set.
    #[inline]
    fn bytes(mutator: &mut Mutator, length: u32, value: i32) -> Result<Object<'_>> {
        let bytes = mutator.allocate_array(Kind::Byte, length)?;
        bytes.set_element(0, value as i8)?;
        bytes.set_element(length - 1, value as i8)?;
        Ok(bytes)
    }

    /// Puts a request's headers in a map, and reads one back.
    fn parse(&mut self, mutator: &mut Mutator, key: i32) -> Result<i64> {
        mutator.scope(|mutator, [headers, text]| {
            mutator.allocate_array(Kind::Ref, HEADER_BUCKETS)?.keep(headers);
            for name in 0..HEADERS as i32 {
                Self::bytes(mutator, 8 + self.random.below(64), key + name)?.keep(text);
                self.maps.put(mutator, headers, key + name, text)?;
            }
            let text = mutator.get(self.maps.get(mutator.get(headers)?, key + 1)?)?;
            Ok(text.get_element::<i8>(0)?.into())
        })
    }

    /// Makes the response for a key, and caches it.
    fn miss<'m>(&mut self, mutator: &'m mut Mutator, key: i32) -> Result<Object<'m>> {
        mutator.build(|mutator, [body, response]| {
            let scale = 64 << self.random.below(4);
            Self::bytes(mutator, 32 + self.random.below(scale) * 3, key)?.keep(body);
            self.parts.list(mutator, body, key, &mut self.random)?.keep(response);

            let (keys, place) = (mutator.get(&self.keys)?, self.misses % CACHED);
            if self.misses >= CACHED {
                self.maps.remove(mutator.get(&self.cache)?, keys.get_element(place)?)?;
            }
            keys.set_element(place, key)?;
            self.maps.put(mutator, &self.cache, key, response)?;
            let response = mutator.get(response)?;
            if self.misses.is_multiple_of(WATCH_EVERY) {
                let watched = &mut self.watched[(self.misses / WATCH_EVERY % WATCHED) as usize];
                // Whether it is still there depends on the collector, so it adds to no checksum.
                if let Some(former) = watched.replace(response.try_to_weak()?) {
                    mutator.get_or_null(&former)?.map(|it| self.parts.touch(it)).transpose()?;
                }
            }
            self.misses += 1;
            Ok(response)
        })
    }

    fn answer(&mut self, mutator: &mut Mutator) -> Result<i64> {
        // Each power of two, from 2^7 to 2^22, is as likely a bound as the next.
        let bound = 128 << self.random.below(16);
        let key = self.random.below(bound) as i32;
        let header = self.parse(mutator, key)?;
        let weight = match self.maps.get(mutator.get(&self.cache)?, key)? {
            Some(response) => self.parts.weigh(response)?,
            None => {
                let response = self.miss(mutator, key)?;
                self.parts.weigh(response)?
            }
        };
        Ok(header + weight)
    }
}

impl<R: Reference> Workload for Server<R> {
    fn run(&mut self, mutator: &mut Mutator) -> Result<i64> {
        let mut sum = 0;
        for request in 0..self.requests {
            sum += self.answer(mutator)?;
            if request.is_multiple_of(REPORT_EVERY) {
                let report = Self::bytes(mutator, (1 << 20) + self.random.below(1 << 21), 1)?;
                let reports = report.mutator().get(&self.reports)?;
                reports.store_element(request / REPORT_EVERY % REPORTS, report)?;
            }
        }
        Ok(sum)
    }
}
