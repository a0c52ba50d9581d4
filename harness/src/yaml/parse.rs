//! From the parser's events to trees, in one pass that stops at the first limit.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use heapspec_libyaml::{Error, Event, Kind, Parser};

use super::{Budget, Entry, Invalid, LoadError, Mark, Node, Source, Value};
use crate::limits;

/// Where a document is in its file's text.
#[derive(Clone, Debug)]
pub(crate) struct Extent {
    /// From the end of the document before: comments, directives and the `---`.
    pub(crate) preamble: Range<usize>,
    pub(crate) body: Range<usize>,
}

impl Source {
    /// Calls `take` with each document that is not empty.
    pub(crate) fn each_document(
        &self,
        mut take: impl FnMut(Node, &mut Budget) -> Result<(), LoadError>,
    ) -> Result<(), LoadError> {
        let (mut reader, mut budget) = (Reader::new(self)?, Budget::default());
        while let Some((document, _)) = reader.next_document(&mut budget)? {
            take(document, &mut budget)?;
        }
        Ok(())
    }
}

/// Reads the documents of a file, one after another.
pub(crate) struct Reader<'a> {
    source: &'a Source,
    parser: Parser<'a>,
    /// How many nodes there have been.
    rank: u32,
    /// Where the last document ended.
    ended: usize,

    // Of the document that is being read.
    start: usize,
    anchors: HashMap<String, Anchored>,
    /// The lists and maps that are open, and how many of them have brackets.
    depth: usize,
    brackets: usize,
    /// The greatest depth within the innermost of them.
    deepest: usize,
}

/// What an alias stands for.
struct Anchored {
    node: Node,
    cost: usize,
    levels: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(source: &'a Source) -> Result<Self, LoadError> {
        // The parser compares each of these with all the others, before it gives any event.
        if let Some((offset, _)) = source.text.match_indices("%TAG").nth(limits::TAG_DIRECTIVES) {
            let cause = format!("more than the limit of {} %TAG lines", limits::TAG_DIRECTIVES);
            return Err(source.error_at_offset(offset, cause));
        }
        let (rank, ended, start, anchors, depth, brackets, deepest) = Default::default();
        let parser = Parser::new(&source.text);
        Ok(Self { source, parser, rank, ended, start, anchors, depth, brackets, deepest })
    }

    /// The next document that is not empty.
    pub(crate) fn next_document(
        &mut self,
        budget: &mut Budget,
    ) -> Result<Option<(Node, Extent)>, LoadError> {
        loop {
            let Event { kind, span, .. } = self.parse()?;
            match kind {
                Kind::DocumentStart => self.start = span.end,
                Kind::StreamStart => continue,
                _ => return Ok(None),
            }
            let first = self.event()?;
            let node = self.node(first, budget)?;
            let end = self.event()?.span;
            self.anchors = HashMap::new();
            let extent = Extent { preamble: self.ended..self.start, body: self.start..end.start };
            self.ended = end.end;
            if !matches!(node.value, Value::Blank) {
                return Ok(Some((node, extent)));
            }
        }
    }

    fn parse(&mut self) -> Result<Event, LoadError> {
        self.parser.next_event().map_err(|error| {
            self.source.error_at_offset(error.offset, explained(&error, &self.source.text))
        })
    }

    /// The next event inside a document.
    fn event(&mut self) -> Result<Event, LoadError> {
        let event = self.parse()?;
        if event.span.end.saturating_sub(self.start) as u64 > limits::DOCUMENT.0 {
            let cause = format!("the document is larger than the limit of {}", limits::DOCUMENT);
            return Err(self.source.error_at_offset(self.start, cause));
        }
        Ok(event)
    }

    /// The node that begins with an event.
    fn node(&mut self, event: Event, budget: &mut Budget) -> Result<Node, LoadError> {
        let (mark, source) = (Mark { line: event.line as u32, rank: self.rank }, self.source);
        let here = |invalid: Invalid| source.error(invalid.at(mark));
        let (spent, deepest) = (budget.spent(), std::mem::replace(&mut self.deepest, self.depth));
        self.rank += 1;

        let tag = event.tag.as_deref();
        if let Some(tag) = tag {
            budget.spend(Budget::cost(tag) - 1).map_err(here)?;
            if tag.starts_with('!') {
                let cause = format!("YAML takes `{tag}` for a tag: put the text in quotes");
                return Err(here(Invalid::new(cause)));
            }
        }
        let node = match event.kind {
            Kind::Alias(name) => self.alias(&name, budget).map_err(here)?,
            Kind::Scalar { text, plain } => {
                budget.spend(Budget::cost(&text)).map_err(here)?;
                Node { mark, value: scalar(&text, plain, tag) }
            }
            Kind::SequenceStart { flow } => {
                Node { mark, value: Value::List(self.children(mark, flow, budget)?.into()) }
            }
            Kind::MappingStart { flow } => {
                Node { mark, value: map(self.children(mark, flow, budget)?).map_err(here)? }
            }
            other => unreachable!("the parser gives a node here, not {other:?}"),
        };

        if let Some(name) = event.anchor {
            let (cost, levels) = (budget.spent() - spent, self.deepest - self.depth);
            self.anchors.insert(name, Anchored { node: node.clone(), cost, levels });
        }
        self.deepest = self.deepest.max(deepest);
        Ok(node)
    }

    /// The nodes up to the end of a list or a map.
    fn children(
        &mut self,
        of: Mark,
        flow: bool,
        budget: &mut Budget,
    ) -> Result<Vec<Node>, LoadError> {
        self.depth += 1;
        self.brackets += usize::from(flow);
        let opened = self.reach(self.depth).and_then(|()| budget.spend(1));
        opened.map_err(|invalid| self.source.error(invalid.at(of)))?;
        let mut children = Vec::new();
        loop {
            let event = self.event()?;
            if let Kind::SequenceEnd | Kind::MappingEnd = event.kind {
                self.depth -= 1;
                self.brackets -= usize::from(flow);
                return Ok(children);
            }
            children.push(self.node(event, budget)?);
        }
    }

    fn alias(&mut self, name: &str, budget: &mut Budget) -> Result<Node, Invalid> {
        let missing =
            || Invalid::new(format_args!("no value before `*{name}` is called `&{name}`"));
        let Anchored { node, cost, levels } = self.anchors.get(name).ok_or_else(missing)?;
        budget.spend(*cost)?;
        let node = node.clone();
        self.reach(self.depth + levels)?;
        Ok(node)
    }

    fn reach(&mut self, depth: usize) -> Result<(), Invalid> {
        self.deepest = depth;
        let (what, limit) = match () {
            () if self.brackets > limits::BRACKETS => ("brackets", limits::BRACKETS),
            () if depth > limits::LEVELS => ("lists and maps", limits::LEVELS),
            () => return Ok(()),
        };
        Err(Invalid::new(format_args!("{what} nest deeper than the limit of {limit}")))
    }
}

/// The parser's complaint, with the character to blame where a reader could not tell it.
fn explained(Error { problem, offset, context }: &Error, text: &str) -> String {
    let (before, after) = text.split_at_checked(*offset).unwrap_or((text, ""));
    let complaint = match (after.chars().next(), context) {
        (Some('\t'), _) => "YAML takes only spaces here, and this is a tab".to_owned(),
        (Some(first), _) if problem.ends_with("cannot start any token") => {
            format!("a value cannot begin with {first:?}, unless it is in quotes")
        }
        (_, Some((context, line))) => format!("{problem}, {context} from line {line}"),
        (_, None) => problem.clone(),
    };
    let is_near = before.rsplit('\n').take(2).any(|line| line.contains('\u{a0}'));
    let hint = "; this line or the one above has a no-break space, which is no space to YAML";
    complaint + if is_near { hint } else { "" }
}

/// Quotes and tags matter only in that they keep a word such as `null` from being a blank.
fn scalar(text: &str, plain: bool, tag: Option<&str>) -> Value {
    let quoted = match tag.map(|tag| tag.strip_prefix("tag:yaml.org,2002:")) {
        Some(name) => !matches!(name, Some("null" | "bool" | "int" | "float")),
        None => !plain,
    };
    match text {
        "" | "~" | "null" | "Null" | "NULL" if !quoted => Value::Blank,
        _ => Value::Text { text: text.into(), quoted },
    }
}

/// The map of alternating keys and values. It refuses a repeated key, and carries out YAML's merge
/// key, `<<`.
fn map(children: Vec<Node>) -> Result<Value, Invalid> {
    let pairs = || children.chunks_exact(2);
    let mut keys = HashSet::new();
    if let Some([key, _]) = pairs().find(|pair| !keys.insert(pair[0].text())) {
        return Err(key.mark.invalid(format_args!("the key `{}` is repeated", key.text())));
    }
    let entries = pairs().map(|pair| (pair[0].clone(), pair[1].clone()));
    let Some([_, merged]) = pairs().find(|pair| pair[0].text() == "<<") else {
        return Ok(Value::Map(entries.collect()));
    };
    let mut entries: Vec<Entry> = entries.filter(|(key, _)| key.text() != "<<").collect();
    for map in merged.items() {
        let Value::Map(more) = &map.value else {
            return Err(map.mark.invalid("`<<` merges maps only"));
        };
        entries.extend(more.iter().filter(|(key, _)| keys.insert(key.text())).cloned());
    }
    Ok(Value::Map(entries.into()))
}
