//! `cargo xtask docs`: the manual's commands and cases, run as a reader would.
//!
//! Each page gets an empty folder with links into the checkout. A block marked `file=NAME` is saved
//! there, and any other YAML block that is a case is run. In a `console` block each `$ ` line is
//! run, and the lines after it must appear in its output, in order; `...` stands for anything.

use std::{env, fs, os::unix::fs::symlink, path::Path};

use anyhow::{Context, Result, ensure};
use heapspec_spec::Profile;
use xshell::{Shell, cmd};

use crate::{jdks, workspace};

const LINKED: [&str; 4] = ["adapters", "cases", "examples", ".jdks"];

pub(crate) fn run() -> Result<()> {
    let shell = workspace::shell()?;
    let program = workspace::build_heapspec()?;
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = program.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&path));
    shell.set_var("PATH", env::join_paths(folders)?);
    shell.set_var("JAVA_HOME", jdks::home(Profile::Jdk25)?);

    let mut pages = shell.read_dir("docs")?;
    pages.extend(["README.md", "CONTRIBUTING.md"].map(|page| workspace::root().join(page)));
    let mut wrong = 0;
    for page in pages.iter().filter(|page| page.extension().is_some_and(|it| it == "md")) {
        let name = page.strip_prefix(workspace::root())?.display();
        match follow(&shell, &fs::read_to_string(page)?) {
            Ok(commands) => println!("{name}: {commands} commands"),
            Err(error) => {
                println!("{name}: {error:#}");
                wrong += 1;
            }
        }
    }
    ensure!(wrong == 0, "{wrong} pages show what does not happen");
    Ok(())
}

/// Does what a page shows, and gives the number of commands.
fn follow(shell: &Shell, page: &str) -> Result<usize> {
    let folder = shell.create_temp_dir()?;
    let _inside = shell.push_dir(folder.path());
    for name in LINKED {
        symlink(workspace::root().join(name), folder.path().join(name))?;
    }
    let mut commands = 0;
    for block in page.split("\n```").skip(1).step_by(2) {
        let (kind, body) = block.split_once('\n').unwrap_or_default();
        if let Some((_, file)) = kind.split_once(" file=") {
            shell.write_file(file, format!("{body}\n"))?;
        } else if kind == "yaml" && body.starts_with("name:") {
            shell.write_file("shown.yaml", body)?;
            check(shell, "heapspec run shown.yaml", "")?;
            commands += 1;
        } else if kind == "console" {
            for exchange in format!("\n{}", body.replace("\\\n", "")).split("\n$ ").skip(1) {
                let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                check(shell, command, shown)?;
                commands += 1;
            }
        }
    }
    Ok(commands)
}

fn check(shell: &Shell, command: &str, shown: &str) -> Result<()> {
    let script = format!("exec 2>&1; {command}");
    let ended = cmd!(shell, "sh -c {script}").ignore_status().output()?;
    let output = String::from_utf8_lossy(&ended.stdout);
    ensure!(ended.status.success() || !shown.is_empty(), "`{command}` fails:\n{output}");
    let mut lines = output.lines();
    for wanted in shown.lines().map(str::trim).filter(|line| !["", "..."].contains(line)) {
        let missing = || format!("`{command}` does not print `{wanted}`, but:\n{output}");
        lines.find(|line| fits(line.trim(), wanted)).with_context(missing)?;
    }
    Ok(())
}

fn fits(line: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("...") else { return line == pattern };
    let Some(line) = line.strip_prefix(start) else { return false };
    (0..=line.len()).filter_map(|skipped| line.get(skipped..)).any(|line| fits(line, rest))
}
