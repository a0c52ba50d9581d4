//! Classes that live and die with a loader.

use heapspec_spec::{Bytes, Kind};

use super::{Local, Mutator, Object};
use crate::{
    classes::{Class, Lifetime},
    collectors::Request,
    error::{Error, Result},
    heap::State,
    history::Cause,
    policy::metaspace::{self, Remedy},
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
            let taken = mutator.take_metaspace(size);
            let objects = [loader, mirror, super_mirror].map(|it| mutator.get(it).map(|it| it.raw));

            let (classes, state) = (&mutator.heap.0.classes, &mut *mutator.heap.0.state());
            state.metaspace.finish(taken);
            if taken < size {
                return Err(Error::MetaspaceExhausted);
            }
            let loaded =
                Loaded { loader: objects[0]?, mirror: objects[1]?, super_mirror: objects[2]? };
            state.globals.loaders.reserve_one()?;
            let fields = definition.fields.iter().copied();
            let class = classes.define(definition.superclass, fields, Lifetime::OfItsLoader)?;
            state.globals.loaders.add(class.number(), loaded, size).map(|()| class)
        })
    }

    /// Takes room for metadata, and collects whenever that meets the threshold. Gives less than `size`
    /// if there is no more (`metaspace.exhaustion`).
    fn take_metaspace(&mut self, size: Bytes) -> Bytes {
        let mut taken = Bytes::ZERO;
        loop {
            let (remedy, cause) = {
                let State { metaspace, globals, .. } = &mut *self.heap.0.state();
                taken += metaspace.take(globals.loaders.used, size - taken);
                metaspace.remedy(globals.loaders.used)
            };
            if taken == size {
                return taken;
            }
            // The last resort spares soft references if an ordinary collection makes room.
            let attempts = if remedy == Remedy::LastResort { &[false, true][..] } else { &[false] };
            let has_room = attempts.iter().any(|&clears_soft| {
                self.collect_for_metadata(remedy, &cause, clears_soft);
                let State { metaspace, globals, .. } = &mut *self.heap.0.state();
                metaspace.expand(remedy, globals.loaders.used, size - taken)
            });
            if !has_room && remedy == Remedy::LastResort {
                return taken;
            }
        }
    }

    fn collect_for_metadata(&mut self, remedy: Remedy, cause: &Cause, clears_soft: bool) {
        self.until_stopped(|collector, world| {
            (world.history.motive, world.pause.clears_soft) = (Some(cause.clone()), clears_soft);
            match collector.cycle().filter(|_| remedy == Remedy::Cycle) {
                _ if !collector.may_move(world) => {}
                Some(cycle) => cycle.begin_for_metadata(world),
                None => collector.collect(world, Request::Full),
            }
        });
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
