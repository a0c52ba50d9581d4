//! The columns: each profile under the common flags, then under each `--versus`.

use anyhow::{Result, bail, ensure};
use heapspec_classes::Library;
use heapspec_reference::{layout::DataModel, plan::Plan};
use heapspec_spec::{Host, Profile, Setup};

use crate::{launch, output, selection};

#[derive(clap::Args)]
#[group(id = "settings")]
pub(super) struct Args {
    /// Releases (21, jdk21, 8-17, 17+); may be repeated [default: that of --java-home, or else all
    /// that take the flags]
    #[arg(long = "profile", value_name = "P", value_parser = selection::profiles, value_delimiter = ',')]
    profiles: Vec<&'static [Profile]>,
    #[command(flatten)]
    versus: launch::Versus,
    #[command(flatten)]
    machine: launch::Machine,
    #[command(flatten)]
    launch: launch::Args,
}

/// A profile with some flags added to the common ones.
#[derive(Clone)]
pub(super) struct Setting {
    pub(super) profile: Profile,
    /// What `--versus` added.
    pub(super) flags: Vec<String>,
    pub(super) model: DataModel,
}

impl Args {
    /// A setting that would not start is left out, with a warning.
    pub(super) fn read(&self, library: &Library) -> Result<Vec<Setting>> {
        let (line, host) = (self.launch.read()?, self.machine.over(Host::default()));
        let (profiles, mut settings, mut warned) =
            (self.profiles(library)?, Vec::new(), Vec::new());
        let mut warn = |text: String| {
            if !warned.contains(&text) {
                output::warn(&text);
                warned.push(text);
            }
        };
        for flags in [Vec::new()].into_iter().chain(self.versus.read()?) {
            let before = settings.len();
            for &profile in &profiles {
                let setup = line.setup(profile, &host, &flags);
                launch::warnings(&setup).into_iter().for_each(&mut warn);
                sharing_warning(&setup).into_iter().for_each(&mut warn);
                let (plan, derivation) = Plan::explain(&setup);
                for warning in &derivation.warnings {
                    if ["layout.", "oops."].iter().any(|it| warning.rule.starts_with(it)) {
                        warn(format!("{profile}: {}", warning.text));
                    }
                }
                match plan {
                    Ok(plan) => {
                        settings.push(Setting { profile, flags: flags.clone(), model: plan.model })
                    }
                    Err(error) => warn(format!("{profile} is left out: {error}")),
                }
            }
            ensure!(settings.len() > before, "no profile takes these flags");
        }
        Ok(settings)
    }

    fn profiles(&self, library: &Library) -> Result<Vec<Profile>> {
        let (asked, Some(release)) = (self.profiles.concat(), library.release()) else {
            return Ok(if self.profiles.is_empty() {
                Profile::ALL.into()
            } else {
                self.profiles.concat()
            });
        };
        if asked.iter().any(|profile| profile.number() != release) {
            output::warn(format_args!(
                "every column has the classes of JDK {release}, from --java-home"
            ));
        }
        match library.profile() {
            _ if !asked.is_empty() => Ok(asked),
            Some(profile) => Ok(vec![profile]),
            None => bail!(
                "--java-home is JDK {release}, which has no profile: choose one with --profile"
            ),
        }
    }
}

/// From jdk17 on a JDK comes with an archive of its common classes, laid out under the defaults.
fn sharing_warning(setup: &Setup) -> Option<String> {
    let words = || {
        setup.flags.iter().chain(setup.environment.values()).flat_map(|it| it.split_whitespace())
    };
    let unheeded = ["ContendedPaddingWidth=", "-EnableContended", "-UseEmptySlotsInSupers"];
    let flag = words().find(|word| unheeded.iter().any(|it| word.contains(it)))?;
    let shares =
        setup.profile >= Some(Profile::Jdk17) && !words().any(|word| word == "-Xshare:off");
    shares.then(|| {
        format!("these layouts assume -Xshare:off: from jdk17 on, {flag} does not reach the JDK's archived classes")
    })
}

impl Setting {
    /// Whether `next` has the same flags and the next profile, so that the two may share a column.
    pub(super) fn is_followed_by(&self, next: &Self) -> bool {
        self.flags == next.flags
            && Profile::ALL.windows(2).any(|it| it == [self.profile, next.profile])
    }
}

/// A heading for settings that follow each other: the span of their profiles, then their flags.
pub(super) fn heading(first: &Setting, last: &Setting) -> Vec<String> {
    let span = if first.profile == last.profile {
        first.profile.to_string()
    } else {
        format!("{}-{}", first.profile, last.profile)
    };
    [span]
        .into_iter()
        .chain(first.flags.iter().map(|flag| flag.escape_debug().to_string()))
        .collect()
}

/// Splits values, each with its setting, into runs that can share a column. Gives each run's heading
/// and its value.
pub(super) fn merge<'a, T: PartialEq>(
    values: &'a [(&Setting, T)],
) -> impl Iterator<Item = (Vec<String>, &'a T)> {
    let runs = values.chunk_by(|a, b| a.0.is_followed_by(b.0) && a.1 == b.1);
    runs.map(|run| (heading(run[0].0, run[run.len() - 1].0), &run[0].1))
}
