//! Real classes: the built-in table of the JDK's, and the comparison of layouts with live JVMs.

pub(crate) mod comparison;
mod images;
mod jars;
mod probe;
pub(crate) mod table;

use anyhow::Result;
use heapspec_reference::{layout::DataModel, plan::Plan};
use heapspec_spec::{Host, Profile};

/// A heap that has compressed oops on any machine.
const HEAP: &str = "-Xmx1g";

fn model(profile: Profile, flag: Option<&str>) -> Result<DataModel> {
    let flags: Vec<_> = [HEAP].into_iter().chain(flag).collect();
    Ok(Plan::new(profile, &flags, &Host::default())?.model)
}
