//! Options that others take the place of.

use std::collections::BTreeMap;

use super::Effect;
use crate::startup::{
    flags::{
        Arguments,
        argument::Argument,
        reader::{Remark, Setting},
    },
    state::{Kind, Value},
};

/// Flags that only steer a default, each with the flags that together leave it nothing to steer.
const DEFAULTS: [(&str, &[&str], &str); 9] = [
    ("MaxRAMPercentage", &["MaxHeapSize"], "sizing.given-heap"),
    ("MinRAMPercentage", &["MaxHeapSize"], "sizing.given-heap"),
    ("MaxRAMFraction", &["MaxHeapSize"], "sizing.given-heap"),
    ("MinRAMFraction", &["MaxHeapSize"], "sizing.given-heap"),
    ("InitialRAMPercentage", &["InitialHeapSize"], "sizing.given-heap"),
    ("InitialRAMFraction", &["InitialHeapSize"], "sizing.given-heap"),
    ("MaxRAMFraction", &["MaxRAMPercentage"], "sizing.default-max"),
    ("InitialRAMFraction", &["InitialRAMPercentage"], "sizing.default-initial"),
    ("NewRatio", &["NewSize", "MaxNewSize"], "sizing.max-young"),
];

/// The options of which a later one sets every flag, and some to another value
/// (`flags.last-wins`). A system property counts as a flag.
pub(super) fn by_later_words(arguments: &Arguments) -> Vec<Remark> {
    let (options, (reading, startup)) = (&arguments.options, arguments.reading());
    // A list grows with each mention, and a key unlocks only what follows it.
    let is_replaced = |setting: &&Setting| {
        let is_list = startup.flags.entry(setting.name).is_some_and(|it| it.kind == Kind::List);
        !is_list && !setting.name.starts_with("Unlock")
    };
    let flags = reading.settings.iter().filter(is_replaced).map(|it| (it.index, it.name, it.value));
    let properties = options.iter().enumerate().filter(|(_, option)| option.text.starts_with("-D"));
    let properties = properties
        .map(|(index, it)| (index, it.text.split('=').next().unwrap_or_default(), Value::Text));
    let mut settings: Vec<_> = flags.chain(properties).collect();
    settings.sort_by_key(|&(index, ..)| index);

    let last: BTreeMap<_, _> =
        settings.iter().map(|&(index, name, value)| (name, (index, value))).collect();
    let remarks = settings.chunk_by(|a, b| a.0 == b.0).filter_map(|own| {
        let index = own[0].0;
        let winner = own.iter().find_map(|&(_, name, value)| {
            let (later, last) = last[name];
            let is_same = last == value
                && (last != Value::Text || options[later].text == options[index].text);
            (!is_same).then_some(later)
        })?;
        let is_whole = own.iter().all(|&(_, name, _)| last[name].0 != index);
        is_whole.then(|| remark(index, "flags.last-wins", &options[winner], "is read later"))
    });
    remarks.collect()
}

/// The options that steer a default which another flag does away with.
pub(super) fn by_other_flags(arguments: &Arguments) -> Vec<Remark> {
    let settings = arguments.reading().0.settings;
    let setter = |name: &str| settings.iter().rfind(|it| it.name == name).map(|it| it.index);
    let remarks = DEFAULTS.iter().filter_map(|&(name, others, rule)| {
        let winner = others.iter().map(|other| setter(other)).collect::<Option<Vec<_>>>()?.pop()?;
        let index = setter(name)?;
        Some((index, remark(index, rule, &arguments.options[winner], "decides instead")))
    });
    remarks.collect::<BTreeMap<_, _>>().into_values().collect()
}

fn remark(index: usize, rule: &'static str, winner: &Argument, verb: &str) -> Remark {
    let place = winner.place.name().map_or(String::new(), |name| format!(" in {name}"));
    let why = format!("{}{place} {verb}", winner.spelling());
    Remark { index, effect: Effect::Overridden, rule, why }
}
