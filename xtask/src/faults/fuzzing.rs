//! `cargo xtask faults --fuzz`: how many of the faults the fuzzer finds by itself.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use heapspec_harness::fuzz::{Campaign, Tally};

use super::{copy::Scratch, judge::launcher, list::Fault};

const TIME: Duration = Duration::from_secs(60);
const SEED: u64 = 1;
const TARGET_PERCENT: usize = 90;

/// How many inputs run between two looks at the clock.
const BATCH: u64 = 2;

pub(super) fn run(faults: &[Fault], scratch: &Scratch) -> Result<()> {
    let portable = Vec::from_iter(faults.iter().filter(|it| it.breaks.level.is_portable()));
    let mut found = 0;
    for fault in &portable {
        let options = Vec::from_iter(fault.under.clone());
        let heap = launcher(&fault.build(scratch)?, &options).timeout(TIME / 2).describe()?;
        let (campaign, start) = (Campaign::alone(&heap, SEED), Instant::now());
        let mut batches =
            (0..).map(|it| it * BATCH..(it + 1) * BATCH).take_while(|_| start.elapsed() < TIME);
        if batches.any(|inputs| campaign.run(inputs, None, &mut Tally::default()).is_err()) {
            found += 1;
            println!("found in {:>2} s  {}", start.elapsed().as_secs(), fault.name);
        } else {
            println!("MISSED         {}", fault.name);
        }
    }
    println!("\nThe fuzzer finds {found} of the {} faults of portable rules.", portable.len());
    ensure!(found * 100 >= portable.len() * TARGET_PERCENT, "that is less than {TARGET_PERCENT}%");
    Ok(())
}
