//! Flags that never reach the JVM.

use heapspec_spec::Setup;

use crate::plan::{Plan, Warning};

/// A warning for each word after the main class, and each variable, that looks meant for the JVM
/// but is not read by it.
pub fn unread(setup: &Setup) -> Vec<Warning> {
    let steps = Plan::explain(setup).1.steps;
    let program = steps.iter().find(|step| step.rule == "flags.program").map(|step| &step.value);
    let late = setup.flags.iter().skip_while(|word| Some(*word) != program).skip(1);
    let late = late.filter(|word| word.starts_with("-X") || word.starts_with("-D"));
    let late = late.map(|word| Warning {
        rule: "flags.program",
        text: format!("{word} follows the main class, so the JVM does not read it"),
    });
    let read = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
    let variables = setup.environment.keys().filter(|name| !read.contains(&name.as_str()));
    let variables = variables
        .map(|name| Warning { rule: "flags.environment", text: format!("no JVM reads {name}") });
    late.chain(variables).collect()
}
