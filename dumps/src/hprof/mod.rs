//! Heap dumps in the HPROF format, read as a stream. What is kept grows with the number of
//! classes, and not with that of objects.

mod census;
mod input;
mod limits;
mod link;
mod records;
mod symbols;

use std::io::Read;

use heapspec_spec::{Bytes, Kind};

use self::{census::Census, input::Input};
use crate::{Error, Lengths};

/// The class whose instances hold the frames of virtual threads.
pub const STACK_CHUNK: &str = "jdk.internal.vm.StackChunk";

const MAGIC: &[u8] = b"JAVA PROFILE ";

/// The classes of a heap, and how many objects each has.
#[derive(Debug)]
pub struct Dump {
    /// Every loaded class, array classes included, each after its superclass.
    pub classes: Vec<Class>,
    /// The arrays, class by class.
    pub arrays: Vec<Arrays>,
    /// The words of stack in each [`STACK_CHUNK`]. A word of its bitmap covers up to 64 of them, so
    /// the period is 64 times the 32 words of the largest alignment.
    pub stacks: Lengths<2048>,
    /// The `int` arrays that fill up G1's regions after humongous objects. They are not among
    /// `arrays`.
    pub fillers: Lengths,
}

/// A loaded class.
#[derive(Debug)]
pub struct Class {
    /// Its [name](crate::names). Classes of several loaders may have the same.
    pub name: String,
    /// The position of its superclass.
    pub superclass: Option<usize>,
    /// Whether the boot loader defined it.
    pub is_boot: bool,
    /// Its own instance fields: as declared from JDK 21 on, and the other way round before.
    pub fields: Vec<Field>,
    /// Its static fields.
    pub statics: Vec<Field>,
    /// How many instances it has. Those of `java.lang.Class` leave out the `classes` themselves.
    pub instances: u64,
    /// The least distance from an instance's address to that of the object after it. A dump states
    /// no sizes, but this is the instance's size wherever objects lie close and are dumped in order.
    pub spacing: Option<Bytes>,
}

/// A field that Java declares. Those that the JVM injects are not dumped.
#[derive(Debug)]
pub struct Field {
    /// Its name.
    pub name: String,
    /// Its type.
    pub kind: Kind,
}

/// The arrays of one class.
#[derive(Debug)]
pub struct Arrays {
    /// The class's [name](crate::names).
    pub name: String,
    /// What they hold.
    pub element: Kind,
    /// Their lengths.
    pub lengths: Lengths,
    /// Whether one is as long as a record allows. HotSpot cuts longer ones to that length.
    pub is_cut: bool,
}

/// What is wrong with the record that is being read.
type Fault = String;

pub(crate) fn starts(head: &[u8]) -> bool {
    head.starts_with(MAGIC)
}

impl Dump {
    pub(crate) fn read(input: &mut dyn Read) -> Result<Self, Error> {
        let (mut input, mut census) = (Input::new(input), Census::default());
        records::read(&mut input, &mut census).map_err(|cause| input.blame(cause))?;
        link::link(census, Bytes(input.id_size))
    }
}
