//! The list of faults, `xtask/faults.yaml`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use heapspec_harness::{find_rule, load_yaml};
use heapspec_spec::Rule;
use serde::{Deserialize, Deserializer, de};

use super::copy::{Build, Scratch};
use crate::workspace;

/// A mistake that the author of a heap might make, as an edit of the reference.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fault {
    pub(super) name: String,
    pub(super) about: String,
    /// The report of the bug, in another runtime, that it is written after.
    pub(super) after: Option<String>,
    /// Why no case catches it, if none does.
    pub(super) missed: Option<String>,
    /// The rule that it breaks.
    #[serde(deserialize_with = "rule")]
    pub(super) breaks: &'static Rule,
    /// The collector for portable cases, if it is not Serial.
    pub(super) under: Option<String>,
    /// Below `reference/src`.
    file: PathBuf,
    sound: String,
    faulty: String,
}

fn rule<'de, D: Deserializer<'de>>(id: D) -> Result<&'static Rule, D::Error> {
    find_rule(&String::deserialize(id)?).map_err(de::Error::custom)
}

impl Fault {
    pub(super) fn all() -> Result<Vec<Self>> {
        Ok(load_yaml(&workspace::root().join("xtask/faults.yaml"))?)
    }

    /// Its file's path in the workspace.
    pub(super) fn file(&self) -> PathBuf {
        Path::new("reference/src").join(&self.file)
    }

    /// Builds the reference with the fault in it.
    pub(super) fn build(&self, scratch: &Scratch) -> Result<PathBuf> {
        match scratch.build_with(&self.file(), |text| self.apply(text))? {
            Build::Program(program) => Ok(program),
            Build::Rejected(errors) => bail!("it does not compile:\n{errors}"),
        }
    }

    /// Its file's text with the fault in it. The sound text must be there exactly once.
    pub(super) fn apply(&self, text: &str) -> Result<String> {
        let Self { name, sound, faulty, .. } = self;
        let (count, file) = (text.matches(sound).count(), self.file());
        ensure!(
            count == 1,
            "{name} does not apply: {} has `{sound}` {count} times",
            file.display()
        );
        Ok(text.replace(sound, faulty))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_fault_has_its_own_name_and_still_changes_the_reference() -> Result<()> {
        let mut names = HashSet::new();
        for fault in Fault::all()? {
            let sound = workspace::shell()?.read_file(fault.file())?;
            assert!(fault.apply(&sound)? != sound, "{} changes nothing", fault.name);
            assert!(names.insert(fault.name.clone()), "two faults are called {}", fault.name);
        }
        Ok(())
    }
}
