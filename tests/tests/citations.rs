//! The spec and the suite cite each other, both ways.

use std::{
    collections::{BTreeSet, HashSet},
    fs,
    sync::LazyLock,
};

use heapspec_harness::{Case, Suite};
use heapspec_spec::{Profile, Rule};
use heapspec_tests::root;
use walkdir::WalkDir;

static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::embedded().unwrap());

fn written() -> impl Iterator<Item = &'static Case> {
    SUITE.cases().iter().filter(|case| !case.is_recorded())
}

#[track_caller]
fn assert_none(complaint: &str, offenders: impl IntoIterator<Item = String>) {
    let offenders: BTreeSet<_> = offenders.into_iter().collect();
    assert!(offenders.is_empty(), "{complaint}: {offenders:#?}");
}

fn chapter(rule: &Rule) -> &'static str {
    rule.id.split_once('.').unwrap().0
}

#[test]
fn rule_ids_are_unique() {
    let mut seen = HashSet::new();
    let repeated = Rule::all().iter().filter(|rule| !seen.insert(rule.id));
    assert_none("defined twice", repeated.map(|rule| rule.id.into()));
}

#[test]
fn a_rule_is_in_the_chapter_that_it_is_named_after_which_has_a_folder_of_cases() {
    let is_at_home = |rule: &&Rule| {
        let text = fs::read_to_string(root().join(format!("spec/chapters/{}.md", chapter(rule))));
        text.is_ok_and(|text| text.contains(rule.text))
            && root().join("cases").join(chapter(rule)).is_dir()
    };
    assert_none("misplaced", Rule::all().iter().filter(|r| !is_at_home(r)).map(|r| r.id.into()));
}

#[test]
fn each_written_case_cites_a_rule_that_holds_for_it_and_says_what_it_shows() {
    let citing = written().filter(|case| case.rules().chain(case.just_misses()).next().is_some());
    let citing: HashSet<_> = citing.map(Case::id).collect();
    let silent = written().filter(|case| !citing.contains(case.id()) || case.about().is_empty());
    assert_none("no citation, or no `about`", silent.map(|case| case.id().into()));
}

#[test]
fn each_rule_applies_in_a_case_on_each_of_its_profiles() {
    let applies = |rule: &Rule, profile: Option<Profile>| {
        let mut cases = written().filter(|case| profile.is_none() || case.profile() == profile);
        cases.any(|case| case.rules().any(|cited| cited.id == rule.id))
    };
    let uncited = Rule::all().iter().flat_map(|rule| {
        let profiles = rule.profiles.iter().copied().map(Some).chain([None]);
        profiles.filter(|&it| !applies(rule, it)).map(|it| format!("{} {it:?}", rule.id))
    });
    assert_none("no case has it in `rules`", uncited);
}

#[test]
fn a_rule_is_just_missed_by_a_case_unless_it_has_no_boundary() {
    let missed: HashSet<_> = written().flat_map(Case::just_misses).map(|rule| rule.id).collect();
    let wrong = Rule::all().iter().filter(|rule| rule.has_boundary != missed.contains(rule.id));
    assert_none("`just_misses` and `no boundary` disagree", wrong.map(|rule| rule.id.into()));
}

#[test]
fn there_are_at_least_120_written_portable_cases() {
    assert!(written().filter(|case| case.profile().is_none()).count() >= 120);
}

/// Each word between backticks or quotes in the files with this extension, with its file.
fn quoted(folders: &[&str], extension: &str) -> Vec<(String, String)> {
    let files = folders.iter().flat_map(|folder| WalkDir::new(root().join(folder)));
    let files =
        files.map(Result::unwrap).filter(|it| it.path().extension() == Some(extension.as_ref()));
    let words = files.flat_map(|file| {
        let text = fs::read_to_string(file.path()).unwrap();
        let is_word =
            |it: &&str| it.chars().all(|c| c.is_ascii_alphanumeric() || "-./".contains(c));
        let words = text.split(['`', '"']).filter(is_word);
        words.map(|word| (word.to_owned(), file.path().display().to_string())).collect::<Vec<_>>()
    });
    words.collect()
}

#[test]
fn the_rules_that_the_spec_the_manual_and_the_reference_cite_exist() {
    let chapters: HashSet<_> = Rule::all().iter().map(chapter).collect();
    let not_rules = ["md", "rs", "yaml", "txt", "max", "mode", "shift", "base", "start", "size"];
    let looks_like_a_rule = |word: &str| {
        word.split_once('.').is_some_and(|(first, rest)| {
            chapters.contains(first) && !rest.is_empty() && !not_rules.contains(&rest)
        })
    };
    let words = [quoted(&["spec", "docs", "README.md"], "md"), quoted(&["reference/src"], "rs")];
    let stale = words
        .concat()
        .into_iter()
        .filter(|(it, _)| looks_like_a_rule(it) && Rule::find(it).is_none());
    assert_none("no such rule", stale.map(|(word, file)| format!("{word} in {file}")));
}

#[test]
fn the_cases_that_the_spec_and_the_manual_cite_exist() {
    let folders: HashSet<_> =
        SUITE.cases().iter().filter_map(|it| it.id().split('/').next()).collect();
    let looks_like_a_case = |word: &str| {
        word.matches('/').count() >= 2 && folders.contains(word.split('/').next().unwrap())
    };
    let exists = |id: &str| {
        SUITE.cases().iter().any(|it| format!("{}/", it.id()).starts_with(&format!("{id}/")))
    };
    let words = quoted(&["spec", "docs", "README.md"], "md").into_iter();
    let stale = words.filter(|(word, _)| looks_like_a_case(word) && !exists(word));
    assert_none("no such case", stale.map(|(word, file)| format!("{word} in {file}")));
}

/// Stored known-failure lists and users' cases name these, so none may ever go. A new one is added
/// by accepting the snapshot; a line that the snapshot loses is a broken promise.
#[test]
fn ids_are_permanent() {
    let rules = Rule::all().iter().map(|rule| rule.id).collect::<BTreeSet<_>>();
    let cases = SUITE.cases().iter().map(Case::id).collect::<BTreeSet<_>>();
    insta::assert_snapshot!(rules.into_iter().chain(cases).collect::<Vec<_>>().join("\n"));
}
