//! The links between the pages of the manual and the spec.

use std::{fs, path::Path};

use heapspec_tests::root;
use walkdir::WalkDir;

/// Whether a page has a heading that this anchor leads to.
fn has_anchor(page: &Path, anchor: &str) -> bool {
    let text = fs::read_to_string(page).unwrap_or_default().to_lowercase();
    let is_kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
    let mut headings = text.lines().filter(|line| line.starts_with('#'));
    headings
        .any(|it| String::from_iter(it.chars().filter(is_kept)).trim().replace(' ', "-") == anchor)
}

#[test]
fn every_link_leads_somewhere() {
    let places = ["README.md", "CONTRIBUTING.md", "docs", "spec/chapters"];
    let files = places.iter().flat_map(|it| WalkDir::new(root().join(it))).map(Result::unwrap);
    let (mut links, mut broken) = (0, Vec::new());
    for page in files.map(|it| it.into_path()).filter(|it| it.extension() == Some("md".as_ref())) {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            let (path, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            links += 1;
            if !file.exists() || !anchor.is_empty() && !has_anchor(&file, anchor) {
                broken.push(format!("{}: {target}", page.display()));
            }
        }
    }
    assert!(links > 100 && broken.is_empty(), "of {links} links, these are broken: {broken:#?}");
}
