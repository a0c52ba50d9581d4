//! The handles of a case that has one thread, kept as an interpreter keeps its variables: in frames,
//! and the first few in scopes while the heap may collect. So the suite tests both kinds of root.

use heapspec_reference::{Error, Global, Local, Mutator, Object, ReferenceMap, Result, Target};

/// How many handles a frame holds. They follow one number, which is that of the first of them.
const PER_FRAME: usize = 16;

/// The frames of a mutator, which hold the handles from 0 up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Frames {
    handles: usize,
}

impl Frames {
    /// Makes sure that there is a slot for a handle.
    pub(crate) fn extend_to(&mut self, mutator: &mut Mutator, handle: usize) -> Result<()> {
        let map = |handles| ReferenceMap::new((0..=handles).map(|slot| slot > 0));
        while self.handles <= handle {
            match self.handles % PER_FRAME {
                0 => {
                    mutator.try_push_frame(&map(1))?;
                    mutator.frame(0)?.set(0, self.handles as u64)?;
                }
                held => mutator.remap_frame(&map(held + 1))?,
            }
            self.handles += 1;
        }
        Ok(())
    }

    pub(crate) fn get(self, mutator: &Mutator, handle: usize) -> Result<Option<Object<'_>>> {
        mutator.frame(self.depth(handle)?)?.load(slot(handle))
    }

    pub(crate) fn set(self, mutator: &Mutator, handle: usize, target: impl Target) -> Result<()> {
        mutator.frame(self.depth(handle)?)?.store(slot(handle), target)
    }

    /// Calls `work`, which may collect, with the first handles moved to two nested scopes.
    pub(crate) fn in_scopes<R>(
        self,
        mutator: &mut Mutator,
        work: impl FnOnce(&mut Mutator) -> Result<R>,
    ) -> Result<R> {
        mutator.scope(|mutator, [first]| {
            mutator.scope(|mutator, [second, third]| {
                self.exchange(mutator, [first, second, third])?;
                let result = work(mutator);
                self.exchange(mutator, [first, second, third]).and(result)
            })
        })
    }

    /// Pops every frame, and returns a global for each handle that held an object.
    pub(crate) fn into_globals(self, mutator: &mut Mutator) -> Result<Vec<Option<Global>>> {
        let mut globals = vec![None; self.handles];
        let mut end = self.handles;
        while end > 0 {
            let frame = mutator.frame(0)?;
            let first = frame.get(0)? as usize;
            for (global, handle) in globals[first..end].iter_mut().zip(first..) {
                *global = frame.load(slot(handle))?.map(Object::try_to_global).transpose()?;
            }
            mutator.pop_frame()?;
            end = first;
        }
        Ok(globals)
    }

    fn exchange(self, mutator: &Mutator, locals: [Local; 3]) -> Result<()> {
        (0..self.handles).zip(locals).try_for_each(|(handle, local)| {
            let framed = self.get(mutator, handle)?;
            self.set(mutator, handle, local)?;
            mutator.set(local, framed)
        })
    }

    /// How many frames lie above that of a handle.
    fn depth(self, handle: usize) -> Result<usize> {
        let depth = || (self.handles - 1) / PER_FRAME - handle / PER_FRAME;
        (handle < self.handles).then(depth).ok_or(Error::Null)
    }
}

fn slot(handle: usize) -> usize {
    1 + handle % PER_FRAME
}
