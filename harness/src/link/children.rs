//! Child processes that cannot outlive their case or this program.
//!
//! Each leads a process group of its own, so that whatever it starts dies with it. No signal handler
//! is installed: one would be no help against SIGKILL, and the signals belong to the program that
//! uses this library. A watchdog outside the process does the work.

use std::{
    collections::HashSet,
    fs,
    io::{self, Write},
    os::unix::process::CommandExt,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process_group};

/// Reads lists of process groups. Its input ends when this program does, for whatever reason, and
/// it then kills the groups of the last list.
const WATCHDOG: &str = "\
trap '' HUP INT QUIT TERM
while read -r list; do groups=$list; done
[ -z \"$groups\" ] || kill -s KILL -- $groups";

/// A process that kills the living groups if this program ends.
pub(crate) struct Watchdog {
    process: Child,
    living: Mutex<HashSet<Pid>>,
}

impl Watchdog {
    pub(crate) fn spawn() -> io::Result<Arc<Self>> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", WATCHDOG]).process_group(0);
        let process = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Arc::new(Self { process: process.spawn()?, living: Mutex::default() }))
    }

    /// Changes the living groups, and tells the watchdog of them.
    fn update<T>(&self, change: impl FnOnce(&mut HashSet<Pid>) -> T) -> T {
        let mut living = self.living.lock().unwrap_or_else(PoisonError::into_inner);
        let result = change(&mut living);
        let list: String = living.iter().map(|it| format!("-{} ", it.as_raw_pid())).collect();
        if let Some(mut input) = self.process.stdin.as_ref() {
            // If someone has killed the watchdog, each case still ends its own group.
            let _ = input.write_all((list + "\n").as_bytes());
        }
        result
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.process.wait();
    }
}

/// A child and its descendants.
pub(super) struct Group {
    pub(super) leader: Child,
    watchdog: Arc<Watchdog>,
}

impl Group {
    pub(super) fn spawn(command: &mut Command, watchdog: Arc<Watchdog>) -> io::Result<Self> {
        let leader = command.process_group(0).spawn()?;
        watchdog.update(|living| living.insert(Pid::from_child(&leader)));
        Ok(Self { leader, watchdog })
    }

    /// Whether the leader has ended. It is not reaped, so that its number stays the group's.
    pub(super) fn has_ended(&self) -> bool {
        use rustix::process::{WaitId, WaitIdOptions as Options, waitid};
        let options = Options::EXITED | Options::NOHANG | Options::NOWAIT;
        !matches!(waitid(WaitId::Pid(Pid::from_child(&self.leader)), options), Ok(None))
    }

    /// The CPU time of its processes, and of the children that they have waited for.
    pub(super) fn cpu_time(&self) -> Option<Duration> {
        let ticks = |process: fs::DirEntry| {
            let stat = fs::read_to_string(process.path().join("stat")).ok()?;
            // These begin with the third field of proc_pid_stat(5).
            let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
            let times = fields.get(11..15).filter(|_| fields[2].parse() == Ok(self.leader.id()))?;
            times.iter().map(|time| time.parse::<u64>().ok()).sum::<Option<u64>>()
        };
        let ticks: u64 = fs::read_dir("/proc").ok()?.flatten().filter_map(ticks).sum();
        Some(Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()))
    }

    /// Kills what is left of the group, and tells how its leader ended.
    pub(super) fn end(&mut self) -> io::Result<ExitStatus> {
        let group = Pid::from_child(&self.leader);
        // Killing fails only if the group is gone already.
        self.watchdog
            .update(|living| living.take(&group).map(|it| kill_process_group(it, Signal::KILL)));
        self.leader.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}
