//! Classes that live and die with a loader.

use heapspec_spec::{Bytes, Kind};

use super::{Local, Mutator, Object};
use crate::{
    classes::{Class, Lifetime},
    collectors::{Phase, Request},
    error::{Error, Result},
    history::Cause,
    policy::metaspace,
    roots::Loaded,
};

/// What [`Mutator::load_class`] is to define.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Definition<'a> {
    /// Its superclass, which it keeps loaded.
    pub superclass: Option<&'a Class>,
    /// The fields that it adds.
    pub fields: &'a [Kind],
    /// What the program's own data for the class, such as its code, is to count for in the metaspace.
    pub metadata: Bytes,
}

impl Mutator {
    /// Defines a class that is unloaded once its loader, its mirror and its instances are all
    /// unreachable. Until then each of those keeps the first two alive.
    ///
    /// Both can be any object. The mirror's fields thus serve as the class's statics. This collects
    /// if the metaspace is over its threshold. The [`Class`] itself keeps nothing alive.
    pub fn load_class(
        &mut self,
        loader: Local,
        mirror: Local,
        definition: Definition,
    ) -> Result<Class> {
        self.scope(|mutator, [super_mirror]| {
            let inherited =
                definition.superclass.map(|it| mutator.mirror(it)).transpose()?.flatten();
            inherited.map_or_else(|| mutator.get(mirror), Ok)?.keep(super_mirror);
            let size = metaspace::size(definition.fields.len(), definition.metadata);
            let mut attempt = 0;
            loop {
                let [loader, mirror, super_mirror] =
                    [loader, mirror, super_mirror].map(|it| mutator.get(it));
                let loaded = Loaded {
                    loader: loader?.raw,
                    mirror: mirror?.raw,
                    super_mirror: super_mirror?.raw,
                };
                let cause = {
                    let (classes, state) = (&mutator.heap.0.classes, &mut *mutator.heap.0.state());
                    let loaders = &mut state.globals.loaders;
                    let Some(cause) = state.metaspace.shortage(loaders.used, size, attempt > 0)
                    else {
                        loaders.reserve_one()?;
                        let fields = definition.fields.iter().copied();
                        let class =
                            classes.define(definition.superclass, fields, Lifetime::OfItsLoader)?;
                        return loaders.add(class.number(), loaded, size).map(|()| class);
                    };
                    cause
                };
                mutator.make_room_for_metadata(attempt, cause)?;
                attempt += 1;
            }
        })
    }

    /// Tries a cycle if that can unload, then a full collection, and then one that clears soft references.
    fn make_room_for_metadata(&mut self, attempt: u32, cause: Cause) -> Result<()> {
        let has_cycles = self.phase().is_some() && self.heap.0.state().metaspace.unloading.in_cycle;
        let rung = attempt + u32::from(!has_cycles);
        if rung > 2 {
            return Err(Error::MetaspaceExhausted);
        }
        self.until_stopped(|collector, world| {
            (world.history.motive, world.pause.clears_soft) = (Some(cause.clone()), rung == 2);
            match collector.cycle() {
                _ if !collector.may_move(world) => {}
                Some(cycle) if rung == 0 && cycle.phase() == Phase::Idle => cycle.begin(world),
                _ if rung == 0 => {}
                _ => collector.collect(world, Request::Full),
            }
        });
        Ok(())
    }

    /// The mirror of a class, unless it is from [`Heap::define`](crate::Heap::define).
    pub fn mirror(&self, class: &Class) -> Result<Option<Object<'_>>> {
        Ok(self.loaded(class)?.map(|loaded| self.revive(loaded.mirror)))
    }

    /// Its loader, likewise.
    pub fn loader(&self, class: &Class) -> Result<Option<Object<'_>>> {
        Ok(self.loaded(class)?.map(|loaded| self.revive(loaded.loader)))
    }

    fn loaded(&self, class: &Class) -> Result<Option<Loaded>> {
        if class.heap() != self.format.heap {
            return Err(Error::Foreign);
        }
        let find =
            || self.heap.0.state().globals.loaders.get(class.number()).ok_or(Error::Unloaded);
        class.has_loader().then(find).transpose()
    }
}
