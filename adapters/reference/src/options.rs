//! The adapter's options, and the plan that they and a case's setup give.

use heapspec_reference::plan::Plan;
use heapspec_spec::{Error, Profile, Result, Setup};

#[derive(Default)]
pub(crate) struct Options {
    pub(crate) verify: bool,
    portable_profile: Option<Profile>,
    flags: Vec<String>,
}

impl Options {
    pub(crate) fn parse(words: &[String]) -> Result<Self> {
        let mut options = Self::default();
        for word in words {
            match word.parse() {
                Ok(profile) => options.portable_profile = Some(profile),
                Err(_) if word == "verify" => options.verify = true,
                Err(_) if word.starts_with('-') => options.flags.push(word.clone()),
                Err(_) => {
                    let takes = "the reference takes `verify`, a profile, or a JVM flag";
                    return Err(Error::Failed(format!("`{word}` is not an option: {takes}")));
                }
            }
        }
        Ok(options)
    }

    /// A portable case runs on the Serial collector, with its limit as the maximum heap size.
    pub(crate) fn plan(&self, setup: &Setup) -> Result<Plan> {
        let mut setup = setup.clone();
        if setup.profile.is_none() {
            setup.profile = Some(self.portable_profile.unwrap_or(Profile::Jdk25));
            setup.flags.push("-XX:+UseSerialGC".into());
            setup.flags.extend(setup.limit.map(|limit| format!("-Xmx{}", limit.0)));
        }
        setup.flags.extend_from_slice(&self.flags);
        Ok(Plan::from_setup(&setup)?)
    }
}
