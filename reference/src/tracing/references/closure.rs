//! Keeping what is alive on a condition: the values of ephemerons, and classes with their loaders.
//!
//! A pass over the tables finds the conditions that now hold, and tracing from those can make more of
//! them hold. So that a long chain does not take a pass for each link, the third pass and any later
//! one look ahead: they follow the dead objects by themselves, knowing what waits for each.

use std::collections::{HashMap, HashSet, TryReserveError};

use super::Tracer;
use crate::{classes::Classes, memory::ObjectRef, roots::Globals};

/// If both objects that it `needs` are alive, so is the one that it `keeps`.
#[derive(Clone, Copy)]
struct Condition {
    needs: [ObjectRef; 2],
    keeps: ObjectRef,
}

pub(super) struct Closure<'a> {
    pub(super) tracer: &'a mut dyn Tracer,
    pub(super) classes: &'a Classes,
    pub(super) unloads: bool,
}

impl Closure<'_> {
    /// Keeps some objects, and says whether any was dead.
    pub(super) fn keep(&mut self, objects: impl IntoIterator<Item = ObjectRef>) -> bool {
        let mut was_dead = false;
        for object in objects {
            if self.tracer.is_dead(object) {
                self.tracer.keep(object);
                was_dead = true;
            }
        }
        was_dead
    }

    /// Traces until no condition keeps anything more. Without the memory to look ahead it only takes
    /// more passes.
    pub(super) fn close(&mut self, globals: &Globals) {
        for pass in 0.. {
            self.tracer.complete();
            let foreseen = if pass < 2 { Ok(Vec::new()) } else { self.look_ahead(globals) };
            let mut has_grown = self.keep(foreseen.unwrap_or_default());
            for Condition { needs, keeps } in conditions(globals) {
                if !needs.iter().any(|&it| self.tracer.is_dead(it)) {
                    has_grown |= self.keep([keeps]);
                }
            }
            if !has_grown && !self.keep_classes_of_instances(globals) {
                break;
            }
        }
    }

    /// No tracer looks at classes, so the living are gone through, unless every class is alive anyway
    /// (`unloading.instance-keeps-class`).
    fn keep_classes_of_instances(&mut self, globals: &Globals) -> bool {
        if !self.unloads || !globals.loaders.iter().any(|it| self.tracer.is_dead(it.mirror)) {
            return false;
        }
        let (mut mirrors, mut one, mut last) = (HashSet::new(), None, None);
        self.tracer.each_live(&mut |object| {
            let class = self.classes.header.class(object);
            if last.replace(class) != Some(class)
                && let Some(loaded) =
                    globals.loaders.get(class).filter(|it| self.tracer.is_dead(it.mirror))
            {
                one = Some(loaded.mirror);
                if mirrors.try_reserve(1).is_ok() {
                    mirrors.insert(loaded.mirror);
                }
            }
        });
        self.keep(mirrors.into_iter().chain(one))
    }

    /// The dead objects that conditions will come to keep.
    fn look_ahead(&self, globals: &Globals) -> Result<Vec<ObjectRef>, TryReserveError> {
        let mut search = Search::default();
        for condition in conditions(globals).filter(|it| self.tracer.is_dead(it.keeps)) {
            search.consider(condition, self.tracer)?;
        }
        while let Some(object) = search.gray.pop() {
            search.black.try_reserve(1)?;
            if !self.tracer.is_dead(object) || !search.black.insert(object) {
                continue;
            }
            for condition in search.waiting.remove(&object).unwrap_or_default() {
                search.consider(condition, self.tracer)?;
            }
            if let Some(class) = globals.loaders.get(self.classes.header.class(object)) {
                search.keep(class.mirror)?;
            }
            let mut result = Ok(());
            self.classes.describe(object).each_target(|_, target| {
                result = result.clone().and_then(|()| push(&mut search.gray, target));
            });
            result?;
        }
        Ok(search.kept)
    }
}

fn conditions(globals: &Globals) -> impl Iterator<Item = Condition> {
    let link = |from, keeps| Condition { needs: [from; 2], keeps };
    let classes = globals.loaders.iter().flat_map(move |it| {
        [link(it.loader, it.mirror), link(it.mirror, it.loader), link(it.mirror, it.super_mirror)]
    });
    globals
        .ephemerons
        .iter()
        .map(|it| Condition { needs: [it.table, it.key], keeps: it.value })
        .chain(classes)
}

#[derive(Default)]
struct Search {
    gray: Vec<ObjectRef>,
    black: HashSet<ObjectRef>,
    /// The conditions that wait for each dead object.
    waiting: HashMap<ObjectRef, Vec<Condition>>,
    kept: Vec<ObjectRef>,
}

impl Search {
    fn consider(
        &mut self,
        condition: Condition,
        tracer: &dyn Tracer,
    ) -> Result<(), TryReserveError> {
        match condition.needs.into_iter().find(|it| tracer.is_dead(*it) && !self.black.contains(it))
        {
            Some(missing) => {
                self.waiting.try_reserve(1)?;
                push(self.waiting.entry(missing).or_default(), condition)
            }
            None => self.keep(condition.keeps),
        }
    }

    fn keep(&mut self, object: ObjectRef) -> Result<(), TryReserveError> {
        push(&mut self.kept, object).and_then(|()| push(&mut self.gray, object))
    }
}

fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), TryReserveError> {
    list.try_reserve(1).map(|()| list.push(item))
}
