//! The `expect` step: ask the heap for what the keys name, then compare.

use std::collections::HashSet;

use heapspec_spec::{
    Bytes, Field, Weak,
    protocol::{Reply, Request},
};
use serde_json::{Value, json};

use super::{Driver, Halt, Result};
use crate::{
    Difference, Failure, Fault, Sighting,
    case::{
        expect::{Expect, Expectation, Want},
        words::Type,
    },
    yaml::Invalid,
};

impl Driver<'_> {
    pub(super) fn expect(&mut self, expect: &Expect) -> Result {
        expect.check()?;
        self.spend(expect.all().len() as u64)?;
        if self.heap.is_none() {
            return self.check_names(expect);
        }
        let mut shown = json!({});
        for expectation in expect.all() {
            self.look(expectation, &mut shown).map_err(|halt| halt.within(expectation.mark))?;
        }
        self.walk_if_affordable()?;
        self.catch_up()?;
        let values = expect.all().iter().map(|it| (it, it.key().iter().fold(&shown, |v, k| &v[k])));
        if self.options.record {
            let mut seen = json!({});
            for (expectation, value) in values.filter_map(|(it, v)| Some((it, pruned(v)?))) {
                *expectation.key().iter().fold(&mut seen, |map, key| &mut map[key]) = value;
            }
            self.sightings.push(Sighting { step: self.position.at.step as usize, seen });
            return Ok(());
        }
        compare(values)
    }

    /// All that a rehearsal can tell: whether the keys name things that are there.
    fn check_names(&mut self, expect: &Expect) -> Result {
        for expectation in expect.all() {
            self.check_name(expectation).map_err(|halt| halt.within(expectation.mark))?;
        }
        self.spend_time(expect.idle().len() as u64)?;
        for idle in expect.idle() {
            let name = idle.part(1).unwrap_or_default();
            self.spend_on_text(name)?;
            let (what, is_known) = match idle.part(0) {
                Some("layout") => ("class", self.is_type(name)),
                _ => ("root", self.model.roots.contains_key(name)),
            };
            if let (Some(warnings), false) = (&mut self.warnings, is_known) {
                warnings
                    .add(idle.mark, || format!("unknown {what} `{name}`: `{{}}` compares nothing"));
            }
        }
        Ok(())
    }

    fn is_type(&self, name: &str) -> bool {
        match name.parse() {
            Ok(Type::Instance(name)) => self.script.classes.has(&name),
            array => array.is_ok(),
        }
    }

    fn check_name(&self, expectation: &Expectation) -> Result {
        match (expectation.part(0), expectation.part(1)) {
            (Some("layout"), Some(name)) => self.check_layout_key(name, expectation),
            (Some("objects"), Some(name)) => self.root(name).map(drop),
            (Some("weak" | "queue"), Some(name)) => self.weak(name).map(drop),
            (Some("cleared_slots"), Some(name)) => self.root_of("weak array", name).map(drop),
            (Some("finalizers"), Some(name)) => self.finalizers.has_run(name).map(drop),
            _ => Ok(()),
        }
    }

    fn check_layout_key(&self, name: &str, expectation: &Expectation) -> Result {
        self.spend_on_text(name)?;
        let class = &self.script.classes[self.shape(&name.parse()?)?.class];
        match (expectation.part(2), expectation.part(3)) {
            (Some("base"), _) if class.element.is_none() => {
                Err(Invalid::new(format_args!("`{name}` is not an array, so it has no `base`")))?
            }
            (Some("statics" | "statics_size"), _) if class.statics.is_empty() => {
                Err(Invalid::new(format_args!("`{name}` has no static fields")))?
            }
            (Some("statics"), Some(field)) => {
                self.spend_time(class.statics.len() as u64 / 16)?;
                Ok(self.script.classes.check_static(class.id, field)?)
            }
            (_, Some(field)) => {
                self.spend_on_text(field)?;
                Ok(self.script.classes.field(class.id, field).map(drop)?)
            }
            _ => Ok(()),
        }
    }

    /// Adds to `shown` what one key is about, unless it is there.
    fn look(&mut self, expectation: &Expectation, shown: &mut Value) -> Result {
        let group = expectation.part(0).unwrap_or("heap");
        let names: Vec<String> = match (group, expectation.part(1)) {
            (
                "layout" | "objects" | "weak" | "queue" | "cleared_slots" | "finalizers",
                Some(name),
            ) => vec![name.to_owned()],
            ("layout", None) => {
                self.script.classes.declared().iter().map(|c| c.name.clone()).collect()
            }
            ("objects", None) => self.model.roots.keys().map(ToString::to_string).collect(),
            ("finalizers", None) => self.finalizers.names().map(ToString::to_string).collect(),
            ("cleared_slots", None) => {
                let roots = self.model.roots.keys();
                roots
                    .filter(|it| self.root_of("weak array", it).is_ok())
                    .map(ToString::to_string)
                    .collect()
            }
            ("weak" | "queue", None) => {
                self.model.weak_names.keys().map(ToString::to_string).collect()
            }
            _ if shown.get(group).is_some() => return Ok(()),
            _ => return self.look_at_heap(group, shown),
        };
        for name in names {
            if shown[group].get(&name).is_none() {
                shown[group][&name] = match group {
                    "layout" => self.layout(&name)?,
                    "objects" => self.location(&name)?,
                    "cleared_slots" => self.cleared_slots(&name)?.into(),
                    "finalizers" if self.finalizers.has_run(&name)? => "run".into(),
                    "finalizers" => "waiting".into(),
                    "queue" => {
                        self.take_enqueued()?;
                        let is_enqueued = self.model.enqueued.contains(&self.weak(&name)?.0);
                        if is_enqueued { "enqueued" } else { "absent" }.into()
                    }
                    _ if self.is_kept(self.weak(&name)?.0)? => "kept".into(),
                    _ => "cleared".into(),
                };
            }
        }
        Ok(())
    }

    fn look_at_heap(&mut self, group: &str, shown: &mut Value) -> Result {
        match group {
            "census" => shown[group] = self.ask_number(Request::Census {})?.into(),
            "footprint" => shown[group] = self.ask_number(Request::Footprint {})?.into(),
            "footprint_growth" => {
                let footprint = self.ask_number(Request::Footprint {})?;
                let first = *self.first_footprint.get_or_insert(footprint);
                shown[group] = footprint.saturating_sub(first).into();
            }
            "finalized" => shown[group] = self.finalizers.count_run().into(),
            "lingering" => shown[group] = self.lingering()?.into(),
            "moved" => shown[group] = self.places.moved.len().into(),
            "enqueued" => {
                self.take_enqueued()?;
                shown[group] = self.model.enqueued.len().into();
            }
            "distinct_hashes" => {
                self.catch_up()?;
                let hashes = self.heap.iter().flat_map(|heap| heap.answers.hashes.values());
                shown[group] = hashes.collect::<HashSet<_>>().len().into();
            }
            "cleared_weaks" => {
                let weaks = (0..self.model.weaks.len() as u32).map(Weak);
                let cleared = weaks.map(|weak| self.is_kept(weak).map(|kept| u64::from(!kept)));
                shown[group] = cleared.sum::<Result<u64>>()?.into();
            }
            _ => match self.ask(Request::Observe {})? {
                Reply::Observation(observation) => {
                    // A JVM's own classes differ from run to run, so no blank stands for them.
                    let is_wanted = |key: &String| key != "metaspace" || key == group;
                    for (key, value) in json!(observation)
                        .as_object()
                        .into_iter()
                        .flatten()
                        .filter(|(key, _)| is_wanted(key))
                    {
                        shown[key] = value.clone();
                    }
                }
                other => return Err(Halt::unfitting(&other)),
            },
        }
        Ok(())
    }

    fn ask_number(&mut self, request: Request) -> Result<u64> {
        match self.ask(request)? {
            Reply::Number(number) => Ok(number),
            other => Err(Halt::unfitting(&other)),
        }
    }

    fn layout(&mut self, name: &str) -> Result<Value> {
        let shape = self.shape(&name.parse()?)?;
        match self.ask(Request::Measure { class: shape.class, length: shape.length })? {
            Reply::Layout(layout) => {
                let class = &self.script.classes[shape.class];
                let by_name = |fields: &[Field], offsets: &[Bytes]| -> Value {
                    fields.iter().map(|it| &it.name).zip(offsets.iter().map(|it| it.0)).collect()
                };
                let fields = by_name(&class.fields, &layout.offsets);
                let mut shown = json!({"size": layout.size, "base": layout.base, "fields": fields});
                if !class.statics.is_empty() {
                    shown["statics"] = by_name(&class.statics, &layout.statics);
                    shown["statics_size"] = json!(layout.statics_size);
                }
                Ok(shown)
            }
            other => Err(Halt::unfitting(&other)),
        }
    }

    fn location(&mut self, name: &str) -> Result<Value> {
        match self.ask(Request::Locate { object: self.root(name)?.handle })? {
            Reply::Location(location) => Ok(json!(location)),
            other => Err(Halt::unfitting(&other)),
        }
    }
}

/// A difference fails the step. Short of that, a key that the heap leaves out makes it unsupported.
fn compare<'a>(values: impl Iterator<Item = (&'a Expectation, &'a Value)>) -> Result {
    let asked = values.filter(|(expectation, _)| expectation.want != Want::Blank);
    let (absent, present): (Vec<_>, Vec<_>) = asked.partition(|(_, actual)| actual.is_null());
    let missed = present.into_iter().filter(|(it, actual)| !it.want.is_met_by(actual));
    let differences: Vec<_> = missed
        .map(|(expectation, actual)| Difference {
            key: expectation.key().join("."),
            expected: expectation.want.to_string(),
            actual: actual.as_str().map_or_else(|| actual.to_string(), str::to_owned),
        })
        .collect();
    if !differences.is_empty() {
        let failure = Failure::new(Fault::Expectation, "the heap is not as expected");
        return Err(Failure { differences, ..failure }.into());
    }
    absent.first().map_or(Ok(()), |(it, _)| {
        Err(Halt::Unsupported(format!("the heap does not show `{}`", it.key().join("."))))
    })
}

/// The value without what the heap left out, if anything is left.
fn pruned(value: &Value) -> Option<Value> {
    let Some(map) = value.as_object() else { return (!value.is_null()).then(|| value.clone()) };
    let kept = map.iter().filter_map(|(key, value)| Some((key.clone(), pruned(value)?)));
    Some(kept.collect::<serde_json::Map<_, _>>()).filter(|map| !map.is_empty()).map(Value::Object)
}
