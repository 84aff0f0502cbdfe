//! Programs in C, C++ and C#, built against the release libraries and run.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

const STRICT: &str = "-Wall -Wextra -Werror -g -Iinclude";
const STATIC: &str = "target/release/libv4.a -lm -lpthread -ldl";
const SHARED: &str = "-Ltarget/release -lv4 -Wl,-rpath,target/release";
const VALGRIND: &str = "valgrind --quiet --error-exitcode=9 --leak-check=full --show-leak-kinds=definite,indirect --errors-for-leak-kinds=definite,indirect";

/// What the scenario prints when it is written on the Rust libraries. This also builds ours.
static EXPECTED: LazyLock<String> = LazyLock::new(|| {
    run("cargo build --release --locked --target-dir target");
    let printed = run("cargo run --locked --target-dir target --example yard");
    let lines = Vec::from_iter(printed.lines());
    assert!(lines[1].starts_with("the thief fell") && lines[1..3] == lines[3..], "{printed}");
    assert!(!lines[2].starts_with("0 fled"), "{printed}");
    printed
});

/// Runs a command in the crate's folder, and returns what it prints. Its words are split at spaces.
fn run(line: &str) -> String {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().expect("a program"));
    command.args(words).current_dir(env!("CARGO_MANIFEST_DIR"));
    let output = command.output().unwrap_or_else(|error| panic!("{line}: {error}"));
    let [printed, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{line}: {}\n{printed}{errors}", output.status);
    printed.into()
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
#[ignore = "needs cc and valgrind"]
fn c_gives_rusts_hashes_with_either_library_and_is_clean_under_valgrind() {
    let expected = &*EXPECTED;
    for (name, library) in [("yard-static", STATIC), ("yard-shared", SHARED)] {
        run(&format!("cc -std=c11 {STRICT} examples/yard.c {library} -o target/{name}"));
        assert_eq!(&run(&format!("target/{name} examples/kit.json")), expected);
    }
    assert_eq!(&run(&format!("{VALGRIND} target/yard-static examples/kit.json")), expected);
}

#[test]
#[ignore = "needs dotnet"]
fn csharp_gives_rusts_hashes() {
    let expected = &*EXPECTED;
    run(
        "dotnet build examples/csharp --output target/csharp --source target --disable-build-servers",
    );
    assert_eq!(&run("dotnet target/csharp/Yard.dll examples/kit.json"), expected);
}

#[test]
#[ignore = "needs cc and c++"]
fn the_readmes_program_runs_as_c_and_as_cpp() {
    LazyLock::force(&EXPECTED);
    let readme = fs::read_to_string(in_crate("README.md")).expect("it is there");
    let program = readme.split("```c\n").nth(1).and_then(|rest| rest.split("```").next());
    fs::write(in_crate("target/readme.c"), program.expect("a program")).expect("it is written");
    for compiler in ["cc -std=c11", "c++ -std=c++20 -Wno-missing-field-initializers -x c++"] {
        run(&format!("{compiler} {STRICT} target/readme.c -x none {STATIC} -o target/readme"));
        assert_eq!(run("target/readme"), "arrived at 8.0, 8.0\n");
    }
}

/// Each function of the header that returns a status, with the type and the name of each parameter.
fn functions() -> Vec<(String, Vec<(String, String)>)> {
    let header = fs::read_to_string(in_crate("include/v4.h")).expect("it is there");
    let parse = |declaration: &str| {
        let (name, parameters) = declaration.split_once(");")?.0.split_once('(')?;
        let parameters = parameters.split(',').map(str::trim).filter_map(|parameter| {
            let (kind, name) = parameter.split_at(parameter.rfind([' ', '*'])? + 1);
            Some((kind.trim().to_owned(), name.to_owned()))
        });
        Some((name.to_owned(), parameters.collect()))
    };
    header.split("\nV4Status v4_").skip(1).map(|it| parse(it).expect("a declaration")).collect()
}

/// Calls every function with each kind of handle, and with each of its pointers null in turn.
#[test]
#[ignore = "needs cc and valgrind"]
fn no_null_and_no_bad_handle_gets_past_any_function() {
    const MAY_BE_NULL: [&str; 6] =
        ["receipt", "agent", "is_partial", "settings_json", "senses_json", "disguise"];
    LazyLock::force(&EXPECTED);
    let (functions, mut calls) = (functions(), String::new());
    assert!(functions.len() > 70, "only {} functions were found", functions.len());
    for (function, parameters) in functions.iter().filter(|(name, _)| name != "destroy") {
        let call = |null: &str| {
            let arguments = parameters.iter().map(|(kind, name)| match &**kind {
                _ if name == null => "NULL".into(),
                "V4Handle" => "handle".into(),
                "const char *" if name.ends_with("json") => "\"{}\"".into(),
                "const char *" => "\"Person\"".into(),
                "const char *const *" => "names".into(),
                _ if name == "bytes" && kind.starts_with("const") => "kit".into(),
                _ if name == "size" => "sizeof kit - 1".into(),
                "size_t" | "uint32_t" | "uint64_t" => "1".into(),
                _ if kind.ends_with('*') => format!("({kind})(uint64_t[16]){{0}}"),
                _ => format!("({kind}){{0}}"),
            });
            format!("v4_{function}({})", Vec::from_iter(arguments).join(", "))
        };
        if parameters.iter().any(|(kind, _)| kind == "V4Handle") {
            writeln!(calls, "EXPECT({}, is_live || status != V4_STATUS_OK)", call(""))
                .expect("text");
        }
        let pointers = parameters.iter().filter(|(kind, _)| kind.ends_with('*'));
        for (_, name) in pointers {
            let holds =
                if MAY_BE_NULL.contains(&&**name) { "true" } else { "status == V4_STATUS_NULL" };
            writeln!(calls, "EXPECT({}, {holds})", call(name)).expect("text");
        }
    }
    fs::write(in_crate("target/calls.inc"), calls).expect("it is written");
    run(&format!("cc -std=c11 {STRICT} -Itarget tests/nulls.c {STATIC} -o target/nulls"));
    run(&format!("{VALGRIND} target/nulls"));
}
