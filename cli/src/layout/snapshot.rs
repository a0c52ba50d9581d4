//! The file of `--check`: each type's size and offsets, as JSON with a field a line.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use heapspec_spec::{Bytes, Profile};
use indexmap::IndexMap;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    settings::{self, Setting},
    shape::{Content, Shape},
    survey::{Row, Survey},
};

const VERSION: u32 = 1;
/// The first key of every snapshot.
const MARK: &str = "\"heapspec_layouts\"";
const LARGEST_FILE: Bytes = Bytes::mib(64);
/// The most that the types may weigh by [`Survey::text_size`], which counts every setting apart.
const LARGEST_SURVEY: Bytes = Bytes::gib(1);

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Snapshot {
    #[serde(rename = "heapspec_layouts")]
    version: u32,
    /// The heading of every setting.
    pub(super) columns: Vec<String>,
    pub(super) types: IndexMap<String, Layouts>,
}

/// A type's layouts by heading: a span of profiles, and any flags of `--versus`.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Layouts(IndexMap<String, Layout>);

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Layout {
    pub(super) size: u64,
    /// Offsets, by name and type.
    pub(super) fields: IndexMap<String, u64>,
}

impl Snapshot {
    pub(super) fn of(survey: &Survey) -> Result<Self> {
        let size: Bytes = survey.rows.iter().map(|row| survey.text_size(row)).sum();
        ensure!(
            size <= LARGEST_SURVEY,
            "there are too many fields for one snapshot: check fewer classes"
        );
        let entry = |row: &Row| (row.name.clone(), Layouts::of(&survey.shapes(row)));
        let mut types = IndexMap::new();
        for (name, layouts) in survey.rows.par_iter().map(entry).collect::<Vec<_>>() {
            let is_new = types.get(&name).is_none_or(|other| *other == layouts);
            ensure!(is_new, "a snapshot cannot hold two classes named `{name}`");
            types.insert(name, layouts);
        }
        types.sort_unstable_keys();
        Ok(Self { version: VERSION, columns: survey.settings.iter().map(column).collect(), types })
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        ensure!(is_snapshot(text), "it is not a snapshot of layouts");
        let snapshot: Self = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
        ensure!(
            snapshot.version == VERSION,
            "it is of version {}: upgrade heapspec",
            snapshot.version
        );
        Ok(snapshot)
    }

    pub(super) fn to_text(&self) -> Result<String> {
        let text = serde_json::to_string_pretty(self)? + "\n";
        ensure!(text.len() as u64 <= LARGEST_FILE.0, "the snapshot would exceed {LARGEST_FILE}");
        Ok(text)
    }
}

/// The text of a snapshot's file.
pub(super) fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE.0 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST_FILE.0, "it is larger than {LARGEST_FILE}");
    String::from_utf8(bytes).ok().context("it is not a snapshot of layouts")
}

/// Whether a text is meant as a snapshot, though a merge may have spoilt it.
pub(super) fn is_snapshot(text: &str) -> bool {
    text.lines().take(5).any(|line| line.contains(MARK))
}

/// A setting as a snapshot names it.
pub(super) fn column(setting: &Setting) -> String {
    settings::heading(setting, setting).join(" ")
}

impl Layouts {
    fn of(shapes: &[(&Setting, Shape)]) -> Self {
        let runs =
            settings::merge(shapes).map(|(heading, shape)| (heading.join(" "), Layout::of(shape)));
        Self(runs.collect())
    }

    /// The layout in a [`column`].
    pub(super) fn get(&self, column: &str) -> Option<&Layout> {
        let (profile, flags) = column.split_once(' ').unwrap_or((column, ""));
        let covers = |heading: &str| {
            let (span, added) = heading.split_once(' ').unwrap_or((heading, ""));
            let span = Profile::span(span).unwrap_or_default();
            added == flags && profile.parse().is_ok_and(|it| span.contains(&it))
        };
        self.0.iter().find(|(heading, _)| covers(heading)).map(|(_, layout)| layout)
    }
}

impl Layout {
    fn of(shape: &Shape) -> Self {
        let mut fields = IndexMap::new();
        for part in &shape.parts {
            if let Content::Field(_) | Content::Injected(_) | Content::Elements { .. } =
                part.content
            {
                let mut name = part.content.to_string();
                // Obfuscators give one name to several fields.
                if fields.contains_key(&name) {
                    name += &format!(" #{}", fields.len() + 1);
                }
                fields.insert(name, part.offset.0);
            }
        }
        Self { size: shape.size.0, fields }
    }
}
