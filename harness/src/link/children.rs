//! Child processes that cannot outlive their case or this program.
//!
//! Each leads a process group of its own, so that whatever it starts dies with it. Such a group
//! does not hear the terminal's Ctrl-C, which therefore has to be passed on.

use std::{
    collections::HashSet,
    io,
    os::unix::process::CommandExt,
    process::{self, Child, Command, ExitStatus},
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use rustix::process::{Pid, Signal, kill_process_group};

/// The status of a program that was interrupted.
const INTERRUPTED: i32 = 130;

fn living() -> MutexGuard<'static, HashSet<Pid>> {
    static LIVING: LazyLock<Mutex<HashSet<Pid>>> = LazyLock::new(|| {
        // A program that has a handler of its own keeps it.
        let _ = ctrlc::set_handler(|| {
            let groups = living();
            groups.iter().copied().for_each(kill);
            process::exit(INTERRUPTED)
        });
        Mutex::default()
    });
    LIVING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(group: Pid) {
    // It fails only if the group is gone already.
    let _ = kill_process_group(group, Signal::KILL);
}

/// A child and its descendants.
pub(super) struct Group(pub(super) Child);

impl Group {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut living = living();
        let child = command.process_group(0).spawn()?;
        living.insert(Pid::from_child(&child));
        Ok(Self(child))
    }

    /// Kills what is left of the group, and tells how its leader ended.
    pub(super) fn end(&mut self) -> io::Result<ExitStatus> {
        if let Some(group) = living().take(&Pid::from_child(&self.0)) {
            kill(group);
        }
        self.0.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}
