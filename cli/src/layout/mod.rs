//! `heapspec layout`: where objects keep their fields, side by side across profiles and flags.

mod inline;
mod shape;
mod table;

use std::{path::Path, process::ExitCode};

use anyhow::{Context, Result, ensure};
use heapspec_reference::{layout::DataModel, plan::Plan};
use heapspec_spec::{Bytes, Class, ClassId, Host, Kind, Profile};
use serde::Serialize;

use self::shape::Shape;
use crate::{
    output::{self, Format},
    selection,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  heapspec layout 'Base {id: long}' 'Node extends Base {next: ref, tag: byte}' 'int[3]'
  heapspec layout classes.yaml --profile jdk8 -- -XX:-UseCompressedOops
  heapspec layout classes.yaml --profile jdk25 --versus -XX:+UseCompactObjectHeaders")]
pub(crate) struct Args {
    /// A YAML file with `classes`, a class such as 'Node {next: ref}', or an array such as 'int[3]'
    #[arg(required = true, value_name = "TYPE")]
    types: Vec<String>,
    /// Only this profile; may be repeated [default: all that take the flags]
    #[arg(long = "profile", value_name = "P", value_parser = selection::profile(), value_delimiter = ',')]
    profiles: Vec<Profile>,
    /// Also show the layouts with these flags added; may be repeated
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    versus: Vec<String>,
    /// Lay out for a 32-bit JVM
    #[arg(long = "32-bit")]
    is_32_bit: bool,
    /// The form of the output
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// What one would type after `java`
    #[arg(last = true, value_name = "JVM FLAGS")]
    flags: Vec<String>,
}

/// One type in every setting.
#[derive(Serialize)]
struct Drawing<'a> {
    name: String,
    layouts: Vec<Variant<'a>>,
}

#[derive(Serialize)]
struct Variant<'a> {
    profile: Profile,
    /// What `--versus` added.
    flags: &'a [String],
    #[serde(flatten)]
    shape: Shape,
}

/// A profile with some flags added to the common ones.
struct Setting {
    profile: Profile,
    flags: Vec<String>,
    model: DataModel,
}

enum Type {
    /// A position among the classes.
    Instance(usize),
    Array(Kind, u32),
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let (mut classes, mut types) = (Vec::new(), Vec::new());
    for text in &args.types {
        read(text, &mut classes, &mut types)?;
    }
    let settings = args.settings()?;
    let drawings = types.iter().map(|it| it.draw(&classes, &settings));
    let drawings = drawings.collect::<Result<Vec<_>>>()?;
    match args.format {
        Format::Text => {
            output::print(drawings.iter().map(table::draw).collect::<Vec<_>>().join("\n"))
        }
        Format::Json => output::print_json(&serde_json::json!({ "types": drawings })),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Adds the types that one argument stands for.
fn read(text: &str, classes: &mut Vec<Class>, types: &mut Vec<Type>) -> Result<()> {
    let first_new = classes.len();
    let quoted = || format!("cannot read {text:?}");
    let is_file = Path::new(text).exists();
    if !is_file && text.contains('{') {
        classes.push(inline::class(text, classes).with_context(quoted)?);
    } else if !is_file && text.contains('[') {
        let (element, length) = inline::array(text).with_context(quoted)?;
        types.push(Type::Array(element, length));
    } else {
        append(&heapspec_harness::load_classes(Path::new(text))?, classes).with_context(quoted)?;
    }
    types.extend((first_new..classes.len()).map(Type::Instance));
    Ok(())
}

/// Adds a file's instance classes, under numbers that follow those in use.
fn append(loaded: &[Class], classes: &mut Vec<Class>) -> Result<()> {
    let arrays = loaded.iter().take_while(|class| class.element.is_some()).count();
    ensure!(arrays < loaded.len(), "it declares no class");
    let first = classes.len();
    for class in &loaded[arrays..] {
        let superclass = class.extends.map(|id| &classes[first + id.index() - arrays]);
        let id = ClassId(classes.len() as u32);
        classes.push(Class::instance(id, &class.name, superclass, class.declared().to_vec()));
    }
    Ok(())
}

impl Args {
    /// Each profile under the common flags, then under each `--versus`. One that would not start is
    /// left out, with a note.
    fn settings(&self) -> Result<Vec<Setting>> {
        let profiles = if self.profiles.is_empty() { Profile::ALL } else { &self.profiles };
        let mut host = Host::default();
        if self.is_32_bit {
            (host.bits, host.memory) = (32, Bytes::gib(2));
        }
        let mut settings = Vec::new();
        for added in [&String::new()].into_iter().chain(&self.versus) {
            let flags =
                shlex::split(added).with_context(|| format!("unbalanced quotes: {added}"))?;
            let before = settings.len();
            for &profile in profiles {
                match Plan::new(profile, &[&self.flags[..], &flags].concat(), &host) {
                    Ok(plan) => {
                        settings.push(Setting { profile, flags: flags.clone(), model: plan.model })
                    }
                    Err(error) => output::warn(format_args!("{profile} is left out: {error}")),
                }
            }
            ensure!(settings.len() > before, "no profile takes these flags");
        }
        Ok(settings)
    }
}

impl Type {
    fn draw<'a>(&self, classes: &[Class], settings: &'a [Setting]) -> Result<Drawing<'a>> {
        let name = match *self {
            Self::Instance(index) => classes[index].name.clone(),
            Self::Array(element, length) => format!("{element}[{length}]"),
        };
        let variant = |Setting { profile, flags, model }: &'a Setting| {
            let shape = match *self {
                Self::Instance(index) => Shape::of_instance(model, &classes[index], classes),
                Self::Array(element, length) => Shape::of_array(model, element, length)
                    .with_context(|| format!("{name} is too long for {profile}"))?,
            };
            Ok(Variant { profile: *profile, flags, shape })
        };
        Ok(Drawing { layouts: settings.iter().map(variant).collect::<Result<_>>()?, name })
    }
}
