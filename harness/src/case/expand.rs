//! From one document to the cases that it stands for: one for each row and, if it has values per
//! profile, for each profile.

use std::collections::{BTreeMap, HashMap};

use heapspec_spec::Profile;

use super::{
    profiles::{self, PerProfile},
    warnings::Warnings,
    with::With,
};
use crate::yaml::{Budget, Entry, Invalid, Mark, Node, Value};

/// The keys to which a row adds, where it replaces the others.
const ADDED: [&str; 3] = ["flags", "rules", "just_misses"];

/// A document, as a case and its rows.
#[derive(Debug)]
pub(super) struct Table {
    case: Node,
    rows: Option<Node>,
}

/// One row of a document, with every abbreviation spelt out.
pub(super) struct Expanded {
    /// The row's position, and its name.
    pub(super) row: Option<(usize, Node)>,
    /// The one profile that it is for, if it has values per profile.
    pub(super) profile: Option<Profile>,
    pub(super) node: Node,
    /// Its `name` as release 0.1.0 read it.
    pub(super) former_name: String,
    /// The keys that may be to no effect, each with whether it had one here.
    uses: Vec<(Optional, Node, bool)>,
}

/// A kind of key that may be to no effect.
#[derive(Clone, Copy)]
enum Optional {
    WithName,
    Profile,
}

impl Table {
    pub(super) fn new(mut case: Node) -> Result<Self, Invalid> {
        let Value::Map(_) = case.value else {
            return Err(Invalid::new("a case is a map, with keys such as `name` and `steps`"));
        };
        match case.remove("rows").map(|(_, rows)| rows) {
            Some(rows) if rows.entries().is_empty() => {
                Err(rows.mark.invalid("`rows` is a map from names to rows"))
            }
            rows => Ok(Self { case, rows }),
        }
    }

    /// Calls `take` with each case, and warns of the keys that none of them used.
    pub(super) fn each_case(
        self,
        budget: &mut Budget,
        warnings: &mut Warnings,
        mut take: impl FnMut(Expanded, &mut Budget, &mut Warnings) -> Result<(), Invalid>,
    ) -> Result<(), Invalid> {
        let mut uses = BTreeMap::<Mark, (Optional, Node, bool)>::new();
        let mut take = |mut case: Expanded, budget: &mut Budget| {
            for (kind, key, used) in std::mem::take(&mut case.uses) {
                uses.entry(key.mark).or_insert((kind, key, false)).2 |= used;
            }
            take(case, budget, warnings)
        };
        match self.rows.as_ref().map(|rows| rows.entries().len()) {
            Some(rows) => {
                (0..rows).try_for_each(|row| self.each_profile(Some(row), budget, &mut take))?
            }
            None if self.varies(None) => self.each_profile(None, budget, &mut take)?,
            // The tree becomes the one case: it is paid for already, and need not outlast it.
            None => {
                let case = self.expand(None, None, budget)?;
                drop(self);
                take(case, budget)?;
            }
        }
        for (mark, (kind, key, _)) in uses.into_iter().filter(|(_, (.., used))| !used) {
            warnings.add(mark, || match kind {
                Optional::WithName => format!("nothing uses `${}`", key.text()),
                Optional::Profile => {
                    format!("this value is for {}, which is no profile of the case", key.text())
                }
            });
        }
        Ok(())
    }

    fn each_profile(
        &self,
        row: Option<usize>,
        budget: &mut Budget,
        take: &mut impl FnMut(Expanded, &mut Budget) -> Result<(), Invalid>,
    ) -> Result<(), Invalid> {
        let every = Profile::ALL.iter().copied().map(Some);
        for profile in if self.varies(row) { every.collect() } else { vec![None] } {
            budget.copy(&self.case)?;
            budget.copy(&self.row(row))?;
            let case = self.expand(row, profile, budget)?;
            let lacks = |it| profiles::of_case(&case.node).is_ok_and(|all| !all.contains(&it));
            if !profile.is_some_and(lacks) {
                take(case, budget)?;
            }
        }
        Ok(())
    }

    fn varies(&self, row: Option<usize>) -> bool {
        PerProfile::new(&self.case, &self.row(row)).varies()
    }

    fn row(&self, position: Option<usize>) -> Node {
        self.entry(position).map_or(self.case.with(Value::Blank), |(_, row)| row.clone())
    }

    fn entry(&self, position: Option<usize>) -> Option<&Entry> {
        self.rows.as_ref()?.entries().get(position?)
    }

    /// The case of one row and one profile.
    pub(super) fn expand(
        &self,
        position: Option<usize>,
        profile: Option<Profile>,
        budget: &mut Budget,
    ) -> Result<Expanded, Invalid> {
        let (written_row, mut choices) = (self.row(position), Vec::new());
        let per_profile = PerProfile::new(&self.case, &written_row);
        let mut chosen = |tree: &Node| -> Result<Node, Invalid> {
            let Some(profile) = profile else { return Ok(tree.clone()) };
            let chosen = per_profile.choose("", tree, profile, &mut choices)?;
            Ok(chosen.unwrap_or(tree.with(Value::Blank)))
        };
        let (case, row) = (chosen(&self.case)?, chosen(&written_row)?);
        let mut node = with_row(&case, &row)?;

        let values = node.remove("with");
        let mut with = values.as_ref().map_or(Ok(With::default()), |(_, it)| With::new(it))?;
        let former_name = node.get("name").map(|name| with.former_text(name, budget));
        let former_name = former_name.transpose()?.unwrap_or_default();
        let node = with_expect_as_step(with.fill(&node, budget)?);

        // A list or a map in a case's own `with` may be there for the sake of its anchor.
        let names = |tree: &Node| tree.get("with").map(Node::entries).unwrap_or_default().to_vec();
        let own = names(&case).into_iter().filter(|(_, it)| matches!(it.value, Value::Text { .. }));
        let names = own.chain(names(&row)).map(|(name, _)| {
            let used = with.has_used(name.text());
            (Optional::WithName, name, used)
        });
        let choices = choices.into_iter().map(|(span, taken)| (Optional::Profile, span, taken));
        let uses = names.chain(choices).collect();
        let row = position.zip(self.entry(position).map(|(name, _)| name.clone()));
        Ok(Expanded { row, profile, node, former_name, uses })
    }
}

/// Lays a row over its case.
fn with_row(case: &Node, row: &Node) -> Result<Node, Invalid> {
    let (Value::Map(_) | Value::Blank) = row.value else {
        return Err(row.mark.invalid("a row is a map of a case's keys"));
    };
    let mut keys = row.entries().iter().map(|(key, _)| key);
    if let Some(key) = keys.find(|key| matches!(key.text(), "name" | "rows")) {
        return Err(key.mark.invalid(format_args!("a row cannot have `{}`", key.text())));
    }
    Ok(overlaid(case, row, &ADDED))
}

/// The entries that only `under` has, then those of `over`. Where both have a key, maps merge in
/// turn, and the lists of the `added` keys are joined.
fn overlaid(under: &Node, over: &Node, added: &[&str]) -> Node {
    if over.entries().is_empty() {
        return under.clone();
    }
    let mut left: HashMap<_, _> = under.entries().iter().map(|(k, v)| (k.text(), v)).collect();
    let laid = over.entries().iter().map(|(key, value)| {
        let value = match (left.remove(key.text()), &value.value) {
            (Some(own), _) if added.contains(&key.text()) => {
                value.with(Value::List(own.items().iter().chain(value.items()).cloned().collect()))
            }
            (Some(own @ Node { value: Value::Map(_), .. }), Value::Map(_)) => {
                overlaid(own, value, &[])
            }
            _ => value.clone(),
        };
        (key.clone(), value)
    });
    let laid: Vec<_> = laid.collect();
    let kept = under.entries().iter().filter(|(key, _)| left.contains_key(key.text()));
    under.with(Value::Map(kept.cloned().chain(laid).collect()))
}

fn with_expect_as_step(mut case: Node) -> Node {
    let Some((key, expect)) = case.remove("expect") else { return case };
    let last = key.with(Value::Map([(key.clone(), expect)].into()));
    let before = case.remove("steps");
    let steps = before.iter().flat_map(|(_, steps)| steps.items()).cloned().chain([last]);
    let steps = (key.with_text("steps"), key.with(Value::List(steps.collect())));
    case.with(Value::Map(case.entries().iter().cloned().chain([steps]).collect()))
}
