//! Steps, as they are written. The first key that is a verb says which step it is.

use heapspec_spec::{Gc, ReferenceKind};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    expect::Expect,
    words::{Count, Path, Size, Type},
};
use crate::yaml::Placed;

/// The name of a root, a weak reference, a field or an index.
pub(crate) type Name = Box<str>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[schemars(untagged)]
pub(crate) enum Step {
    /// Allocates an object.
    New {
        new: Type,
        r#as: Option<Name>,
        #[serde(default)]
        exhausted: bool,
        /// Checks every element of a long array, and not a sample.
        #[serde(default)]
        every_slot: bool,
    },
    /// Sets a slot to a root, a number or null.
    Set {
        set: Path,
        #[serde(deserialize_with = "Option::deserialize")]
        #[schemars(with = "serde_json::Value")]
        to: Option<Name>,
    },
    /// Roots the object in a reference slot.
    Get {
        get: Path,
        r#as: Name,
        /// Leaves the root as it is if the slot is null.
        #[serde(default)]
        if_set: bool,
    },
    /// Sets one reference slot to what another holds, through no root.
    Move {
        r#move: Path,
        to: Path,
    },
    /// Copies elements between arrays of references.
    Copy {
        copy: Path,
        to: Path,
        count: Count,
    },
    /// Moves a root to another name.
    Rename {
        rename: Name,
        r#as: Name,
    },
    /// Releases roots.
    Drop {
        drop: Vec<Name>,
    },
    /// Collects.
    Gc {
        gc: Gc,
    },
    /// Begins, advances or finishes a cycle.
    Cycle {
        cycle: Stage,
        times: Option<Count>,
    },
    /// Takes an identity hash, which must stay the same from then on.
    Hash {
        hash: Name,
    },
    /// Makes a weak reference.
    Weak {
        weak: Name,
        r#as: Name,
    },
    /// Roots the target of a weak reference, or stores it in a slot unless it is cleared.
    Upgrade {
        upgrade: Name,
        /// With this, `upgrade` names an array of weak slots.
        at: Option<Count>,
        r#as: Option<Name>,
        into: Option<Path>,
    },
    /// Allocates an array of weak slots, which `set` and `get` can name.
    NewWeakArray {
        new_weak_array: Count,
        r#as: Name,
    },
    /// Makes one of Java's reference objects. Its name is that of a weak reference.
    Refer {
        refer: Name,
        kind: ReferenceKind,
        r#as: Option<Name>,
    },
    /// Lets so many milliseconds pass.
    Wait {
        wait: Count,
    },
    /// Gives an object a finalizer.
    Finalize {
        finalize: Name,
        r#as: Option<Name>,
    },
    /// Takes the finalizers that are due.
    Run {
        run: Runnable,
        /// An array in which each object is resurrected, at the number of its finalizer.
        into: Option<Name>,
    },
    /// Allocates a table of ephemerons, and names its root.
    NewTable {
        new_table: Name,
    },
    /// Sets a key's value in a table, or with null removes the key.
    Associate {
        associate: Name,
        key: Name,
        #[serde(deserialize_with = "Option::deserialize")]
        #[schemars(with = "serde_json::Value")]
        to: Option<Name>,
    },
    /// Roots a key's value, or only checks whether it has one.
    Lookup {
        lookup: Name,
        key: Name,
        r#as: Option<Name>,
    },
    /// Notes where an object is, so that `moved` can count it.
    Address {
        address: Name,
    },
    /// Pins an object through a root.
    Pin {
        pin: Name,
    },
    /// Ends the pin of a root.
    Unpin {
        unpin: Name,
    },
    /// Allocates a class loader, and names its root.
    NewLoader {
        new_loader: Name,
    },
    /// Has a loader define a subclass, whose mirror has the members `static` and `loader`.
    Load {
        load: Name,
        by: Name,
        r#as: Option<Name>,
        metadata: Option<Size>,
        #[serde(default)]
        exhausted: bool,
    },
    /// Roots the mirror of a class that a loader has defined.
    Find {
        find: Name,
        r#in: Name,
        r#as: Name,
    },
    /// Allocates an instance of a loaded class.
    Instantiate {
        instantiate: Name,
        r#as: Name,
    },
    /// Roots the mirror of an instance's loaded class.
    ClassOf {
        class_of: Name,
        r#as: Name,
    },
    /// Roots an interned string.
    Intern {
        intern: Name,
        /// A number to append to the text.
        number: Option<Count>,
        r#as: Name,
    },
    /// Compares the keys that it names.
    Expect {
        expect: Expect,
    },
    Repeat(Box<Repeat>),
    Threads(Box<Threads>),
    List(Box<List>),
    Tree(Box<Tree>),
    Graph(Box<Graph>),
    Churn(Box<Churn>),
    Fill(Box<Fill>),
}

impl Step {
    /// The steps inside this one.
    pub(crate) fn inner(&self) -> &[Placed<Step>] {
        match self {
            Self::Repeat(repeat) => &repeat.steps,
            Self::Threads(threads) => &threads.steps,
            _ => &[],
        }
    }

    /// Whether it may stand inside `threads`.
    pub(crate) fn suits_a_thread(&self) -> bool {
        use Step::*;
        matches!(
            self,
            New { .. }
                | Set { .. }
                | Get { .. }
                | Move { .. }
                | Copy { .. }
                | Rename { .. }
                | Drop { .. }
                | Gc { gc: heapspec_spec::Gc::Young | heapspec_spec::Gc::Full }
                | Hash { .. }
                | Weak { .. }
                | Repeat(_)
                | List(_)
                | Tree(_)
                | Graph(_)
                | Churn(_)
        )
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Runnable {
    Finalizers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stage {
    Begin,
    Step,
    Marked,
    Sweeping,
    Finish,
}

/// Takes some steps several times.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Repeat {
    pub(crate) repeat: Count,
    pub(crate) index: Option<Name>,
    pub(crate) from: Option<Count>,
    pub(crate) by: Option<Count>,
    pub(crate) steps: Vec<Placed<Step>>,
}

/// Takes some steps on several mutator threads at once.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Threads {
    pub(crate) threads: u32,
    pub(crate) index: Option<Name>,
    #[serde(default)]
    pub(crate) parked: u32,
    #[serde(default)]
    pub(crate) polling: u32,
    pub(crate) steps: Vec<Placed<Step>>,
}

/// Builds a linked list.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct List {
    pub(crate) list: Type,
    pub(crate) length: Count,
    /// The field, or the element of an array, that refers to the next node.
    #[schemars(with = "Option<Count>")]
    pub(crate) via: Option<Name>,
    /// The one that refers to the node before.
    #[schemars(with = "Option<Count>")]
    pub(crate) back: Option<Name>,
    #[serde(default)]
    pub(crate) ring: bool,
    #[serde(default)]
    pub(crate) grow: End,
    pub(crate) r#as: Name,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum End {
    #[default]
    Head,
    Tail,
}

/// Builds a full tree.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tree {
    pub(crate) tree: Type,
    pub(crate) depth: Count,
    pub(crate) r#as: Name,
}

/// Builds an array of objects that refer to one another at random.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Graph {
    pub(crate) graph: Vec<Type>,
    pub(crate) size: Count,
    pub(crate) seed: Count,
    pub(crate) keep: Option<Count>,
    pub(crate) r#as: Name,
}

/// Replaces and rewires the elements of an array at random.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Churn {
    pub(crate) churn: Name,
    pub(crate) times: Count,
    pub(crate) seed: Count,
}

/// Allocates into an array until the heap is exhausted.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fill {
    pub(crate) fill: Type,
    pub(crate) into: Name,
    pub(crate) at_least: Count,
}
