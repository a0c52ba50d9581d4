//! Whether old has room for a young collection, by `guarantee.check` or `parallel.declined`.

use heapspec_reference::rules::{Forecast, Old};
use heapspec_spec::{Bytes, Collector};

use super::{Decision, Findings, Lack, Scene, Verdict, findings::unanimous};
use crate::{Collection, Kind, Size, collection::Trigger};

/// What past collections have promoted.
pub(super) struct Guarantee {
    forecast: Forecast,
    /// Whether the log lacks some of them.
    is_partial: bool,
}

/// The rule's inputs at one moment, and its answer.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) room: Size,
    pub(super) forecast: Size,
    young: Size,
    pub(super) admits: Option<bool>,
    /// What is lacking, if there is no answer.
    lack: Lack,
    doubt: Option<Lack>,
}

impl Guarantee {
    pub(super) fn new(scene: Scene, is_at_start: bool) -> Self {
        let (fresh, [_, largest]) = (scene.rules.forecast(), scene.limits.max_heap.ends());
        let forecast = if is_at_start { fresh } else { fresh.after_unknown(largest) };
        Self { forecast, is_partial: !is_at_start }
    }

    pub(super) fn forecast(&self) -> Size {
        let [low, high] = self.forecast.bounds();
        Size::between(low, high)
    }

    pub(super) fn record(&mut self, promoted: Size) {
        let [least, most] = promoted.ends();
        self.forecast.add(least, most);
    }

    /// Why the forecast is too rough to decide by.
    pub(super) fn lack(&self) -> Lack {
        let forecast = self.forecast();
        let is_wide = forecast.high > forecast.low.saturating_mul(2);
        if self.is_partial && is_wide { Lack::Past } else { Lack::Rounding }
    }

    /// Asks the rule about a heap in this state.
    pub(super) fn ask(&self, scene: Scene, [used, capacity, young]: [Size; 3]) -> Question {
        let max = scene.limits.max_old.within(capacity.or_more());
        let max = max.within(scene.limits.max_heap.or_less());
        let capacity = capacity.within(max.or_less());
        let ([least_used, most_used], capacity, max) = (used.ends(), capacity.ends(), max.ends());
        let room = |used, end: usize| scene.rules.room(Old::new(used, capacity[end], max[end]));
        let room = Size::between(room(most_used, 0), room(least_used, 1));
        let lack = match room.high - room.low {
            ..4096 => self.lack(),
            _ if scene.limits.max_old.is_exact() => Lack::Capacity,
            _ => Lack::Flags,
        };
        Question::new(scene, [room, self.forecast(), young], lack)
    }

    /// The same as `current` began. Where the log has the JVM's own inputs, those are taken, and its
    /// forecast is checked too.
    pub(super) fn ask_before(
        &self,
        scene: Scene,
        current: &Collection,
        findings: &mut Findings,
    ) -> Question {
        let Collection { old, young, trigger, .. } = current;
        let causes = (*trigger == Trigger::Unlogged).then_some(Lack::Causes);
        let Some(logged) = current.guarantee else {
            let question = self.ask(scene, [old.before, old.capacity_before, young.before]);
            let causes = causes.filter(|_| scene.collector != Collector::Parallel);
            // Neither flags nor samples matter if all of young fits in what old has committed.
            let is_sure = (old.capacity_before - old.before).low > young.before.high;
            let doubt = question.doubt.or(causes).filter(|&it| !is_sure || it == Lack::Release);
            return Question { doubt, ..question };
        };
        let forecast = self.forecast();
        let text = "past promotions give a forecast of {forecast}, and the JVM's is {logged}";
        let average =
            Decision::new(logged.place, "guarantee.average", text, &[forecast, logged.forecast]);
        findings.add(match self.lack() {
            Lack::Past => average.lacking(Lack::Past),
            _ => average.judged(Verdict::of(forecast.overlaps(logged.forecast), scene.doubt)),
        });
        let figures = [logged.room, logged.forecast, logged.young];
        Question { doubt: None, ..Question::new(scene, figures, Lack::Rounding) }
    }
}

impl Question {
    fn new(scene: Scene, figures: [Size; 3], lack: Lack) -> Self {
        let [room, forecast, young] = figures;
        let admits = |room, forecast, young| {
            scene.rules.admits_young(Bytes(room), Bytes(forecast), Bytes(young))
        };
        let admits = unanimous([
            admits(room.low, forecast.high, young.high),
            admits(room.high, forecast.low, young.low),
        ]);
        Self { room, forecast, young, admits, lack, doubt: scene.doubt }
    }

    pub(super) fn doubted(self, doubt: Option<Lack>) -> Self {
        Self { doubt: self.doubt.or(doubt), ..self }
    }

    /// Compares the answer with whether the JVM let the young collection run.
    pub(super) fn decision(self, scene: Scene, current: &Collection, has_run: bool) -> Decision {
        let Self { room, forecast, young, admits, .. } = self;
        let rule = match (scene.collector, has_run) {
            (Collector::Parallel, _) => "parallel.declined",
            (_, true) => "guarantee.check",
            (_, false) => "guarantee.declined",
        };
        let text = match (has_run, admits) {
            (true, Some(true)) if room.low > forecast.high => {
                "old's room of {room} covers the forecast of {forecast}"
            }
            (true, Some(true)) => {
                "old's room of {room} may not cover the forecast of {forecast}, but covers young's {young}"
            }
            (false, Some(false)) => {
                "old's room of {room} is below the forecast of {forecast}, and young's {young}"
            }
            (true, _) => {
                "it ran with a room of {room} in old, a forecast of {forecast} and {young} in young"
            }
            (false, _) => {
                "it was declined with a room of {room} in old, a forecast of {forecast} and {young} in young"
            }
        };
        // It is also declined if a collection has left objects in the other survivor space.
        let is_clear =
            |it: &Collection| !it.failed && (it.kind != Kind::Full || it.young.after.low == 0);
        let is_clear = has_run || scene.previous.is_some_and(is_clear);
        let doubt = self.doubt.or((!is_clear).then_some(Lack::Unlogged));
        let verdict = admits.map(|admits| Verdict::of(admits == has_run, doubt));
        let place = current.guarantee.map_or(current.place, |logged| logged.place);
        Decision::new(place, rule, text, &[room, forecast, young])
            .judged(verdict.unwrap_or(Verdict::Unchecked(self.lack)))
    }
}

/// What there is to say of a promotion that has failed.
pub(super) fn failure(young: &Collection) -> Decision {
    let text = "a survivor did not fit in old, which had {used} of {capacity} in use";
    let figures = [young.old.after, young.old.capacity];
    Decision::new(young.place, "guarantee.failure", text, &figures)
}
