//! `--check`: what has changed since a snapshot.

use std::{cmp::Ordering, path::PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::{
    grid::{count, printable},
    settings,
    snapshot::{self, Layout, Layouts, Snapshot},
    survey::Survey,
};
use crate::output;

/// How many of a layout's changes the text names.
const SHOWN: usize = 4;

#[derive(Serialize)]
pub(super) struct Changes {
    /// Settings that only the snapshot has, or only this run.
    added_columns: Vec<String>,
    removed_columns: Vec<String>,
    changes: Vec<Change>,
    updated: bool,
    #[serde(skip)]
    file: PathBuf,
    #[serde(skip)]
    types: usize,
}

/// What became of one type in some settings.
#[derive(Serialize)]
struct Change {
    name: String,
    /// A heading, or none if the type as a whole has come or gone.
    columns: Option<String>,
    what: Vec<String>,
}

/// Compares the survey with the snapshot in `file`, which `update` then replaces.
pub(super) fn run(survey: &Survey, file: PathBuf, update: bool) -> Result<Changes> {
    let (new, shown) = (Snapshot::of(survey)?, file.display());
    ensure!(update || file.exists(), "there is no snapshot {shown}: add --update to write it");
    let unreadable = || format!("cannot read {shown}");
    let text =
        if file.exists() { snapshot::read(&file).with_context(unreadable)? } else { String::new() };
    let old = match Snapshot::parse(&text) {
        Err(_) if update && (text.trim().is_empty() || snapshot::is_snapshot(&text)) => None,
        old => Some(old.with_context(unreadable)?),
    };
    if update && old.as_ref() != Some(&new) {
        output::write_file(&file, new.to_text()?)?;
    }
    let old = old.as_ref().unwrap_or(&new);
    let only_in = |this: &Snapshot, other: &Snapshot| {
        this.columns.iter().filter(|it| !other.columns.contains(it)).cloned().collect()
    };
    Ok(Changes {
        added_columns: only_in(&new, old),
        removed_columns: only_in(old, &new),
        changes: changes(survey, old, &new),
        updated: update,
        types: new.types.len(),
        file,
    })
}

fn changes(survey: &Survey, old: &Snapshot, new: &Snapshot) -> Vec<Change> {
    let columns = survey.settings.iter().map(|setting| (setting, snapshot::column(setting)));
    let columns: Vec<_> = columns.filter(|(_, column)| old.columns.contains(column)).collect();
    let compare = |name: &String, old: &Layouts, new: &Layouts| {
        let all = columns
            .iter()
            .map(|(setting, column)| (*setting, differences(old.get(column), new.get(column))));
        let all: Vec<_> = all.filter(|(_, what)| !what.is_empty()).collect();
        let change = |(heading, what): (Vec<_>, &Vec<_>)| Change {
            name: name.clone(),
            columns: Some(heading.join(" ")),
            what: what.clone(),
        };
        settings::merge(&all).map(change).collect()
    };
    let whole = |name: &String, what: &str| Change {
        name: name.clone(),
        columns: None,
        what: vec![what.into()],
    };
    let changed = new.types.iter().flat_map(|(name, layouts)| match old.types.get(name) {
        Some(before) if before == layouts => Vec::new(),
        Some(before) => compare(name, before, layouts),
        None => vec![whole(name, "is new")],
    });
    let gone = old.types.keys().filter(|name| !new.types.contains_key(*name));
    changed.chain(gone.map(|name| whole(name, "is gone"))).collect()
}

fn differences(old: Option<&Layout>, new: Option<&Layout>) -> Vec<String> {
    let (old, new) = match (old, new) {
        (Some(old), Some(new)) => (old, new),
        (None, None) => return Vec::new(),
        (None, _) => return vec!["is new".into()],
        (_, None) => return vec!["is gone".into()],
    };
    let size = match new.size.cmp(&old.size) {
        Ordering::Greater => Some(format!("grew from {} to {} bytes", old.size, new.size)),
        Ordering::Less => Some(format!("shrank from {} to {} bytes", old.size, new.size)),
        Ordering::Equal => None,
    };
    let only_in = |this: &Layout, other: &Layout, verb: &str| {
        let fields = this.fields.iter().filter(|(field, _)| !other.fields.contains_key(*field));
        fields.map(|(field, offset)| format!("{verb} `{field}` at {offset}")).collect::<Vec<_>>()
    };
    let moved = new.fields.iter().filter_map(|(field, offset)| {
        let before = old.fields.get(field).filter(|before| *before != offset)?;
        Some(format!("moved `{field}` from {before} to {offset}"))
    });
    size.into_iter()
        .chain(only_in(new, old, "gained"))
        .chain(only_in(old, new, "lost"))
        .chain(moved)
        .collect()
}

impl Changes {
    pub(super) fn is_failure(&self) -> bool {
        !self.updated
            && (self.changes.len() + self.added_columns.len() + self.removed_columns.len()) > 0
    }

    pub(super) fn draw(&self) -> String {
        let mut lines = Vec::new();
        for (columns, owner) in
            [(&self.added_columns, "this run"), (&self.removed_columns, "the snapshot")]
        {
            lines.extend(
                (!columns.is_empty()).then(|| format!("only {owner} has {}", columns.join(", "))),
            );
        }
        for Change { name, columns, what } in &self.changes {
            let columns = columns.as_ref().map_or(String::new(), |it| format!(" on {it}"));
            let more = if what.len() > SHOWN {
                format!(", and {} more", what.len() - SHOWN)
            } else {
                String::new()
            };
            let what = what[..what.len().min(SHOWN)].join(", ");
            lines.push(format!("{}{columns} {what}{more}", printable(name)));
        }
        let (file, types) = (self.file.display(), count(self.types as u64));
        let changed = count(self.changes.chunk_by(|a, b| a.name == b.name).count() as u64);
        lines.push(if self.updated {
            format!("{file} is up to date (classes: {types})")
        } else if self.is_failure() {
            format!(
                "{file} is out of date (classes changed: {changed}); to accept this, add --update"
            )
        } else {
            format!("{file} matches (classes: {types})")
        });
        lines.iter().map(|line| format!("{}\n", heapspec_harness::printable(line))).collect()
    }
}
