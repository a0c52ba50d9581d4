//! Logs as people have them read like clean ones.

use std::{io::Write, process::Command};

use flate2::{Compression, write::GzEncoder};
use heapspec_tests::program;

use super::*;

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

/// Each log in another form has the same summary.
#[track_caller]
fn assert_same(form: impl Fn(&str) -> Vec<u8>) {
    for (name, flags) in LOGS {
        let text = recorded(name);
        assert_eq!(
            report(form(&text), flags)["summary"],
            report(&text, flags)["summary"],
            "{name}"
        );
    }
}

#[test]
fn compression_and_encoding_change_nothing() {
    assert_same(gzipped);
    assert_same(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into());
    assert_same(|text| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    });
}

#[test]
fn decimal_commas_change_nothing() {
    assert_same(|text| {
        let mut bytes = text.as_bytes().to_vec();
        let start = text.find("CommandLine").unwrap_or(0);
        for at in start + 1..bytes.len() - 1 {
            if bytes[at] == b'.' && bytes[at - 1].is_ascii_digit() && bytes[at + 1].is_ascii_digit()
            {
                bytes[at] = b',';
            }
        }
        bytes
    });
}

#[test]
fn the_programs_own_output_is_passed_over() {
    let own: [&[u8]; 5] = [
        b"[INFO] took 0.5 secs] ]\n",
        b"[main -- 12K->3K \xff\n",
        b"Using a cache\n",
        b"at GC(Foo.java)\n",
        b"[GC tuning is on]\n",
    ];
    assert_same(|text| {
        let mixed = text.split_inclusive('\n').zip(own.iter().cycle());
        mixed.flat_map(|(line, own)| [line.as_bytes(), own].concat()).collect()
    });
    assert_same(|text| [vec![0; 1 << 20], b"\n".to_vec(), text.into()].concat());
}

#[test]
fn decorators_change_nothing() {
    for decorators in [
        "",
        "[2026-01-02T03:04:05.678+0100][1767319445678ms][123456789ns][host][12][34][info ][gc] ",
    ] {
        assert_same(|text| {
            let message = |line: &str| {
                Some(format!("{decorators}{}\n", line.strip_prefix('[')?.split_once("] ")?.1))
            };
            let is_unified = text.starts_with('[');
            if is_unified {
                text.lines().filter_map(message).collect::<String>().into()
            } else {
                text.into()
            }
        });
    }
}

#[test]
fn rotated_files_are_put_in_order() {
    for (name, flags) in LOGS {
        let text = recorded(name);
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        let parts: Vec<_> = lines.chunks(lines.len().div_ceil(3)).map(<[_]>::concat).collect();
        let folder = Folder::default()
            .with("gc.log.10.gz", gzipped(&parts[0]))
            .with("gc.log.0", &parts[1])
            .with("gc.log", &parts[2])
            .with("gc.log.1", "");
        let command = format!("log gc.log gc.log.0 gc.log.1 gc.log.10.gz --format json {flags}");
        let rotated = folder.heapspec(command.split_whitespace()).with_status(0).json();
        assert_eq!(counts(&rotated), counts(&report(&text, flags)), "{name}");
        assert_eq!(rotated["summary"]["runs"], 1, "{name}");
    }
}

#[test]
fn several_runs_in_one_file_are_checked_apart() {
    let each = LOGS.map(|(name, _)| report(recorded(name), FLAGS)["summary"].clone());
    let all = report(LOGS.map(|(name, _)| recorded(name)).concat(), FLAGS);
    for key in ["young", "full", "checked", "runs"] {
        assert_eq!(
            all["summary"][key],
            each.iter().map(|it| it[key].as_u64().unwrap()).sum::<u64>(),
            "{key}"
        );
    }
}

#[test]
fn standard_input_is_read() {
    let folder = Folder::default().with("gc.log", recorded("serial-8"));
    let input = File::open(folder.path().join("gc.log")).unwrap();
    let ended =
        Ended::of(Command::new(program()).args(["log", "-", "--format", "json"]).stdin(input));
    assert_eq!(ended.with_status(0).json()["summary"], report(recorded("serial-8"), "")["summary"]);
}

#[test]
fn a_pause_that_is_cut_off_is_not_counted() {
    let pause =
        "[0.1s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 7M->3M(16M) 7.723ms\n";
    assert_eq!(
        counts(&report(format!("{pause}{}", &pause.replace("(0)", "(1)")[..83]), "")),
        [1, 0]
    );
    let pause = "0.1: [GC (Allocation Failure) [PSYoungGen: 4096K->491K(4608K)] 4096K->1707K(15872K), 0.003 secs]\n";
    assert_eq!(counts(&report(format!("{}{pause}{}", &pause[9..], &pause[..88]), "")), [1, 0]);

    let whole = gzipped(&recorded("serial-8"));
    let ended = log(&whole[..whole.len() / 2], "--format json").with_status(0);
    assert!(
        ended.stderr.contains("gc.log ends in the middle") && counts(&ended.json())[0] > 0,
        "{ended:?}"
    );
}

#[test]
fn what_is_no_such_log_is_refused_with_what_was_expected() {
    for (text, message) in [
        ("", "gc.log is no GC log: expected lines such as"),
        ("[INFO] Using a cache\nHeap\n", "gc.log is no GC log"),
        (
            "\n[0.0s][info][gc] Using The Z Garbage Collector\n",
            "gc.log:2: this is a log of ZGC, which is not modelled",
        ),
        ("[1.0s][info][gc] GC(3) Major Collection (Warmup) 9M(1%)->5M(1%) 0.01s\n", "log of ZGC"),
        ("[1.0s][info][gc] GC(3) Pause Init Mark (unload classes) 0.1ms\n", "log of Shenandoah"),
        ("CommandLine flags: -XX:+UseShenandoahGC\n", "log of Shenandoah"),
    ] {
        let ended = log(text, "").with_status(2);
        assert!(ended.stderr.contains(message) && ended.stdout.is_empty(), "{ended:?}");
    }
    let missing = Folder::default().heapspec(["log", "none.log"]).with_status(2);
    assert!(missing.stderr.contains("cannot read none.log"), "{missing:?}");
    assert_eq!(counts(&report("[0.0s][info][gc] Using G1\n", "")), [0, 0]);
}
