//! Lists the case files, so that the library can embed them and nothing else.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let root = env::var("CARGO_MANIFEST_DIR")?;
    let mut list = String::new();
    for entry in walkdir::WalkDir::new(&root).sort_by_file_name() {
        let file = entry?.into_path();
        if file.extension().is_some_and(|extension| extension == "yaml") {
            list += &format!("({:?}, include_bytes!({file:?})),", file.strip_prefix(&root)?);
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("&[{list}]"))?)
}
