//! Whether the objects that a JVM starts with could change a trace. No spec can say what they are, so
//! the case is run again after stand-ins of about the sizes that real JVMs have.

use serde::Serialize;
use serde_json::json;

use super::{
    draft::Draft,
    trace::{Trace, Tracer},
};

/// What came of running a case after stand-ins for a JVM's own objects.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OwnObjects {
    /// The first thing that they changed, other than sizes, if they changed any.
    pub change: Option<String>,
}

pub(super) fn try_out(tracer: &Tracer, draft: &Draft, plain: &Trace) -> OwnObjects {
    let garbage = |count: u32| json!({"repeat": count, "steps": [{"new": "byte[496]"}]});
    let alive = json!({"list": "ref[124]", "length": 1000, "as": "own_objects_of_the_jvm"});
    // A JVM that shares class data may load its objects straight into old.
    let mut sharing = draft.clone();
    sharing.keys().insert("resident".into(), "1200k".into());
    let stand_ins = [
        ("1000 KiB of them in eden, half alive", draft.clone(), vec![alive, garbage(1000)]),
        ("1200 KiB of them in old", sharing, vec![garbage(640)]),
    ];
    let run = |(objects, draft, prelude): (_, _, Vec<_>)| {
        Some((objects, tracer.run(draft, &prelude).ok()?.0))
    };
    let trials: Vec<_> = stand_ins.into_iter().filter_map(run).collect();
    let change = [in_ending, in_collections, in_rules].into_iter().find_map(|difference| {
        let tell = |(objects, other): &(&str, _)| {
            Some(format!("with {objects}, {}", difference(plain, other)?))
        };
        trials.iter().find_map(tell)
    });
    OwnObjects { change }
}

fn in_ending(plain: &Trace, other: &Trace) -> Option<String> {
    match (&plain.stopped, &other.stopped) {
        (None, Some(why)) => Some(format!("the case stops early: {why}")),
        (Some(_), None) => Some("the case runs to its end".into()),
        _ => None,
    }
}

fn in_collections(plain: &Trace, other: &Trace) -> Option<String> {
    let at = |trace: &Trace, index: usize| {
        trace.collections.get(index).map(|it| (it.collection.kind, it.step))
    };
    let count = plain.collections.len().max(other.collections.len());
    let index = (0..count).find(|&index| at(plain, index) != at(other, index))?;
    Some(match at(other, index) {
        Some((kind, step)) => format!("collection {} is a {kind} one in step {step}", index + 1),
        None => format!("there is no collection {}", index + 1),
    })
}

fn in_rules(plain: &Trace, other: &Trace) -> Option<String> {
    plain.collections.iter().zip(&other.collections).zip(1..).find_map(
        |((plain, other), number)| {
            let (plain, other) = (&plain.collection.rules, &other.collection.rules);
            let rule =
                other.iter().chain(plain).find(|it| plain.contains(it) != other.contains(it))?;
            let applies = if other.contains(rule) { "applies" } else { "does not apply" };
            Some(format!("{rule} {applies} in collection {number}"))
        },
    )
}
