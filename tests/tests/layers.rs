//! The layers of the reference and of the harness: no module uses one that uses it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use heapspec_tests::root;
use walkdir::WalkDir;

type Uses = BTreeMap<String, BTreeSet<String>>;

/// The paths in `use` trees that follow `crate::`, with their braces multiplied out.
fn paths(code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for tree in code.split("crate::").skip(1) {
        let (mut outer, mut path) = (Vec::new(), String::new());
        for c in tree.chars().filter(|c| !c.is_whitespace()) {
            match c {
                '{' if path.is_empty() || path.ends_with("::") => outer.push(path.clone()),
                ',' | '}' if !outer.is_empty() => {
                    paths.push(path);
                    path = if c == ',' { outer.last().cloned() } else { outer.pop() }.unwrap();
                }
                ':' | '_' | 'a'..='z' | 'A'..='Z' | '0'..='9' => path.push(c),
                _ => break,
            }
        }
        paths.push(path);
    }
    paths
}

/// For each module directly in a folder, whose own path is `prefix`, the names that it uses there.
fn uses(folder: &str, prefix: &str) -> Uses {
    let (folder, mut uses) = (root().join(folder), Uses::new());
    for file in WalkDir::new(&folder).into_iter().map(|it| it.unwrap().into_path()) {
        let Ok(text) = fs::read_to_string(&file) else { continue };
        let code: String = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        let module = file.strip_prefix(&folder).unwrap().iter().next().unwrap().to_str().unwrap();
        let module = module.trim_end_matches(".rs").to_owned();
        let name = |path: String| Some(path.strip_prefix(prefix)?.split("::").next()?.to_owned());
        let used = paths(&code).into_iter().filter_map(name);
        let used: Vec<_> = used.filter(|name| !name.is_empty() && *name != module).collect();
        uses.entry(module).or_default().extend(used);
    }
    uses
}

/// What is left once each module that uses none of the others is taken away, again and again.
fn entangled(mut uses: Uses) -> Uses {
    let is_leaf = |used: &BTreeSet<_>, uses: &Uses| used.iter().all(|it| !uses.contains_key(it));
    while let Some(leaf) = uses.keys().find(|&module| is_leaf(&uses[module], &uses)).cloned() {
        uses.remove(&leaf);
    }
    uses
}

#[test]
fn a_cycle_is_found() {
    assert_eq!(paths("use crate::{a::{B, c::D}, e};")[..2], ["a::B", "a::c::D"]);
    let uses =
        [("a", "b"), ("b", "a"), ("c", "d")].map(|(it, used)| (it.into(), [used.into()].into()));
    assert_eq!(Vec::from_iter(entangled(uses.into()).into_keys()), ["a", "b"]);
}

#[test]
fn the_reference_has_no_cycle() {
    for (folder, prefix) in [("reference/src", ""), ("reference/src/startup", "startup::")] {
        let uses = uses(folder, prefix);
        // A name that the crate's root exports would hide the module that it is from.
        let hidden: Vec<_> = uses.values().flatten().filter(|it| !uses.contains_key(*it)).collect();
        assert!(hidden.is_empty(), "{folder} uses {hidden:?}, and not by the path of a module");
        assert_eq!(entangled(uses), Uses::new(), "{folder}");
    }
}

#[test]
fn reading_a_case_needs_no_driver() {
    let uses = uses("harness/src", "");
    assert!(uses["drive"].contains("case") && !uses["case"].contains("drive"));
}
