//! Loaded classes. A mirror is a `ref[2]`: the static, and an `int[1]` with the class's place in the
//! session's list. A loader finds its mirrors through its weak slots, so only the heap keeps them.

use heapspec_reference::{Class, Definition, Error, Local, Mutator, Object, Result};
use heapspec_spec::{Bytes, ClassId, Kind};

use crate::session::Session;

pub(crate) const STATIC: u32 = 0;
const PLACE: u32 = 1;

pub(crate) fn load<'m>(
    (session, mutator): (&Session, &'m mut Mutator),
    loader: Local,
    (id, superclass): (ClassId, &Class),
    metadata: Bytes,
) -> Result<Object<'m>> {
    mutator.build(|mutator, [mirror]| {
        mutator.allocate_array(Kind::Ref, 2)?.keep(mirror);
        let mut definition = Definition::default();
        (definition.superclass, definition.metadata) = (Some(superclass), metadata);
        let class = mutator.load_class(loader, mirror, definition)?;
        let place = mutator.allocate_array(Kind::Int, 1)?;
        let loaded = &mut session.classes().loaded;
        place.set_element(0, loaded.len() as i32)?;
        loaded.push(class);
        let mirror = place.mutator().get(mirror)?;
        mirror.store_element(PLACE, place)?;
        place.mutator().get(loader)?.store_weak(id.0, mirror)?;
        Ok(mirror)
    })
}

pub(crate) fn class(session: &Session, mirror: Object) -> Result<Class> {
    let place: i32 = mirror.load_element(PLACE)?.ok_or(Error::WrongClass)?.get_element(0)?;
    session.classes().loaded.get(place as usize).cloned().ok_or(Error::WrongClass)
}
