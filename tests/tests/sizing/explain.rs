//! `heapspec explain`, as its users meet it.

use heapspec_tests::{Ended, heapspec};
use serde_json::json;

fn explain(arguments: &str) -> Ended {
    heapspec(["explain"].into_iter().chain(arguments.split(' ')))
}

#[test]
fn one_profile_shows_the_derivation_and_a_map() {
    let ended = explain("--profile jdk11 -- -Xms20m -Xmx64m -Xmn20m -XX:MaxPermSize=1g");
    insta::assert_snapshot!(ended.with_status(0).stdout);
}

#[test]
fn several_profiles_show_what_an_upgrade_changes() {
    let ended = explain("--profile jdk7+ --memory 64g --cpus 8 -- -XX:MaxRAMFraction=1");
    insta::assert_snapshot!(ended.with_status(1).stdout);
}

#[test]
fn a_refusal_follows_the_steps_that_led_to_it() {
    insta::assert_snapshot!(explain("--profile jdk8 -- -Xms2g -Xmx1g").with_status(1).stdout);
}

#[test]
fn json_has_the_keys_of_a_case() {
    let arguments = "--format json --profile jdk17 --env _JAVA_OPTIONS=-Xmx96m -- -Xms48m -Xmx1g";
    let report = &explain(arguments).with_status(0).json()["profiles"][0];
    assert_eq!(report["status"], "starts");
    assert_eq!(report["heap"], json!({ "initial": 48 << 20, "max": 96 << 20 }));
    assert_eq!(report["steps"][0]["rule"], "collector.default");
}

#[test]
fn the_largest_heap_in_a_mode_is_exact() {
    let report = |max: u64| {
        let ended = explain(&format!("--format json --profile jdk8 -- -Xmx{max}"));
        ended.with_status(0).json()["profiles"][0].take()
    };
    for (max, mode) in [(1, "unscaled"), (8, "zero-based"), (31, "heap-based")] {
        let largest = report(max << 30)["largest_in_mode"].as_u64().expect("the mode has an end");
        assert_eq!(report(largest)["oops"]["mode"], mode);
        assert_ne!(report(largest + 1)["oops"]["mode"], mode);
    }
}

#[test]
fn a_flag_that_is_not_modelled_is_reported() {
    for flag in ["-XX:AllocateHeapAt=/mnt", "-Xshare:dump"] {
        let report = explain(&format!("--format json -- {flag}")).with_status(1).json();
        assert_eq!(report["profiles"][0]["status"], "unsupported", "{flag}");
    }
}

#[test]
fn a_flag_cannot_steer_the_terminal() {
    let stdout = explain("-- -Xmx\u{7}1g").with_status(1).stdout;
    assert!(stdout.contains("flags.size") && !stdout.contains('\u{7}'), "{stdout}");
}

#[test]
fn bad_usage_is_not_a_refusal() {
    for arguments in ["--profile jdk9", "--memory 1.5x", "--cpus 0", "--env -Xmx1g"] {
        explain(arguments).with_status(2);
    }
}
