//! The turns of `repeat` and `threads`, and saying in which of them something happened.

use super::{Driver, Halt, Result};
use crate::{
    Turn,
    case::step::{Name, Step},
};

/// A turn, in a form small enough to go with each request: a reply is judged long after.
#[derive(Clone, Copy, Debug)]
pub(super) struct TurnId {
    /// A position in the driver's `loops`.
    of: u32,
    number: u32,
}

/// A `repeat` or `threads` step that has begun.
pub(super) struct Loop<'a> {
    step: &'a Step,
    outer: Option<TurnId>,
}

/// What a loop's index stands for in each turn.
struct Series<'a> {
    index: Option<&'a Name>,
    times: u64,
    from: u64,
    by: u64,
}

impl Series<'_> {
    fn value(&self, turn: u32) -> u64 {
        self.from.saturating_add(self.by.saturating_mul(turn.into()))
    }
}

impl<'a> Driver<'a> {
    pub(super) fn repeat(&mut self, step: &'a Step) -> Result {
        self.spend(self.series(step)?.times)?;
        self.take_turns(step, |_| Ok(()))
    }

    /// Takes the steps inside a loop once for each turn, and calls `after` at the end of each.
    pub(super) fn take_turns(
        &mut self,
        step: &'a Step,
        mut after: impl FnMut(&mut Self) -> Result,
    ) -> Result {
        let series = self.series(step)?;
        let (outer, indices, of) =
            (self.position.at.turn, self.position.indices.len(), self.position.loops.len());
        self.position.loops.push(Loop { step, outer });
        for number in 0..series.times as u32 {
            self.position.at.turn = Some(TurnId { of: of as u32, number });
            self.position.indices.extend(series.index.map(|name| (&**name, series.value(number))));
            step.inner().iter().try_for_each(|step| self.take(step))?;
            self.position.indices.truncate(indices);
            after(self)?;
        }
        self.position.at.turn = outer;
        // With no heap, no reply is still to come.
        if self.heap.is_none() {
            self.position.loops.truncate(of);
        }
        Ok(())
    }

    fn series(&self, step: &'a Step) -> Result<Series<'a>> {
        Ok(match step {
            Step::Repeat(it) => Series {
                index: it.index.as_ref(),
                times: self.count(&it.repeat)?,
                from: it.from.as_ref().map_or(Ok(0), |from| self.count(from))?,
                by: it.by.as_ref().map_or(Ok(1), |by| self.count(by))?,
            },
            Step::Threads(it) => {
                Series { index: it.index.as_ref(), times: it.threads.into(), from: 0, by: 1 }
            }
            _ => unreachable!("no other step has turns"),
        })
    }

    /// A turn and those around it, the outermost first. It is for a case that has stopped.
    pub(super) fn turns(&mut self, innermost: Option<TurnId>) -> Vec<Turn> {
        let ids = std::iter::successors(innermost, |id| self.position.loops[id.of as usize].outer);
        let ids: Vec<_> = ids.collect();
        // An inner loop's series may depend on an outer one's index.
        self.position.indices.clear();
        let turn = |&TurnId { of, number }: &TurnId| {
            let step = self.position.loops[of as usize].step;
            let series = self.series(step)?;
            let (index, value) = (series.index, series.value(number));
            self.position.indices.extend(index.map(|name| (&**name, value)));
            let (thread, index) = (matches!(step, Step::Threads(_)), index.map(Name::to_string));
            Ok::<_, Halt>(Turn {
                number: u64::from(number) + 1,
                of: series.times,
                thread,
                index,
                value,
            })
        };
        ids.iter().rev().map(turn).map_while(Result::ok).collect()
    }
}
