//! From a file's documents to cases that are known to make sense.

use std::sync::Arc;

use heapspec_spec::Profile;

use super::{
    Case, Script, classes::Classes, document::Document, expand, needs::Needs, words::Span,
};
use crate::{
    LoadError, drive,
    yaml::{Budget, Invalid, Node, Source, Value},
};

/// One row of a document, with every abbreviation spelt out.
pub(super) struct Expanded {
    pub(super) row: Option<String>,
    /// The one profile that it is for, if the document has values per profile.
    pub(super) profile: Option<Profile>,
    pub(super) node: Node,
}

/// The cases in a file, whose ids begin with `prefix`.
pub(crate) fn cases(source: Source, prefix: &str) -> Result<Vec<Case>, LoadError> {
    let source = Arc::new(source);
    let mut cases = Vec::new();
    source.each_document(|document, budget| {
        let mark = document.mark;
        let add = |expanded| compile(expanded, prefix, &source).map(|more| cases.extend(more));
        each_expansion(document, budget, add).map_err(|invalid| source.error(invalid.at(mark)))
    })?;
    if cases.is_empty() {
        return Err(LoadError::of_file(&source.file, "the file has no case in it"));
    }
    Ok(cases)
}

pub(super) fn each_expansion(
    mut document: Node,
    budget: &mut Budget,
    mut take: impl FnMut(Expanded) -> Result<(), Invalid>,
) -> Result<(), Invalid> {
    let Value::Map(_) = document.value else {
        return Err(Invalid::new("a case is a map, with keys such as `name` and `steps`"));
    };
    let table = document.remove("rows").map(|(_, table)| table);
    let rows: Vec<_> = match &table {
        None if !expand::varies(&document) => {
            expand::unabbreviate(&mut document, budget)?;
            return take(Expanded { row: None, profile: None, node: document });
        }
        None => vec![(None, document.with(Value::Blank))],
        Some(table) if table.entries().is_empty() => {
            return Err(table.mark.invalid("`rows` is a map from names to rows"));
        }
        Some(table) => {
            table.entries().iter().map(|(k, row)| (Some(k.text()), row.clone())).collect()
        }
    };
    for (name, row) in rows {
        let varies = expand::varies(&document) || expand::varies(&row);
        let every = Profile::ALL.iter().copied().map(Some);
        for profile in if varies { every.collect() } else { vec![None] } {
            let mut chosen = |node: &Node| -> Result<Node, Invalid> {
                let copy = budget.copy(node)?;
                let Some(profile) = profile else { return Ok(copy) };
                Ok(expand::for_profile(copy, profile)?.unwrap_or(node.with(Value::Blank)))
            };
            let mut node = chosen(&document)?;
            expand::apply_row(&mut node, chosen(&row)?)?;
            expand::unabbreviate(&mut node, budget)?;
            if profile.is_none_or(|it| profiles(&node).map_or(true, |all| all.contains(&it))) {
                take(Expanded { row: name.map(str::to_owned), profile, node })?;
            }
        }
    }
    Ok(())
}

fn profiles(case: &Node) -> Result<Vec<Profile>, Invalid> {
    let Some(node) = case.get("profiles") else { return Ok(Profile::ALL.to_vec()) };
    let spans: Vec<Span> = node.read()?;
    if spans.is_empty() {
        return Err(node.mark.invalid("`profiles` names no profile"));
    }
    Ok(Profile::ALL.iter().copied().filter(|it| spans.iter().any(|s| s.0.contains(it))).collect())
}

fn compile(expanded: Expanded, prefix: &str, source: &Arc<Source>) -> Result<Vec<Case>, Invalid> {
    let Expanded { row, profile, node } = expanded;
    let document: Document = node.read()?;
    let needs = Needs::of(&document, profile.is_some());
    let profiles = match (profile, &document.limit) {
        _ if needs.are_portable() => vec![None],
        (_, Some(limit)) => {
            return Err(limit.0.invalid("`limit` is for portable cases: this one takes -Xmx"));
        }
        (Some(_), None) => vec![profile],
        (None, None) => profiles(&node)?.into_iter().map(Some).collect(),
    };
    let refused = document.refused.unwrap_or(false);
    let parts = [prefix, &document.name, row.as_deref().unwrap_or_default()];
    let mut script = Script {
        id: parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/"),
        row,
        setup: document.setup(needs.are_portable()),
        about: document.about.unwrap_or_default(),
        rules: document.rules.iter().map(|cited| cited.0).collect(),
        just_misses: document.just_misses.iter().map(|cited| cited.0).collect(),
        needs,
        resident: document.resident.map(|size| size.0),
        refused,
        classes: Classes::new(&document.classes)?,
        steps: document.steps,
        allocations: 0,
        source: Arc::clone(source),
        mark: node.mark,
    };
    script.allocations = drive::rehearse(&script)?;
    let script = Arc::new(script);
    Ok(profiles.into_iter().map(|profile| Case { script: Arc::clone(&script), profile }).collect())
}
