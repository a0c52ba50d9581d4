//! The syntax tree, which tree-sitter builds, and the first place where it has a fault.

use std::{
    iter,
    ops::ControlFlow,
    time::{Duration, Instant},
};

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

use super::Error;

/// Java takes a small part of this. Recovering from thousands of errors can take for ever.
const PATIENCE: Duration = Duration::from_secs(10);

/// A text whose declarations are well formed.
pub(super) struct Source<'a> {
    text: &'a str,
    tree: Tree,
}

impl<'a> Source<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Error> {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("the versions agree");
        let (start, mut reached) = (Instant::now(), 0);
        let mut watch = |state: &ParseState| {
            reached = state.current_byte_offset();
            if start.elapsed() < PATIENCE {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let mut input = |offset: usize, _| text.as_bytes().get(offset..).unwrap_or_default();
        let options = ParseOptions::new().progress_callback(&mut watch);
        let tree = parser.parse_with_options(&mut input, None, Some(options));
        let tree =
            tree.ok_or_else(|| Error::at(text, reached, "too much up to here is not Java"))?;
        let source = Self { text, tree };
        source.first_fault().map_or(Ok(()), Err)?;
        Ok(source)
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(super) fn text(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The text of the child that the grammar calls `name`.
    pub(super) fn name(&self, node: Node) -> &'a str {
        node.child_by_field_name("name").map_or("", |name| self.text(name))
    }

    /// The identifiers of a name such as `java.util.@Nullable Map<K, V>.Entry`.
    pub(super) fn path(&self, name: Node) -> Vec<&'a str> {
        let is_aside = |it: Node| it.kind() == "type_arguments" || is_annotation(it);
        let parts = descendants(name, move |it| !is_aside(it));
        let identifiers = parts.filter(|it| matches!(it.kind(), "identifier" | "type_identifier"));
        identifiers.map(|it| self.text(it)).collect()
    }

    pub(super) fn error(&self, node: Node, cause: impl Into<String>) -> Error {
        Error::at(self.text, node.start_byte(), cause)
    }

    /// Refuses the `node` that brings a `count` past its limit.
    pub(super) fn limit(
        &self,
        node: Node,
        count: usize,
        most: usize,
        what: &str,
    ) -> Result<(), Error> {
        if count <= most {
            Ok(())
        } else {
            Err(self.error(node, format!("the limit is {most} {what}")))
        }
    }

    /// An error that quotes the start of `node`.
    pub(super) fn unexpected(&self, node: Node, cause: &str) -> Error {
        let line = self.text(node).lines().next().unwrap_or_default();
        self.error(node, format!("`{line:.40}` {cause}"))
    }

    /// Code declares no field, so only its braces must be understood. That lets in statements that
    /// are newer than the grammar.
    fn first_fault(&self) -> Option<Error> {
        let is_code = |node: Node| matches!(node.kind(), "block" | "constructor_body");
        let matters = |node: Node| node.has_error() && !(is_code(node) && is_closed(node));
        let fault =
            descendants(self.root(), matters).find(|it| it.is_error() || it.is_missing())?;
        Some(match (fault.is_missing(), fault.is_named()) {
            (true, true) => self.error(fault, "a name or a value is missing"),
            (true, false) => self.error(fault, format!("`{}` is missing", fault.kind())),
            (false, _) => self.unexpected(fault, "is not understood as Java"),
        })
    }
}

/// Whether the brace that opens a block is closed by its last one, and by no other.
fn is_closed(block: Node) -> bool {
    let mut depth = 0;
    let mut tokens = descendants(block, |_| true).filter(|it| !it.is_missing());
    let closing = tokens.find(|token| {
        depth += i64::from(token.kind() == "{") - i64::from(token.kind() == "}");
        depth == 0 && token.kind() == "}"
    });
    closing.is_some_and(|it| it.end_byte() == block.end_byte())
}

/// `node` and all below it in the order of the text, but for what is below a node that `enters` refuses.
pub(super) fn descendants<'t>(
    node: Node<'t>,
    enters: impl Fn(Node) -> bool,
) -> impl Iterator<Item = Node<'t>> {
    let mut cursor = node.walk();
    iter::successors(Some(node), move |&last| {
        if !(enters(last) && cursor.goto_first_child()) {
            while !cursor.goto_next_sibling() {
                cursor.goto_parent().then_some(())?;
            }
        }
        Some(cursor.node())
    })
}

/// The children that are neither punctuation, keywords nor comments.
pub(super) fn children(node: Node) -> impl Iterator<Item = Node> {
    let children: Vec<_> = node.named_children(&mut node.walk()).collect();
    children.into_iter().filter(|child| !child.is_extra())
}

/// The keywords and annotations before a declaration.
pub(super) fn modifiers(declaration: Node) -> Vec<Node> {
    let list = children(declaration).next().filter(|child| child.kind() == "modifiers");
    list.map_or_else(Vec::new, |list| list.children(&mut list.walk()).collect())
}

pub(super) fn has_modifier(declaration: Node, keyword: &str) -> bool {
    modifiers(declaration).iter().any(|modifier| modifier.kind() == keyword)
}

pub(super) fn is_annotation(node: Node) -> bool {
    matches!(node.kind(), "annotation" | "marker_annotation")
}
