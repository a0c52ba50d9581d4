//! Flags that change only some steps.

use heapspec_tests::Folder;

#[test]
fn exiting_on_exhaustion_makes_only_that_step_unsupported() {
    for flag in ["-XX:+ExitOnOutOfMemoryError", "-XX:+CrashOnOutOfMemoryError"] {
        let case = |name, step| {
            format!(
                "{{name: {name}, profiles: [jdk17], flags: -Xmx20m {flag}, steps: [{step}], \
                 expect: {{heap: {{max: 20m}}}}}}\n"
            )
        };
        let fits = case("fits", "{new: 'byte[1m]'}, {gc: full}");
        let exhausts = case("exhausts", "{new: 'byte[30m]', exhausted: true}");
        let folder = Folder::default().with("cases.yaml", format!("{fits}---\n{exhausts}"));
        let json = folder.heapspec(["run", "cases.yaml", "--format", "json"]).json();
        assert_eq!(
            [0, 1].map(|it| &json["results"][it]["status"]),
            ["passed", "unsupported"],
            "{json}"
        );
    }
}
