//! The forms in which people have a command line and a machine.

use heapspec_tests::{Ended, Folder};
use serde_json::Value;

const GIB: u64 = 1 << 30;

fn explain(folder: &Folder, arguments: &[&str]) -> Ended {
    folder.heapspec([&["explain", "--format=json"], arguments].concat())
}

fn report(arguments: &[&str]) -> Value {
    explain(&Folder::default(), arguments).with_status(0).json()["profiles"][0].take()
}

fn from(text: &str, arguments: &[&str]) -> Ended {
    let folder = Folder::default().with("input", text);
    explain(&folder, &[&["--from", "input"], arguments].concat())
}

#[track_caller]
fn assert_is_g1_with_8g(report: &Value) {
    assert_eq!((&report["collector"], &report["heap"]["max"]), (&"g1".into(), &(8 * GIB).into()));
    assert_eq!(
        (&report["problems"], &report["warnings"]),
        (&Value::Array(vec![]), &Value::Array(vec![]))
    );
}

#[test]
fn a_command_is_read_however_it_was_pasted() {
    let commands: [&[&str]; 7] = [
        &["java", "-Xmx8g", "-XX:+UseG1GC", "Main"],
        &["sudo", "-u", "app", "/opt/jdk/bin/java", "-Xmx8g", "-XX:+UseG1GC", "-jar", "a.jar"],
        &["java -Xmx8g '-Dname=a b' -XX:+UseG1GC Main"],
        &["-Xmx8g -XX:+UseG1GC"],
        &["java \\\r\n  -Xmx8g \\ \n  -XX:+UseG1GC"],
        &["java", "\\", "-Xmx8g", " -XX:+UseG1GC"],
        &["JAVA_TOOL_OPTIONS=-Xmx8g JAVA_OPTS=-XX:+UseG1GC $JAVA_HOME/bin/java $JAVA_OPTS Main"],
    ];
    for words in commands {
        assert_is_g1_with_8g(&report(&[&["--"], words].concat()));
    }
}

#[test]
fn listings_options_files_and_scripts_are_told_apart() {
    let texts = [
        "UID PID PPID C STIME TTY TIME CMD\n\
         app 4242 1 0 09:14 ? 00:01:02 /opt/jdk/bin/java -XX:OnOutOfMemoryError=kill -9 %p -Dname=a b \
         -Xmx8g -XX:+UseG1GC com.shop.Main start\n\
         me 77 70 0 09:15 pts/0 00:00:00 grep java\n",
        "4242 Main -verbose -Xmx8g -Dname=a b -XX:+UseG1GC\n77 Jps -Xms8m\n",
        "4242  exit -Xmx8g -XX:+UseG1GC abort",
        "app /usr/bin/java -XX:OnOutOfMemoryError=kill -9 %p -Xmx8g -XX:+UseG1GC com.shop.Main",
        "-startup\nplugins/launcher.jar\n-vmargs\n-Xmx8g\n-XX:+UseG1GC\n",
        "java\0-Xmx8g\0-XX:+UseG1GC\0Main\0",
        "\u{feff}# heap\r\n-Xmx8g  # half\r\n\r\n8-13:-XX:+UseConcMarkSweepGC\r\n14-:-XX:+UseG1GC\r\n8:-Xmx1g",
        "--add-opens java.base/java.lang=ALL-UNNAMED\n-XX:OnError=gcore %p\n-Xmx8g -XX:+UseG1GC\n",
        "export OPTS=\"$OPTS -Xmx8g\"\nOPTS=\"$OPTS \\\n  -XX:+UseG1GC\"\n",
        "HEAP=8g\nexec java -Xmx${HEAP} ${GC:--XX:+UseG1GC} -cp \"$CLASSPATH\" Main \"$@\" > log\n",
        "wrapper.java.additional.1=-Xmx8g\nwrapper.java.additional.2=-XX:+UseG1GC\n",
        "FROM jdk\nENTRYPOINT [\"java\", \"-Xmx8g\", \"-XX:+UseG1GC\", \"-jar\", \"a.jar\"]\n",
        "args:\n  - -Xmx8g\n  - \"-XX:+UseG1GC\"\n",
    ];
    for text in texts {
        assert_is_g1_with_8g(&from(text, &[]).with_status(0).json()["profiles"][0]);
    }
}

#[test]
fn a_prefix_picks_releases_and_is_no_part_of_the_flag() {
    let text = "8:-Xmx1g\n11-17:-Xmx2g\n21-:-Xmx3g\n9-:-XX:+PrintGCDateStamps\n";
    let json = from(text, &["--profile", "8,jdk17,25"]).with_status(1).json();
    assert_eq!(json["profiles"][0]["heap"]["max"], GIB);
    for index in [1, 2] {
        let report = &json["profiles"][index];
        assert_eq!(report["problems"][0]["flag"], "-XX:+PrintGCDateStamps");
        assert_eq!(report["corrected"]["heap"]["max"], (index as u64 + 1) * GIB);
    }
}

#[test]
fn further_flags_go_before_a_listings_main_class() {
    let line = "4242 java -Xmx1g -jar shop.jar";
    let json = from(line, &["--versus", "-XX:+UseG1GC", "--", "-Xmx8g"]).with_status(0).json();
    let versus = &json["profiles"][1];
    assert_eq!((&versus["collector"], &versus["heap"]["max"]), (&"g1".into(), &(8 * GIB).into()));
}

#[test]
fn input_that_cannot_be_used_is_an_error_that_says_where() {
    let many = "-Da=b\n".repeat(2001);
    let inputs = [
        ("1 java -Xmx1g A\n2 java -Xmx2g B\n", "lines 1 and 2"),
        ("\nOPTS=\"-Xmx1g\n", "line 2 leaves a quote open"),
        ("Dear reader, it's a letter\n", "no JVM options"),
        ("-\0X\0m\0x\0", "UTF-8"),
        (&many, "the limit is 2000"),
    ];
    for (text, cause) in inputs {
        let stderr = from(text, &[]).with_status(2).stderr;
        assert!(stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn each_kind_of_file_has_its_own_syntax_place_and_releases() {
    let folder = Folder::default()
        .with("arguments", "# -Xmx1g\n\"-Xmx2g\" Main -Xmx5g")
        .with("options", "-Xmx3g\n")
        .with("commented", "# big\n-Xmx3g\n")
        .with("settings", "MaxHeapSize=6g # big\n")
        .with("other", "MaxHeapSize=7g\n");
    let max = |arguments: &str| {
        let json = explain(&folder, &arguments.split(' ').collect::<Vec<_>>()).json();
        json["profiles"][0]["heap"]["max"].as_u64().map(|bytes| bytes / GIB)
    };
    assert_eq!(max("-- @arguments"), Some(2));
    assert_eq!(max("-- -Xmx1g -XX:VMOptionsFile=options"), Some(3));
    assert_eq!(max("-- -Xmx1g -XX:Flags=settings"), Some(1));
    assert_eq!(max("--profile 7 -- -XX:Flags=other -XX:Flags=settings"), Some(6));
    assert_eq!(max("--env JAVA_TOOL_OPTIONS=-XX:Flags=other -- -XX:Flags=settings"), Some(6));
    assert_eq!(max("--env _JAVA_OPTIONS=-XX:Flags=other -- -XX:Flags=settings"), Some(7));
    for refused in [
        "--profile 8 -- @arguments",
        "--profile 8 -- -XX:VMOptionsFile=options",
        "-- -XX:VMOptionsFile=commented",
        "-- @nowhere",
    ] {
        assert_eq!(max(refused), None, "{refused}");
    }
}

#[test]
fn memory_and_processors_are_read_in_a_pods_units() {
    let title = |arguments: [&str; 2]| {
        let ended = Folder::default().heapspec([&["explain"], &arguments[..]].concat());
        ended.with_status(0).stdout.lines().next().unwrap_or_default().to_owned()
    };
    for (given, read) in [("4G", "4g"), ("4Gi", "4g"), ("1.5g", "1536m"), ("4GB", "3906248k")] {
        assert!(title(["--memory", given]).contains(&format!(" with {read} ")), "{given}");
    }
    for (given, read) in
        [("1.5", "2 CPUs"), ("1500m", "2 CPUs"), ("500m", "1 CPU"), ("2001m", "3 CPUs")]
    {
        assert!(title(["--cpus", given]).ends_with(read), "{given}");
    }
}

#[test]
fn no_flag_is_dropped_in_silence() {
    let warnings = |arguments: &[&str]| report(arguments)["warnings"].to_string();
    assert!(warnings(&["--", "-jar", "a.jar", "-Xmx8g"]).contains("-Xmx8g comes after a.jar"));
    assert!(warnings(&["--env", "JAVA_OPTS=-Xmx8g"]).contains("no JVM reads JAVA_OPTS"));
    assert!(
        warnings(&["--profile=8", "--env=JDK_JAVA_OPTIONS=-Xmx8g"]).contains("jdk8 does not read")
    );
    assert!(warnings(&["--", "-XX:G1HeapRegionSize=4m"]).contains("are for g1"));
    assert!(warnings(&[]).contains("the default of one CPU"));
    assert_eq!(warnings(&["--cpus", "1", "--", "Main", "--verbose"]), "[]");
    assert!(from("java $MORE Main", &[]).stderr.contains("$MORE is left out"));
}
