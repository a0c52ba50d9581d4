//! Rebuilds the rule index when a chapter changes.

fn main() {
    println!("cargo::rerun-if-changed=chapters");
}
