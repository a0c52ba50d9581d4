//! The module options. They leave the heap alone, but a slip in one is fatal (`flags.modules`).

use super::Arguments;

/// Checks the list that follows `--add-modules`.
pub(crate) fn check(arguments: &Arguments, list: &str) -> Result<(), String> {
    match foreign(arguments, list).next().filter(|_| !has_module_path(arguments)) {
        Some(name) => Err(format!("the JDK has no module {name}, and there is no module path")),
        None => Ok(()),
    }
}

pub(crate) fn asks_for_compiler(word: &str) -> bool {
    ["-XX:+UseJVMCICompiler", "-XX:+EnableJVMCIProduct", "-XX:+UseGraalJIT"].contains(&word)
}

/// Checks that a JVMCI compiler can be found, of which the JDK has none.
pub(crate) fn check_compiler(arguments: &Arguments) -> Result<(), String> {
    let has_library = arguments.options.iter().any(|it| it.text == "-XX:+UseJVMCINativeLibrary");
    let why =
        "it needs a JVMCI compiler such as Graal, which OpenJDK lacks, and there is no module path";
    (has_library || has_module_path(arguments)).then_some(()).ok_or(why.into())
}

/// Checks what follows `--add-opens` or `--add-exports`.
pub(crate) fn check_package(text: &str) -> Result<(), String> {
    let parts = || {
        let (source, targets) = text.split_once('=')?;
        let (module, package) = source.split_once('/')?;
        Some([module, package, targets])
    };
    let is_whole = parts().is_some_and(|parts| !parts.contains(&""));
    is_whole.then_some(()).ok_or("it takes MODULE/PACKAGE=MODULES".into())
}

/// The modules in a list that the JDK does not have.
pub(crate) fn foreign<'a>(
    arguments: &'a Arguments,
    list: &'a str,
) -> impl Iterator<Item = &'a str> {
    let is_own = |name: &str| name.starts_with("ALL-") || arguments.release.has_module(name);
    list.split(',').filter(move |name| !name.is_empty() && !is_own(name))
}

fn has_module_path(arguments: &Arguments) -> bool {
    arguments.options.iter().any(|option| {
        let name = option.text.split('=').next().unwrap_or_default();
        ["-p", "--module-path", "--upgrade-module-path"].contains(&name)
    })
}
