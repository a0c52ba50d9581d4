//! The types that the arguments stand for.

use std::{
    collections::HashSet,
    env,
    ffi::OsString,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use heapspec_classes::{Declaration, Library, Written};
use heapspec_spec::Kind;

use super::inline;
use crate::output;

const COMPILED: [&str; 7] = ["class", "jar", "war", "ear", "aar", "jmod", "zip"];
const TEXT: [&str; 4] = ["java", "yaml", "yml", "json"];

pub(super) enum Type {
    /// A class that was written out, or is in a YAML or Java file.
    Written(Written),
    /// A class that was asked for by name.
    Named(String),
    /// One of many that a pattern, a folder or an archive stands for.
    Matched(String),
    Array(Kind, u32),
}

/// The arguments that hold compiled classes, then the elements of `--class-path`. As for a JVM, one
/// of these that does not exist is no error: build tools list such folders.
pub(super) fn class_path(arguments: &[String], option: &[OsString]) -> Vec<PathBuf> {
    let mut path: Vec<_> =
        arguments.iter().map(PathBuf::from).filter(|it| is_compiled(it)).collect();
    for element in option.iter().flat_map(env::split_paths).filter(|it| !it.as_os_str().is_empty())
    {
        if element.exists() || element.ends_with("*") && element.with_file_name(".").is_dir() {
            path.push(element);
        } else {
            output::warn(format_args!(
                "{} is on the class path, but does not exist",
                element.display()
            ));
        }
    }
    path
}

/// Whether it is a folder, a class file, an archive, or `FOLDER/*`.
fn is_compiled(path: &Path) -> bool {
    let mut magic = [0; 4];
    path.is_dir()
        || path.ends_with("*") && path.parent().is_some_and(Path::is_dir)
        || path.is_file()
            && (has_extension(path, &COMPILED)
                || File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
                    && magic == *b"PK\x03\x04")
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// The types in the order of the arguments. A compiled class comes once, however often it matches.
pub(super) fn read(arguments: &[String], library: &mut Library) -> Result<Vec<Type>> {
    let mut types = Vec::new();
    if arguments.is_empty() {
        types.extend(matched(library.classes()));
    }
    for argument in arguments {
        types.extend(read_one(argument, library)?);
    }
    let mut seen = HashSet::new();
    types.retain(|it| match it {
        Type::Named(name) | Type::Matched(name) => seen.insert(name.clone()),
        _ => true,
    });
    Ok(types)
}

fn read_one(text: &str, library: &mut Library) -> Result<Vec<Type>> {
    let path = Path::new(text);
    let quoted = || format!("cannot read {text:?}");
    let declarations = if is_compiled(path) {
        return compiled(path, library);
    } else if path.exists() && has_extension(path, &["java"]) {
        inline::file(path, library)?
    } else if path.exists() {
        yaml(path)?
    } else if text.contains('{') {
        inline::classes(text, library).with_context(quoted)?
    } else if text.contains('[') {
        let (element, length) = inline::array(text).with_context(quoted)?;
        return Ok(vec![Type::Array(element, length)]);
    } else if text.contains(['*', '?']) {
        return matching(text, library);
    } else {
        return Ok(vec![Type::Named(named(text, library)?)]);
    };
    Ok(library.declare(declarations).into_iter().map(Type::Written).collect())
}

fn matched(names: Vec<&str>) -> Vec<Type> {
    names.into_iter().map(|name| Type::Matched(name.to_owned())).collect()
}

fn compiled(path: &Path, library: &Library) -> Result<Vec<Type>> {
    let (names, shown) = (library.classes_in(path), path.display());
    match names[..] {
        [] if path.is_dir() => {
            bail!(
                "{shown} holds no class files: for the jars in it, write '{}'",
                path.join("*").display()
            )
        }
        [] => output::warn(format_args!("{shown} holds no classes")),
        _ => {}
    }
    Ok(matched(names))
}

fn yaml(path: &Path) -> Result<Vec<Declaration>> {
    let classes = heapspec_harness::load_classes(path)?;
    let instances = classes.iter().filter(|class| class.element.is_none());
    let declarations: Vec<_> =
        instances.map(|class| Declaration::of_case(class, &classes)).collect();
    ensure!(!declarations.is_empty(), "cannot read {path:?}: it declares no class");
    Ok(declarations)
}

/// The classes of the class path that match, or if none does, those of the JDK.
fn matching(pattern: &str, library: &Library) -> Result<Vec<Type>> {
    let glob: Vec<_> = pattern.replace('/', ".").chars().collect();
    let mut names = library.classes();
    names.retain(|name| matches(&glob, name));
    if names.is_empty() {
        names = library.jdk_classes();
        names.retain(|name| matches(&glob, name));
        ensure!(
            !names.is_empty(),
            "no class matches `{pattern}`: see --class-path and --java-home"
        );
        if library.release().is_none() {
            output::warn(format_args!(
                "without --java-home, `{pattern}` matches only the JDK's common classes"
            ));
        }
    }
    Ok(matched(names))
}

/// In a glob `?` is any character, and `*` any number of them, dots included.
fn matches(mut glob: &[char], mut name: &str) -> bool {
    // What follows the latest star, and what is left once that star has taken its share.
    let mut retry = None;
    loop {
        let mut rest = name.chars();
        match (glob, rest.next()) {
            (['*', after @ ..], _) => (glob, retry) = (after, Some((after, name))),
            ([], None) => return true,
            ([wanted, after @ ..], Some(found)) if ['?', found].contains(wanted) => {
                (glob, name) = (after, rest.as_str());
            }
            _ => {
                let Some((after, left)) = retry.filter(|(_, left)| !left.is_empty()) else {
                    return false;
                };
                name = &left[left.chars().next().map_or(0, char::len_utf8)..];
                (glob, retry) = (after, Some((after, name)));
            }
        }
    }
}

/// The binary name of a class that may be written as in source (`Map.Entry`, `String`), or with slashes.
fn named(text: &str, library: &Library) -> Result<String> {
    for mut name in [text.replace('/', "."), format!("java.lang.{text}")] {
        while !library.knows(&name) {
            let Some(dot) = name.rfind('.') else { break };
            name.replace_range(dot..=dot, "$");
        }
        if library.knows(&name) {
            return Ok(name);
        }
    }
    let path = Path::new(text);
    if has_extension(path, &COMPILED) || has_extension(path, &TEXT) || text.contains('/') {
        bail!("cannot read {text}: there is no such file or folder");
    }
    let names = [library.classes(), library.jdk_classes()].concat();
    let is_similar = |name: &&&str| {
        name.strip_suffix(text).is_some_and(|it| it.ends_with(['.', '$']))
            || name.len().abs_diff(text.len()) <= 2 && strsim::osa_distance(name, text) <= 2
    };
    let missing = heapspec_classes::Error::Missing { class: text.to_owned() };
    match names.iter().find(is_similar) {
        Some(name) => bail!("{missing}; or did you mean {name}?"),
        None => Err(missing.into()),
    }
}
