//! What holds for any input.

use heapspec_logs::{Given, Source, Verdict};
use heapspec_spec::{Profile, Setup};

use super::*;

const SEEDS: u64 = 40;

/// Reads a log as the command does, and gives the disagreements.
fn disagreements(text: &[u8], profile: Option<Profile>, flags: &str) -> Vec<String> {
    let setup = |profile| {
        let mut setup = Setup::default();
        setup.profile = Some(profile);
        setup.flags = flags.split_whitespace().skip(1).map(String::from).collect();
        setup
    };
    let (folder, mut found) = (Folder::default().with("gc.log", text), Vec::new());
    let source = Source::File(folder.path().join("gc.log"));
    _ = heapspec_logs::read(&[source], &Given { profile, setup: &setup }, &mut |_, findings| {
        for decision in &findings.decisions {
            let text = format!("{}: {}", decision.place.line, decision.text());
            found.extend((decision.verdict == Some(Verdict::Disagrees)).then_some(text));
        }
    });
    found
}

#[test]
fn no_part_of_a_real_log_disagrees() {
    for (name, flags) in LOGS {
        let (text, release) = (recorded(name), name.split_once('-').unwrap().1);
        let flags =
            if name == "cms-8" { "-- -Xms48m -Xmx48m -Xmn16m -XX:SurvivorRatio=4" } else { flags };
        for seed in 0..SEEDS {
            let mut random = fastrand::Rng::with_seed(seed);
            let start = random.usize(..text.len()) * usize::from(seed % 4 > 0);
            let part = &text.as_bytes()[start..random.usize(start..text.len())];
            let profile = format!("jdk{release}").parse().ok().filter(|_| random.bool());
            let flags = if flags.is_empty() { FLAGS } else { flags };
            assert_eq!(disagreements(part, profile, flags), [""; 0], "{name}, seed {seed}");
        }
    }
}

#[test]
fn no_damage_panics() {
    let numbers = [
        "0",
        "1",
        "16",
        "4294967295",
        "274877906943",
        "562949953421311",
        "99999999999999999999",
        "0,5",
    ];
    let logs = LOGS.map(|(name, _)| recorded(name));
    let mut noticed = 0;
    for seed in 0..SEEDS * 10 {
        let mut random = fastrand::Rng::with_seed(seed);
        let [text, other] = [(); 2].map(|()| logs[random.usize(..logs.len())].as_bytes());
        let (mut text, damage) = (text[..text.len().min(40_000)].to_vec(), random.usize(1..400));
        for _ in 0..damage {
            let at = random.usize(..text.len() - 200);
            let digits = text[at..].iter().take_while(|it| it.is_ascii_digit()).count();
            let (removed, added) = match random.u8(..4) {
                _ if digits > 0 => (digits, numbers[random.usize(..numbers.len())].as_bytes()),
                0 => (random.usize(..20), &[][..]),
                1 => (0, &other[random.usize(..other.len() - 200)..][..random.usize(..200)]),
                _ => (1, &b"[]()->,:\n\xffKM"[random.usize(..12)..][..1]),
            };
            text.splice(at..at + removed, added.iter().copied());
        }
        let profile = Profile::ALL.get(random.usize(..8)).copied();
        noticed += usize::from(!disagreements(&text, profile, FLAGS).is_empty());
    }
    assert!(noticed > 40, "the damage reached the rules only {noticed} times");
}
