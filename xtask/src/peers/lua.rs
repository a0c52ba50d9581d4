//! Compiling against Lua, from conda-forge.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::workspace;

pub(super) fn compile(shell: &Shell, library: &Path) -> Result<()> {
    let prefix = workspace::root().join("target/lua");
    if !prefix.join("include/lua.h").is_file() {
        workspace::install(&prefix, &["lua=5.4.8"], &[])?;
    }
    let cc = cmd!(shell, "cc -O2 -Wall -Wextra -Werror -shared -fPIC -Iadapters/library/include");
    let lua = prefix.display();
    let paths =
        [format!("-I{lua}/include"), format!("-L{lua}/lib"), format!("-Wl,-rpath,{lua}/lib")];
    Ok(cc.args(paths).args(["adapters/lua/adapter.c", "-llua", "-o"]).arg(library).quiet().run()?)
}
