//! The call on an [`Adapter`] that each request stands for.

use heapspec_spec::{
    Adapter, Error, Result, Slot,
    protocol::{Reply, Request},
};

use super::threads::{self, Role};

pub(crate) fn answer(heap: &mut dyn Adapter, request: Request) -> Reply {
    let done = |()| Reply::Done;
    let result = match request {
        Request::Describe { options, .. } => {
            heap.describe(&options).map(Box::new).map(Reply::Description)
        }
        Request::Start(setup) => heap.start(&setup).map(done),
        Request::Define(class) => heap.define(&class).map(done),
        Request::Allocate { into, class, length } => heap.allocate(into, class, length).map(done),
        Request::Read { object, class, slots } => {
            let values = slots.into_iter().map(|index| heap.read(Slot { object, class, index }));
            values.collect::<Result<_>>().map(Reply::Values)
        }
        Request::Write { object, class, slots, values } => {
            let mut pairs = slots.into_iter().zip(values);
            pairs
                .try_for_each(|(index, bits)| heap.write(Slot { object, class, index }, bits))
                .map(done)
        }
        Request::Load { object, class, slot: index, into } => {
            heap.load(Slot { object, class, index }, into).map(Reply::Answer)
        }
        Request::Store { object, class, slot: index, target } => {
            heap.store(Slot { object, class, index }, target).map(done)
        }
        Request::Same { left, right } => heap.same(left, right).map(Reply::Answer),
        Request::Release { handle } => heap.release(handle).map(done),
        Request::Collect { kind } => heap.collect(kind).map(done),
        Request::Flush {} => Ok(Reply::Done),
        Request::Hash { object } => heap.hash(object).map(Reply::Number),
        Request::Census {} => heap.census().map(Reply::Number),
        Request::Weaken { object, into } => heap.weaken(object, into).map(done),
        Request::Upgrade { weak, into } => heap.upgrade(weak, into).map(Reply::Answer),
        Request::Threads { programs, parked, polling } => {
            let roles = programs.into_iter().map(Role::Running);
            let roles = roles.chain((0..parked).map(|_| Role::Parked));
            threads::run(heap, roles.chain((0..polling).map(|_| Role::Polling)).collect())
        }
        Request::Observe {} => heap.observe().map(Box::new).map(Reply::Observation),
        Request::Measure { class, length } => {
            heap.measure(class, length).map(Box::new).map(Reply::Layout)
        }
        Request::Settle { resident } => heap.settle(resident).map(done),
        Request::Locate { object } => heap.locate(object).map(Box::new).map(Reply::Location),
        Request::History {} => heap.history().map(Reply::History),
        Request::Begin {} => heap.begin().map(done),
        Request::Advance { to } => heap.advance(to).map(done),
        Request::Finish {} => heap.finish().map(done),
        Request::Assign { to, from } => heap.assign(to, from).map(done),
        Request::Cleared { weak } => heap.cleared(weak).map(Reply::Answer),
        Request::Copy { to, from, count } => heap.copy(to, from, count).map(done),
        Request::Footprint {} => heap.footprint().map(Reply::Number),
        Request::Address { object } => heap.address(object).map(Reply::Number),
        Request::Pin { object } => heap.pin(object).map(done),
        Request::Unpin { object } => heap.unpin(object).map(done),
        Request::Finalize { object, finalizer } => heap.finalize(object, finalizer).map(done),
        Request::Due { into } => heap.due(into).map(|it| Reply::Next(it.map(|it| it.0))),
        Request::NewTable { into } => heap.new_table(into).map(done),
        Request::Associate { table, key, value } => heap.associate(table, key, value).map(done),
        Request::Lookup { table, key, into } => heap.lookup(table, key, into).map(Reply::Answer),
        Request::NewWeakArray { into, length } => heap.new_weak_array(into, length).map(done),
        Request::StoreWeak { array, index, target } => {
            heap.store_weak(array, index, target).map(done)
        }
        Request::LoadWeak { array, index, into } => {
            heap.load_weak(array, index, into).map(Reply::Answer)
        }
        Request::NewLoader { into } => heap.new_loader(into).map(done),
        Request::LoadClass { loader, class, metadata, into } => {
            heap.load_class(loader, class, metadata, into).map(done)
        }
        Request::FindClass { loader, class, into } => {
            heap.find_class(loader, class, into).map(Reply::Answer)
        }
        Request::Instantiate { mirror, into } => heap.instantiate(mirror, into).map(done),
        Request::ClassOf { object, into } => heap.class_of(object, into).map(done),
        Request::LoaderOf { mirror, into } => heap.loader_of(mirror, into).map(done),
        Request::SetStatic { mirror, target } => heap.set_static(mirror, target).map(done),
        Request::GetStatic { mirror, into } => heap.get_static(mirror, into).map(Reply::Answer),
        Request::Refer { object, kind, into } => heap.refer(object, kind, into).map(done),
        Request::Enqueued {} => heap.enqueued().map(|it| Reply::Next(it.map(|it| it.0))),
        Request::Intern { text, into } => heap.intern(&text, into).map(done),
        Request::Stop {} => heap.stop().map(done),
        _ => Err(Error::Unsupported("an unknown request".into())),
    };
    result.unwrap_or_else(Reply::from)
}
