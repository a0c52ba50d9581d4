//! What a heap says of itself is read whether its adapter is older or newer than the harness.

use heapspec_spec::{Description, Level, Profile, Trait};
use serde_json::{from_value, json, to_value};

#[test]
fn a_description_with_no_version_is_the_same_message_as_ever() {
    let message =
        json!({"protocol": 1, "name": "toy", "levels": ["graph"], "traits": [], "profiles": []});
    let description = Description::new("toy", [Level::Graph]);
    assert_eq!(to_value(&description).unwrap(), message);
    assert_eq!(from_value::<Description>(message).unwrap(), description);
}

#[test]
fn claims_from_a_later_spec_are_set_aside_by_name() {
    let description: Description = from_value(json!({
        "protocol": 1,
        "name": "toy",
        "levels": ["graph", "teleporting"],
        "traits": ["hash", "psychic"],
        "profiles": ["jdk99"],
    }))
    .unwrap();
    let mut expected = Description::new("toy", [Level::Graph]).with_traits([Trait::Hash]);
    expected.unknown =
        ["level teleporting", "trait psychic", "profile jdk99"].map(String::from).into();
    assert_eq!(description, expected);
    assert_eq!(from_value::<Description>(to_value(&description).unwrap()).unwrap(), expected);
}

#[test]
fn only_a_jvm_of_another_update_differs_from_the_pinned_one() {
    let mut jvm = Description::new("hotspot", []).with_version("17.0.3");
    assert_eq!(jvm.differs_from_pinned(), None);
    jvm.pinned_version = Some(Profile::Jdk17.pinned_version().into());
    assert_eq!(jvm.differs_from_pinned(), Some("17.0.18"));
    assert_eq!(jvm.with_version("17.0.18").differs_from_pinned(), None);
}

#[test]
fn the_spec_names_each_pinned_version() {
    let versions: Vec<_> = Profile::ALL.iter().map(|profile| profile.pinned_version()).collect();
    let row = format!("| Pinned update | {} |", versions.join(" | "));
    assert!(include_str!("../../../spec/chapters/README.md").contains(&row), "no {row}");
}
