//! The events of libyaml's parser, with their spans and the text of their scalars.
//!
//! It has to be this parser. Stored cases were read by it, through serde_yaml, and it takes forms
//! that stricter ones refuse, such as a closing bracket at the margin. It has a crate of its own so
//! that the harness needs no unsafe code.

#![expect(unsafe_code, reason = "unsafe-libyaml has the interface of the C library")]

use std::{ffi::CStr, marker::PhantomData, mem::MaybeUninit, ops::Range, ptr, slice};

use unsafe_libyaml::*;

/// One thing that the parser has read.
#[derive(Debug)]
pub struct Event {
    /// What it is.
    pub kind: Kind,
    /// The name that it is given with `&`.
    pub anchor: Option<String>,
    /// Its tag, with the handle replaced: `!!str` is `tag:yaml.org,2002:str`.
    pub tag: Option<String>,
    /// The line on which it begins, from 1.
    pub line: usize,
    /// Its bytes in the text.
    pub span: Range<usize>,
}

/// A kind of event.
#[derive(Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "these are the YAML specification's terms")]
pub enum Kind {
    StreamStart,
    StreamEnd,
    DocumentStart,
    DocumentEnd,
    Alias(String),
    Scalar { text: String, plain: bool },
    SequenceStart { flow: bool },
    SequenceEnd,
    MappingStart { flow: bool },
    MappingEnd,
}

/// Why a text is not YAML.
#[derive(Debug)]
pub struct Error {
    /// What is wrong, in libyaml's words.
    pub problem: String,
    /// The byte at which that shows.
    pub offset: usize,
    /// What the parser was reading, and the line on which that begins.
    pub context: Option<(String, usize)>,
}

/// A parser of one text.
pub struct Parser<'a> {
    /// From a `Box`: the parser points to itself, and so must not move.
    raw: *mut yaml_parser_t,
    text: PhantomData<&'a str>,
}

impl<'a> Parser<'a> {
    /// A parser at the start of `text`.
    pub fn new(text: &'a str) -> Self {
        let raw = Box::into_raw(Box::<yaml_parser_t>::new_uninit()).cast();
        // SAFETY: `raw` has room for a parser, which the first call initializes. The parser only
        // reads the text, which outlives it.
        unsafe {
            assert!(yaml_parser_initialize(raw).ok, "it aborts if it is out of memory");
            yaml_parser_set_encoding(raw, YAML_UTF8_ENCODING);
            yaml_parser_set_input_string(raw, text.as_ptr(), text.len() as u64);
        }
        Self { raw, text: PhantomData }
    }

    /// The next event. After the last, or after an error, it is always [`Kind::StreamEnd`].
    pub fn next_event(&mut self) -> Result<Event, Error> {
        let mut raw = MaybeUninit::uninit();
        // SAFETY: the parser is initialized, and initializes the event if it succeeds. All that is
        // wanted of the event is copied before it is deleted.
        unsafe {
            if !yaml_parser_parse(self.raw, raw.as_mut_ptr()).ok {
                return Err(self.error());
            }
            let event = copy_event(raw.assume_init_ref());
            yaml_event_delete(raw.as_mut_ptr());
            Ok(event)
        }
    }

    fn error(&self) -> Error {
        // SAFETY: the parser is initialized, and its two messages are null or string literals.
        let (parser, problem, context) = unsafe {
            let parser = &*self.raw;
            (parser, copy_text(parser.problem.cast()), copy_text(parser.context.cast()))
        };
        let is_bad_character = parser.error == YAML_READER_ERROR;
        let offset =
            if is_bad_character { parser.problem_offset } else { parser.problem_mark.index };
        Error {
            problem: problem.unwrap_or_default(),
            offset: offset as usize,
            context: context.map(|context| (context, parser.context_mark.line as usize + 1)),
        }
    }
}

impl Drop for Parser<'_> {
    fn drop(&mut self) {
        // SAFETY: `new` initialized the parser in a box, and nothing uses it after this.
        unsafe {
            yaml_parser_delete(self.raw);
            drop(Box::from_raw(self.raw.cast::<MaybeUninit<yaml_parser_t>>()));
        }
    }
}

/// # Safety
/// The event is as the parser made it, and has not been deleted.
unsafe fn copy_event(event: &yaml_event_t) -> Event {
    let bare = |kind| (kind, ptr::null_mut(), ptr::null_mut());
    // SAFETY: an event's type says which member of the union it has. A scalar's value has `length`
    // bytes and is never null, and the other texts are null or end in a zero byte.
    let (kind, anchor, tag) = unsafe {
        let (kind, anchor, tag) = match event.type_ {
            YAML_SCALAR_EVENT => {
                let it = event.data.scalar;
                let text = slice::from_raw_parts(it.value, it.length as usize);
                let text = String::from_utf8_lossy(text).into_owned();
                let plain = it.style == YAML_PLAIN_SCALAR_STYLE;
                (Kind::Scalar { text, plain }, it.anchor, it.tag)
            }
            YAML_SEQUENCE_START_EVENT => {
                let it = event.data.sequence_start;
                let flow = it.style == YAML_FLOW_SEQUENCE_STYLE;
                (Kind::SequenceStart { flow }, it.anchor, it.tag)
            }
            YAML_MAPPING_START_EVENT => {
                let it = event.data.mapping_start;
                let flow = it.style == YAML_FLOW_MAPPING_STYLE;
                (Kind::MappingStart { flow }, it.anchor, it.tag)
            }
            YAML_ALIAS_EVENT => {
                bare(Kind::Alias(copy_text(event.data.alias.anchor).unwrap_or_default()))
            }
            YAML_SEQUENCE_END_EVENT => bare(Kind::SequenceEnd),
            YAML_MAPPING_END_EVENT => bare(Kind::MappingEnd),
            YAML_DOCUMENT_START_EVENT => bare(Kind::DocumentStart),
            YAML_DOCUMENT_END_EVENT => bare(Kind::DocumentEnd),
            YAML_STREAM_START_EVENT => bare(Kind::StreamStart),
            _ => bare(Kind::StreamEnd),
        };
        (kind, copy_text(anchor), copy_text(tag))
    };
    let span = event.start_mark.index as usize..event.end_mark.index as usize;
    Event { kind, anchor, tag, line: event.start_mark.line as usize + 1, span }
}

/// # Safety
/// `text` is null, or points to bytes that end in a zero.
unsafe fn copy_text(text: *const u8) -> Option<String> {
    // SAFETY: it is not null, and the caller vouches for the rest.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text.cast()) }.to_string_lossy().into_owned())
}
