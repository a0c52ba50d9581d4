//! `heapspec rule`: the spec, a rule at a time.

mod search;

use std::process::ExitCode;

use anstyle::Style;
use anyhow::{Result, bail};
use heapspec_harness::{Case, Suite, find_rule};
use heapspec_spec::{Profile, Rule};
use serde_json::json;

use self::search::{Hit, Place, search};
use crate::output::{self, Format};

const EXAMPLES: &str = "\
Examples:
  heapspec rule tenuring.dynamic-threshold
  heapspec rule SurvivorRatio
  heapspec rule \"Desired survivor size 524288 bytes, new threshold 1 (max 15)\"";

const WIDTH: usize = 120;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A rule's id; or a flag, a word or a line of a GC log to find rules for [default: list them all]
    #[arg(value_name = "ID | FLAG | PHRASE", allow_hyphen_values = true)]
    first: Option<String>,
    /// The rest of a phrase that is not in quotes
    #[arg(value_name = "WORD")]
    rest: Vec<String>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(crate) fn run(Args { first, rest, format }: Args) -> Result<ExitCode> {
    match (first.map(|first| [vec![first], rest].concat().join(" ")), format) {
        (Some(query), _) => match (find_rule(&query), &*search(&query)) {
            (Ok(rule), _) => show(rule, format)?,
            (Err(unknown), _) if is_like_an_id(&query) => bail!(unknown),
            (_, []) => bail!("no rule mentions `{query}`; `heapspec rule` lists them all"),
            (_, hits) => list(hits, format)?,
        },
        (None, Format::Json) => output::print_json(&Rule::all())?,
        (None, Format::Text) => {
            let line = |rule: &Rule| format!("{:<44} {}\n", rule.id, terms(rule));
            output::print(Rule::all().iter().map(line).collect::<String>())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn is_like_an_id(query: &str) -> bool {
    let is_word =
        |it: &str| !it.is_empty() && it.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    query.split_once('.').is_some_and(|(chapter, name)| is_word(chapter) && is_word(name))
}

/// Rules that have only an example with the query in it are merely named, if there are others.
fn list(hits: &[Hit], format: Format) -> Result<()> {
    if format == Format::Json {
        return output::print_json(&hits);
    }
    let is_aside =
        |hit: &&Hit| hit.found_in == Place::Example && hits[0].found_in != Place::Example;
    let (asides, chief): (Vec<_>, Vec<_>) = hits.iter().partition(is_aside);
    let wrapping = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
    let wrapping = wrapping.word_splitter(textwrap::WordSplitter::NoHyphenation);
    let (bold, mut text) = (Style::new().bold(), String::new());
    for Hit { rule, excerpt, .. } in chief {
        let excerpt = textwrap::fill(excerpt, &wrapping);
        text += &format!("{bold}{}{bold:#}  {}\n{excerpt}\n", rule.id, terms(rule));
    }
    if !asides.is_empty() {
        let ids: Vec<_> = asides.iter().map(|hit| hit.rule.id).collect();
        text +=
            &format!("\nAlso in the examples of\n{}\n", textwrap::fill(&ids.join(", "), &wrapping));
    }
    output::print(text)
}

fn show(rule: &Rule, format: Format) -> Result<()> {
    let suite = Suite::embedded()?;
    let citing = |cites: &dyn Fn(&Case) -> bool| {
        let mut ids: Vec<_> =
            suite.cases().iter().filter(|case| cites(case)).map(Case::id).collect();
        ids.dedup();
        ids
    };
    let applies = citing(&|case| case.rules().any(|cited| cited == rule));
    let misses = citing(&|case| case.just_misses().any(|cited| cited == rule));
    if format == Format::Json {
        let mut whole = json!(rule);
        (whole["applies_in"], whole["just_missed_in"]) = (applies.into(), misses.into());
        return output::print_json(&whole);
    }
    let bold = Style::new().bold();
    let mut text = format!("{bold}{}{bold:#}\n{}\n\n{}\n", rule.id, terms(rule), rule.text);
    for (heading, ids) in [("It applies in", applies), ("It just fails to in", misses)] {
        if !ids.is_empty() {
            text += &format!("\n{bold}{heading}{bold:#}\n  {}\n", ids.join("\n  "));
        }
    }
    output::print(text)
}

/// `MUST · serial · all profiles`.
fn terms(rule: &Rule) -> String {
    let levels: Vec<_> = rule.levels.iter().map(ToString::to_string).collect();
    let mut terms = vec![rule.strength.to_string(), levels.join(", ")];
    terms.push(match &*rule.profiles {
        [] => "any heap".into(),
        Profile::ALL => "all profiles".into(),
        some => some.iter().map(Profile::to_string).collect::<Vec<_>>().join(", "),
    });
    terms.extend(rule.traits.iter().map(|needed| format!("needs {needed}")));
    terms.join(" · ")
}
