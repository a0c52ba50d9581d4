//! From a file's documents to cases that are known to make sense.

use std::sync::{Arc, OnceLock};

use super::{
    Case, Script,
    classes::Classes,
    document::Document,
    expand::{Expanded, Table},
    needs::Needs,
    origin::Origin,
    profiles,
    warnings::Warnings,
};
use crate::{
    LoadError,
    yaml::{Budget, Invalid, Node, Reader, Source},
};

// What is kept beside the values that are written, in the budget's terms.
const CASE_COST: usize = 32;
const FLAG_COST: usize = 3;
const WARNING_COST: usize = 8;

/// What a case file has in it.
pub(crate) struct Contents {
    pub(crate) cases: Vec<Case>,
    pub(crate) warnings: Vec<LoadError>,
}

/// Checks that a script makes sense.
pub(crate) type Rehearse<'a> = &'a dyn Fn(&Script, &Budget, &mut Warnings) -> Result<(), Invalid>;

/// Reads a file whose cases' ids begin with `prefix`.
pub(crate) fn file(
    source: Source,
    prefix: &str,
    budget: &mut Budget,
    rehearse: Rehearse,
) -> Result<Contents, LoadError> {
    let source = Arc::new(source);
    let file = File { source: &source, prefix, rehearse };
    let (mut cases, mut warnings) = (Vec::new(), Warnings::default());
    budget.next_file();
    budget.spend(source.text.len() / 64).map_err(|invalid| source.error(invalid))?;

    let mut reader = Reader::new(&source)?;
    while let Some((document, extent)) = reader.next_document(budget)? {
        let (mark, origin) = (document.mark, Arc::new(Origin::new(extent)));
        let read = Table::new(document).and_then(|table| {
            table.each_case(budget, &mut warnings, |expanded, budget, warnings| {
                cases.extend(file.compile(expanded, &origin, budget, warnings)?);
                Ok(())
            })
        });
        read.map_err(|invalid| source.error(invalid.at(mark)))?;
    }
    if cases.is_empty() {
        return Err(LoadError::of_file(&source.file, "the file has no case in it"));
    }
    let warnings = warnings.in_file(&source);
    budget.spend(WARNING_COST * warnings.len()).map_err(|invalid| source.error(invalid))?;
    Ok(Contents { cases, warnings })
}

struct File<'a> {
    source: &'a Arc<Source>,
    prefix: &'a str,
    rehearse: Rehearse<'a>,
}

impl File<'_> {
    /// A case for each profile of one expansion.
    fn compile(
        &self,
        Expanded { row, profile, node, former_name, .. }: Expanded,
        origin: &Arc<Origin>,
        budget: &mut Budget,
        warnings: &mut Warnings,
    ) -> Result<Vec<Case>, Invalid> {
        let flags = node.get("flags").map(Node::items).unwrap_or_default();
        let words: usize = flags.iter().map(|text| text.text().split_whitespace().count()).sum();
        budget.spend(CASE_COST + FLAG_COST * words)?;

        let document: Document = node.read()?;
        let needs = Needs::of(&document, profile.is_some());
        let profiles = match (profile, &document.limit) {
            _ if needs.are_portable() => vec![None],
            (_, Some(limit)) => {
                return Err(limit.0.invalid("`limit` is for portable cases: this one takes -Xmx"));
            }
            (Some(_), None) => vec![profile],
            (None, None) => profiles::of_case(&node)?.into_iter().map(Some).collect(),
        };
        let (position, row) = row.unzip();
        let id = self.id(&document.name, row.as_ref().map(Node::text));
        let former_id = self.id(&former_name, row.as_ref().map(Node::former_text).as_deref());
        let former_id = (former_id != id).then(|| Arc::<str>::from(former_id));
        budget.spend(2 * (Budget::cost(&id) - 1))?;

        let script = Script {
            id,
            row: row.map(|name| name.text().to_owned()),
            setup: document.setup(needs.are_portable()),
            about: document.about.unwrap_or_default(),
            rules: document.rules.iter().map(|cited| cited.0).collect(),
            just_misses: document.just_misses.iter().map(|cited| cited.0).collect(),
            needs,
            resident: document.resident.map(|size| size.0),
            refused: document.refused.unwrap_or(false),
            classes: Classes::new(&document.classes, budget)?,
            steps: document.steps,
            allocations: OnceLock::new(),
            source: Arc::clone(self.source),
            mark: node.mark,
            origin: (Arc::clone(origin), position),
        };
        drop((node, document.classes));
        (self.rehearse)(&script, budget, warnings)?;
        let script = Arc::new(script);
        let case =
            |profile| Case { script: Arc::clone(&script), profile, former_id: former_id.clone() };
        Ok(profiles.into_iter().map(case).collect())
    }

    fn id(&self, name: &str, row: Option<&str>) -> String {
        let parts = [self.prefix, name, row.unwrap_or_default()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/")
    }
}
