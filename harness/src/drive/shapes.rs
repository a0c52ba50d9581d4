//! The steps that allocate in bulk: lists, trees, random graphs, and filling the heap.

use fastrand::Rng;
use heapspec_spec::{Handle, Kind, protocol::Reply};

use super::{
    Driver, Halt, Result,
    model::{Root, Shape},
    names,
    sample::Coverage,
};
use crate::{
    Fault,
    case::{
        step::{Churn, End, Fill, Graph, List, Name, Tree},
        words::Member,
    },
    yaml::Invalid,
};

/// How the `nth` object of one shape is checked. The stride is a prime, so that it falls in with no
/// pattern of the shape's.
fn coverage(nth: u64) -> Coverage {
    if nth < 1024 || nth.is_multiple_of(61) { Coverage::Sample } else { Coverage::None }
}

impl<'a> Driver<'a> {
    pub(super) fn list(&mut self, list: &'a List) -> Result {
        let (shape, length) = (self.shape(&list.list)?, self.count(&list.length)?);
        if length == 0 {
            Err(Invalid::new("a list has at least one node"))?;
        }
        let next = self.link_slot(shape, list.via.as_ref())?;
        let back = list.back.as_ref().map(|it| self.link_slot(shape, Some(it))).transpose()?;
        let join = |driver: &mut Self, before: Root, after: Root| {
            driver.store(before, next, Some(after))?;
            back.map_or(Ok(()), |back| driver.store(after, back, Some(before)))
        };
        self.with_handles(list.r#as.as_ref(), |driver, [first, even, odd]| {
            let oldest = driver.allocate(shape, first, Coverage::Sample)?;
            let mut newest = oldest;
            for nth in 1..length {
                let into = if nth.is_multiple_of(2) { even } else { odd };
                let node = driver.allocate(shape, into, coverage(nth))?;
                match list.grow {
                    End::Head => join(driver, node, newest)?,
                    End::Tail => join(driver, newest, node)?,
                }
                newest = node;
            }
            let (head, tail) =
                if list.grow == End::Head { (newest, oldest) } else { (oldest, newest) };
            if list.ring {
                join(driver, tail, head)?;
            }
            Ok(head)
        })
    }

    pub(super) fn tree(&mut self, tree: &'a Tree) -> Result {
        let (shape, depth) = (self.shape(&tree.tree)?, self.count(&tree.depth)?);
        if depth == 0 {
            Err(Invalid::new("a tree has at least one level"))?;
        }
        let (slots, top) = (self.reference_slots(shape)?, self.handles.take());
        let top = self.allocate(shape, top, Coverage::Sample)?;
        // The path from the top to the node being built, with the slots that each has left.
        let mut path = vec![(top, slots.iter())];
        let mut nodes = 0;
        loop {
            let is_leaf = path.len() as u64 == depth;
            let Some((parent, rest)) = path.last_mut() else { break };
            let parent = *parent;
            if let Some(&slot) = rest.next().filter(|_| !is_leaf) {
                nodes += 1;
                let into = self.handles.take();
                let child = self.allocate(shape, into, coverage(nodes))?;
                self.store(parent, slot, Some(child))?;
                path.push((child, slots.iter()));
            } else if path.pop().is_some() && parent.object != top.object {
                self.release(parent.handle)?;
            }
        }
        self.bind(&tree.r#as, top)
    }

    pub(super) fn graph(&mut self, graph: &'a Graph) -> Result {
        self.spend_time(graph.graph.len() as u64)?;
        let shapes: Vec<_> = graph.graph.iter().map(|of| self.shape(of)).collect::<Result<_>>()?;
        let table = names::array(Kind::Ref, self.count(&graph.size)?)?;
        let keep = graph.keep.as_ref().map_or(Ok(u64::MAX), |keep| self.count(keep))?;
        let mut random = Rng::with_seed(self.count(&graph.seed)?);
        self.with_handles(&graph.r#as, |driver, [first, member, target]| {
            let (size, table) = (table.length, driver.allocate(table, first, Coverage::Sample)?);
            for element in 0..size {
                let shape = random.choice(&shapes).ok_or(Invalid::new("a graph needs a type"))?;
                let node = driver.allocate(*shape, member, coverage(element.into()))?;
                driver.store(table, element, Some(node))?;
            }
            for element in 0..size {
                if let Some(node) = driver.load(table, element, member)? {
                    driver.wire(node, table, target, &mut random)?;
                }
            }
            let mut dropped = (0..size).skip(keep.try_into().unwrap_or(usize::MAX));
            dropped.try_for_each(|element| driver.store(table, element, None))?;
            Ok(table)
        })
    }

    pub(super) fn churn(&mut self, churn: &'a Churn) -> Result {
        let ((table, size), times) = (self.table(&churn.churn)?, self.count(&churn.times)?);
        let mut random = Rng::with_seed(self.count(&churn.seed)?);
        self.spend(times)?;
        let (member, target) = (self.handles.take(), self.handles.take());
        for nth in 0..times {
            let element = random.u32(..size);
            let Some(mut node) = self.load(table, element, member)? else { continue };
            if random.bool() {
                let shape = self.model.object(node.object).shape;
                node = self.allocate(shape, member, coverage(nth))?;
                self.store(table, element, Some(node))?;
            }
            self.wire(node, table, target, &mut random)?;
        }
        self.release(member)?;
        self.release(target)
    }

    /// Points each reference slot of `node` at a random element of `table`, or now and then at
    /// nothing.
    fn wire(&mut self, node: Root, table: Root, scratch: Handle, random: &mut Rng) -> Result {
        let size = self.model.object(table.object).shape.length;
        for slot in self.reference_slots(self.model.object(node.object).shape)? {
            // Random places in a table this large miss the processor's caches.
            self.spend_time(if size > 1 << 16 { 6 } else { 0 })?;
            let is_null = random.u8(..4) == 0;
            let target =
                if is_null { None } else { self.load(table, random.u32(..size), scratch)? };
            self.store(node, slot, target)?;
        }
        Ok(())
    }

    pub(super) fn fill(&mut self, fill: &'a Fill) -> Result {
        let (shape, (table, size)) = (self.shape(&fill.fill)?, self.table(&fill.into)?);
        let least = self.count(&fill.at_least)?;
        if least >= size.into() {
            Err(Invalid::new(format_args!("`{}` needs more than {least} elements", fill.into)))?;
        }
        // Small objects are asked for several at a time; each that is refused costs a collection.
        let batch = (1024 / (shape.length + 32)).max(1);
        let (mut held, mut exhausted) = (0, false);
        while !exhausted && held < size {
            let handles: Vec<_> =
                (0..batch.min(size - held)).map(|_| self.handles.take()).collect();
            let requests = handles.iter().map(|&into| self.allocation(shape, into));
            let requests: Vec<_> = requests.collect::<Result<_>>()?;
            let mut replies = self.ask_all(requests)?.into_iter();
            for handle in handles {
                // A rehearsal gets just what the case counts on.
                let assumed = if u64::from(held) < least { Reply::Done } else { Reply::Exhausted };
                match replies.next().unwrap_or(assumed) {
                    Reply::Done => {
                        let node = self.adopt(shape, handle, coverage(held.into()))?;
                        self.store(table, held, Some(node))?;
                        held += 1;
                    }
                    Reply::Exhausted => exhausted = true,
                    other => return Err(Halt::unfitting(&other)),
                }
                self.release(handle)?;
            }
        }
        let message = match exhausted {
            true if u64::from(held) >= least => return Ok(()),
            true => format!("the heap is exhausted after {held} objects, but should hold {least}"),
            false => format!("the heap holds {held} objects, and is still not exhausted"),
        };
        Err(Halt::failed(Fault::Expectation, message))
    }

    /// Builds something with scratch handles, and names the result.
    fn with_handles<const N: usize>(
        &mut self,
        name: &'a str,
        build: impl FnOnce(&mut Self, [Handle; N]) -> Result<Root>,
    ) -> Result {
        let handles = std::array::from_fn(|_| self.handles.take());
        let result = build(self, handles)?;
        let mut scratch = handles.into_iter().filter(|handle| *handle != result.handle);
        scratch.try_for_each(|handle| self.release(handle))?;
        self.bind(name, result)
    }

    /// A `ref` array with something in it, and its length.
    fn table(&self, name: &str) -> Result<(Root, u32)> {
        let root = self.root(name)?;
        let length = self.model.object(root.object).shape.length;
        if self.model.class_of(root.object).element != Some(Kind::Ref) || length == 0 {
            Err(Invalid::new(format_args!("`{name}` is not a `ref` array with elements")))?;
        }
        Ok((root, length))
    }

    fn reference_slots(&mut self, shape: Shape) -> Result<Vec<u32>> {
        let class = &self.script.classes[shape.class];
        let slots = if class.element == Some(Kind::Ref) { shape.length } else { class.slots(0) };
        self.spend(slots.into())?;
        Ok((0..slots).filter(|&slot| class.kind(slot) == Kind::Ref).collect())
    }

    /// The reference slot with this name or index, or else the first.
    fn link_slot(&mut self, shape: Shape, name: Option<&Name>) -> Result<u32> {
        let class = &self.script.classes[shape.class];
        name.map_or(Ok(()), |name| self.spend_on_text(name))?;
        let slot = match (name, class.element) {
            (None, _) => self.reference_slots(shape)?.first().copied(),
            (Some(name), None) => Some(self.member(shape, &Member::Field(name.clone()))?),
            (Some(index), Some(_)) => Some(self.member(shape, &Member::Element(index.parse()?))?),
        };
        let slot = slot.filter(|&slot| class.kind(slot) == Kind::Ref);
        Ok(slot.ok_or(Invalid::new("a list is linked through a reference slot"))?)
    }
}
