//! One release's problems, and the command line without them.

use heapspec_harness::printable;

use super::{
    facts::{BOLD, section},
    report::{Problem, Report},
};

/// A longer replacement has a line of its own.
const LONGEST_INLINE: usize = 40;

/// `suffix` follows each heading.
pub(super) fn draw(report: &Report, suffix: &str) -> String {
    let mut long = Vec::new();
    let row = |problem: &Problem| {
        let place = problem.place.as_ref().map_or(String::new(), |name| format!(" (in {name})"));
        let advice = match problem.replacement.clone() {
            None => String::new(),
            Some(words) if words.len() <= LONGEST_INLINE => format!("; write {words}"),
            Some(words) => {
                long.extend((!long.contains(&words)).then(|| words.clone()));
                format!("; see [{}]", long.iter().take_while(|it| **it != words).count() + 1)
            }
        };
        vec![
            problem.effect.into(),
            format!("{}{place}", problem.flag),
            format!("{}{advice}", problem.why),
        ]
    };
    let mut text = section(&format!("Problems{suffix}"), report.problems.iter().map(row));
    text.extend(
        (1..).zip(&long).map(|(number, words)| format!("  [{number}] {}\n", printable(words))),
    );
    if let Some(corrected) = &report.corrected {
        text +=
            &format!("\n{BOLD}Corrected{suffix}{BOLD:#}\n  {}\n", printable(&corrected.command));
    }
    text
}
