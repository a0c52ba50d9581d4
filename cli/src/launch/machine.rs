//! The machine, in the units of a JVM, a container or a pod.

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use heapspec_reference::plan::Plan;
use heapspec_spec::{Bytes, Host, Setup};

/// `--memory`, `--cpus`, `--large-pages` and `--32-bit`.
#[derive(clap::Args)]
pub(crate) struct Machine {
    /// The memory that the process may use, any container limit included: 4g, 1.5g or 4Gi in
    /// powers of 2, or 4GB in powers of 10, which is what Kubernetes means by 4G [default: 16g]
    #[arg(long, value_name = "SIZE", value_parser = memory)]
    memory: Option<Bytes>,
    /// The processors that it may use: 2, 1.5 or 1500m; a JVM rounds up [default: 1]
    #[arg(long, value_name = "N", value_parser = cpus)]
    pub(crate) cpus: Option<u32>,
    /// The size of the host's large pages, if it has a pool of them
    #[arg(long, value_name = "SIZE")]
    #[arg(value_parser = PossibleValuesParser::new(["2m", "4m", "1g"]).try_map(|size| size.parse::<Bytes>()))]
    large_pages: Option<Bytes>,
    /// A 32-bit JVM
    #[arg(long = "32-bit")]
    pub(crate) is_32_bit: bool,
}

impl Machine {
    /// `host`, but for what the user said.
    pub(crate) fn over(&self, mut host: Host) -> Host {
        host.memory = self.memory.unwrap_or(host.memory);
        host.cpus = self.cpus.unwrap_or(host.cpus);
        host.large_page_size = self.large_pages.or(host.large_page_size);
        if self.is_32_bit {
            host.bits = 32;
        }
        host
    }

    /// Says so, if the collector is what it is only because `--cpus` was left at one.
    pub(crate) fn warning(&self, setup: &Setup) -> Option<String> {
        let collector = |setup: &Setup| Plan::from_setup(setup).ok().map(|plan| plan.collector);
        let mut larger = setup.clone();
        larger.host.cpus = setup.host.cpus.max(2);
        let (own, other) = (collector(setup)?, collector(&larger)?);
        let text =
            format!("the default of one CPU chose {own}; with --cpus 2 or more it is {other}");
        (self.cpus.is_none() && own != other).then_some(text)
    }
}

/// A size that is not a whole number of the unit's bytes is cut to whole pages, as the kernel cuts
/// a container's limit.
fn memory(text: &str) -> Result<Bytes> {
    let size = || {
        if let Ok(size) = text.parse() {
            return Some(size);
        }
        let (numerator, denominator, unit) = decimal(text)?;
        let unit = unit.to_ascii_lowercase();
        let (prefix, kind) = unit.split_at_checked(1)?;
        let base: u128 = match kind {
            "" | "i" | "ib" => 1024,
            "b" => 1000,
            _ => return None,
        };
        let bytes = numerator * base.pow("kmgt".find(prefix)? as u32 + 1) / denominator;
        let page = Host::default().page_size.0;
        Some(Bytes(u64::try_from(bytes).ok()? / page * page))
    };
    let size = size().context("write a size such as 512m, 1.5g, 4Gi or 4GB")?;
    ensure!(size > Bytes::ZERO, "a host needs some memory");
    Ok(size)
}

/// A JVM counts any part of a processor as a whole one.
fn cpus(text: &str) -> Result<u32> {
    let count = || match decimal(text)? {
        (numerator, denominator, "") => Some(numerator.div_ceil(denominator)),
        (numerator, denominator, "m") => Some(numerator.div_ceil(denominator * 1000)),
        _ => None,
    };
    let count = count().and_then(|count| u32::try_from(count).ok()).filter(|&count| count > 0);
    count.context("write a number above 0, such as 2, 1.5 or 1500m")
}

/// A decimal number as an exact fraction, and the unit that follows it.
fn decimal(text: &str) -> Option<(u128, u128, &str)> {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number = &text[..text.len() - unit.len()];
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let numerator: u64 = [whole, fraction].concat().parse().ok()?;
    let denominator = 10_u64.checked_pow(fraction.len() as u32)?;
    Some((numerator.into(), denominator.into(), unit.trim_start()))
}
