//! Saying when a flag or option came or went.

use heapspec_spec::Profile;

use super::argument::{Argument, Handling, Meaning};
use crate::profile::flags::Behaviour;

/// Why a release does not know the `-XX` flag `name`, which `word` sets.
pub(crate) fn of_flag(release: &Behaviour, name: &str, word: &str) -> String {
    let releases = [Behaviour::releases_with(name), releases_with_option(word)].concat();
    let removal = Behaviour::obsolete_since(name).or_else(|| release.changed_in(word));
    absence(release, &releases, removal).unwrap_or("there is no such flag".into())
}

/// Why a release does not know an option where it stands.
pub(crate) fn of_option(release: &Behaviour, option: &Argument) -> String {
    let releases = releases_with_option(&option.text);
    if releases.contains(&release.profile) {
        return "only the launcher knows it, and the JVM reads this place by itself".into();
    }
    let why = absence(release, &releases, release.changed_in(&option.text));
    why.unwrap_or("this release has no such option".into())
}

fn releases_with_option(word: &str) -> Vec<Profile> {
    let has_it = |profile: &Profile| {
        let meaning = Meaning::among(Behaviour::of(*profile).options(), word).next();
        meaning.is_some_and(|it| ![Handling::Fatal, Handling::Ignored].contains(&it.handling))
    };
    Profile::ALL.iter().copied().filter(has_it).collect()
}

/// `state`, with the release that brought it about if that is known.
pub(crate) fn since(state: &str, number: Option<u32>) -> String {
    number.map_or(state.to_owned(), |number| format!("{state} since JDK {number}"))
}

/// `removal` is believed only if it lies between the last of `releases` and the next profile.
fn absence(release: &Behaviour, releases: &[Profile], removal: Option<u32>) -> Option<String> {
    let Some(&last) = releases.iter().filter(|&&it| it < release.profile).max() else {
        return Some(format!(
            "it came later: {} is the first profile to have it",
            releases.iter().min()?
        ));
    };
    let next = Profile::ALL.iter().find(|&&it| it > last)?;
    Some(match removal.filter(|&number| last.number() < number && number <= next.number()) {
        Some(number) => format!("removed in JDK {number}"),
        None => format!("removed between {last} and {next}"),
    })
}
