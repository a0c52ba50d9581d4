//! Random start-ups: flag sets and class hierarchies, as cases whose expectations are blank.

mod classes;
mod flags;
mod placement;

use fastrand::Rng;
use heapspec_spec::Profile;
use serde_json::{Value, json};

pub(super) use self::classes::case as classes;
use super::pick;

/// A case that expects all that a heap shows as it starts.
pub(super) fn flags(rng: &mut Rng, profile: Profile) -> Value {
    let generate = if rng.u8(..4) == 0 { placement::generate } else { flags::generate };
    let (mut flags, host) = generate(rng, profile);
    // The shrinker keeps the first flag, and any of these may go.
    flags.insert(0, String::new());
    let space = json!({ "capacity": null, "max": null });
    json!({
        "host": { "memory": host.memory, "cpus": host.cpus, "occupied": host.occupied },
        "flags": flags,
        "steps": [{ "expect": {
            "collector": null,
            "heap": { "initial": null, "max": null },
            "young": { "max": null },
            "eden": space,
            "from": space,
            "old": space,
            "region_size": null,
            "reservation": { "start": null, "size": null, "prefix": null },
            "oops": { "mode": null, "shift": null, "base": null },
        } }],
    })
}

/// Whether `profile` is in a span such as `jdk8+`.
fn holds_for(span: &str, profile: Profile) -> bool {
    Profile::span(span).expect("the generators' spans are well formed").contains(&profile)
}
