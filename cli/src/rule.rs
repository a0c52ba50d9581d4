//! `heapspec rule`: the spec, a rule at a time.

use std::process::ExitCode;

use anstyle::Style;
use anyhow::Result;
use heapspec_harness::{Case, Suite, find_rule};
use heapspec_spec::{Profile, Rule};
use serde_json::json;

use crate::output::{self, Format};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  heapspec rule tenuring.dynamic-threshold")]
pub(crate) struct Args {
    /// The rule's id [default: list them all]
    #[arg(value_name = "ID", value_parser = find_rule)]
    rule: Option<&'static Rule>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub(crate) fn run(Args { rule, format }: Args) -> Result<ExitCode> {
    match (rule, format) {
        (Some(rule), _) => show(rule, format)?,
        (None, Format::Json) => output::print_json(&Rule::all())?,
        (None, Format::Text) => {
            let line = |rule: &Rule| format!("{:<44} {}\n", rule.id, terms(rule));
            output::print(Rule::all().iter().map(line).collect::<String>())?;
        }
    }
    Ok(ExitCode::SUCCESS)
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
    let mut terms = vec![rule.strength.to_string(), rule.level.to_string()];
    terms.push(match &*rule.profiles {
        [] => "any heap".into(),
        Profile::ALL => "all profiles".into(),
        some => some.iter().map(Profile::to_string).collect::<Vec<_>>().join(", "),
    });
    terms.extend(rule.traits.iter().map(|needed| format!("needs {needed}")));
    terms.join(" · ")
}
