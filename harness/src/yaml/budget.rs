//! What files may expand to. All that is kept in proportion to the input is paid for beforehand.

use super::{Invalid, Node, Value};
use crate::limits;

/// What is left of [`limits::VALUES`]. A value stands for about 64 bytes of memory.
pub(crate) struct Budget {
    left: usize,
    /// Whether earlier files have had some of it.
    shared: bool,
}

impl Default for Budget {
    fn default() -> Self {
        Self { left: limits::VALUES, shared: false }
    }
}

impl Budget {
    /// What one value costs. A long text counts as several.
    pub(crate) fn cost(text: &str) -> usize {
        1 + text.len() / 32
    }

    /// Goes on to another file.
    pub(crate) fn next_file(&mut self) {
        self.shared = self.spent() > 0;
    }

    pub(crate) fn spent(&self) -> usize {
        limits::VALUES - self.left
    }

    pub(crate) fn spend(&mut self, values: usize) -> Result<(), Invalid> {
        self.left = self.left.checked_sub(values).ok_or_else(|| {
            let earlier = if self.shared { ", with the files before it," } else { "" };
            Invalid::new(format_args!(
                "the file{earlier} expands to more than the limit of {} values",
                limits::VALUES
            ))
        })?;
        Ok(())
    }

    /// Pays for one more use of a tree. The copy shares its nodes, but what is made of it will not.
    pub(crate) fn copy(&mut self, node: &Node) -> Result<Node, Invalid> {
        self.spend_on(node).map_err(|invalid| invalid.at(node.mark))?;
        Ok(node.clone())
    }

    fn spend_on(&mut self, node: &Node) -> Result<(), Invalid> {
        self.spend(Self::cost(node.text()))?;
        match &node.value {
            Value::List(items) => items.iter().try_for_each(|item| self.spend_on(item)),
            _ => node.entries().iter().try_for_each(|(key, value)| {
                self.spend_on(key)?;
                self.spend_on(value)
            }),
        }
    }
}
