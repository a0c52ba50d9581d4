//! The thread that runs a collector's cycles. It is a mutator while one is under way, and otherwise
//! does not even keep its heap from being dropped.

use std::{
    sync::{Arc, Weak},
    thread,
};

use crate::{
    collectors::{Pace, Phase},
    error::{Error, Result},
    heap::{Heap, Shared},
    safepoint::Alarm,
};

impl Heap {
    /// Starts it with the first mutator, if the collector has cycles.
    pub(super) fn start_background_thread(&self) -> Result<()> {
        let Shared { collector, alarm, .. } = &*self.0;
        if collector.cycle().is_none() {
            return Ok(());
        }
        let (heap, own) = (Arc::downgrade(&self.0), alarm.clone());
        let spawn =
            || thread::Builder::new().name("gc cycles".into()).spawn(move || run(&heap, &own));
        alarm.start_sleeper(spawn).map_err(Error::no_memory)
    }
}

fn run(heap: &Weak<Shared>, alarm: &Alarm) {
    let patience = heap.upgrade().and_then(|heap| heap.collector.cycle()?.patience());
    while alarm.sleep(patience)
        && let Some(heap) = heap.upgrade().map(Heap)
    {
        if !heap.0.collector.cycle().is_some_and(|cycle| cycle.has_work()) {
            continue;
        }
        let Ok(mut mutator) = heap.attach() else { continue };
        drop(heap);
        while !alarm.is_held() && Arc::strong_count(&mutator.heap.0) > 1 {
            mutator.drive(Pace::Burst);
            if mutator.phase() == Some(Phase::Idle) {
                break;
            }
        }
    }
}
