//! A case's `with`: what each `$name` stands for.

use std::{borrow::Cow, collections::HashMap, sync::Arc};

use crate::yaml::{Budget, Entry, Invalid, Node, Value};

#[derive(Default)]
pub(super) struct With<'a> {
    /// Each name's value, and whether it has been used.
    values: HashMap<&'a str, (&'a Node, bool)>,
}

impl<'a> With<'a> {
    pub(super) fn new(map: &'a Node) -> Result<Self, Invalid> {
        let Value::Map(entries) = &map.value else {
            return Err(map.mark.invalid("`with` is a map from names to values"));
        };
        Ok(Self { values: entries.iter().map(|(name, it)| (name.text(), (it, false))).collect() })
    }

    pub(super) fn has_used(&self, name: &str) -> bool {
        self.values.get(name).is_some_and(|&(_, used)| used)
    }

    fn get(&mut self, name: &str) -> Option<&'a Node> {
        let (value, used) = self.values.get_mut(name)?;
        *used = true;
        Some(value)
    }

    /// Replaces `$name` and `${name}` throughout a tree. An unknown name may be an index, and stays.
    pub(super) fn fill(&mut self, node: &Node, budget: &mut Budget) -> Result<Node, Invalid> {
        Ok(self.changed(node, budget)?.unwrap_or_else(|| node.clone()))
    }

    /// What [`fill`](Self::fill) makes of a tree, unless it stays as it is, and so needs no copy.
    fn changed(&mut self, node: &Node, budget: &mut Budget) -> Result<Option<Node>, Invalid> {
        let value = match &node.value {
            _ if self.values.is_empty() => None,
            Value::List(items) => {
                with_changes(items, |item| self.changed(item, budget))?.map(Value::List)
            }
            Value::Map(entries) => {
                let change = |(key, value): &Entry| {
                    Ok(match (self.changed(key, budget)?, self.changed(value, budget)?) {
                        (None, None) => None,
                        (k, v) => Some((k.unwrap_or(key.clone()), v.unwrap_or(value.clone()))),
                    })
                };
                with_changes(entries, change)?.map(Value::Map)
            }
            _ if !node.text().contains('$') => None,
            _ => match self.whole(node) {
                Some(value) => return budget.copy(value).map(Some),
                None => {
                    let text = self.fill_text(node, |it| it.text().into(), budget)?;
                    return Ok(Some(node.with_text(&text)));
                }
            },
        };
        Ok(value.map(|value| node.with(value)))
    }

    /// The text that release 0.1.0 made of a scalar: see [`Node::former_text`].
    pub(super) fn former_text(
        &mut self,
        node: &Node,
        budget: &mut Budget,
    ) -> Result<String, Invalid> {
        match self.whole(node) {
            Some(value) => Ok(value.former_text().into_owned()),
            None if node.text().contains('$') => self.fill_text(node, Node::former_text, budget),
            None => Ok(node.former_text().into_owned()),
        }
    }

    /// The value that a scalar stands for, if it is nothing but a name.
    fn whole(&mut self, node: &Node) -> Option<&'a Node> {
        self.get(node.text().strip_prefix('$')?)
    }

    fn fill_text(
        &mut self,
        node: &Node,
        text_of: fn(&Node) -> Cow<'_, str>,
        budget: &mut Budget,
    ) -> Result<String, Invalid> {
        let mut pieces = node.text().split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        let mut texts = HashMap::new();
        for piece in pieces {
            let end = piece.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(piece.len());
            let braced = piece.strip_prefix('{').and_then(|piece| piece.split_once('}'));
            let (name, after) = braced.unwrap_or(piece.split_at(end));
            match self.get(name) {
                Some(value @ Node { value: Value::Text { .. }, mark }) => {
                    let value = texts.entry(name).or_insert_with(|| text_of(value));
                    budget.spend(Budget::cost(value)).map_err(|invalid| invalid.at(*mark))?;
                    text.extend([&**value, after]);
                }
                Some(value) => {
                    return Err(value
                        .mark
                        .invalid(format_args!("`${name}` is used inside a word")));
                }
                None => text.extend(["$", piece]),
            }
        }
        Ok(text)
    }
}

/// A copy of `items` with the changes that `change` gives, if it gives any.
fn with_changes<T: Clone>(
    items: &Arc<[T]>,
    mut change: impl FnMut(&T) -> Result<Option<T>, Invalid>,
) -> Result<Option<Arc<[T]>>, Invalid> {
    let mut copy = Arc::clone(items);
    for (position, item) in items.iter().enumerate() {
        if let Some(changed) = change(item)? {
            Arc::make_mut(&mut copy)[position] = changed;
        }
    }
    Ok(Some(copy).filter(|copy| !Arc::ptr_eq(copy, items)))
}
