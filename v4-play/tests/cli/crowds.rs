//! `path` and `crowd`.

use serde_json::{Value, json};

use crate::shell::{Ran, Shell, shared};

/// A hall of 8 × 3, and a closet that nothing joins to it.
const MAP: &str = "type octile\nheight 3\nwidth 10\nmap\n........@.\n...@....@.\n........@.\n";
const SCENARIO: &str =
    "version 1\n0 m 10 3 0 0 2 2 2.82842712\n0 m 10 3 2 1 4 1 2\n0 m 10 3 0 0 9 0 0\n";
/// Three storeys.
const OFFICE: &str = include_str!("../../../v4-crowd/examples/office.obj");

fn with_hall() -> Shell {
    let shell = Shell::new();
    let yard = format!(
        "type octile\nheight 60\nwidth 60\nmap\n{}",
        format!("{}\n", ".".repeat(60)).repeat(60)
    );
    for (name, text) in [
        ("hall.map", MAP),
        ("hall.scen", SCENARIO),
        ("yard.map", &yard),
        ("cut.map", &MAP[..50]),
        ("office.obj", OFFICE),
    ] {
        std::fs::write(shell.path(name), text).expect("the folder can be written");
    }
    shell
}

#[test]
fn path_gives_a_length_or_null_for_each_row_and_says_which_differ() {
    let shell = with_hall();
    let Ran { status, json: solved, .. } = shell.v4("path hall.map hall.scen --png paths.png");
    assert_eq!(status, Some(1));
    assert_eq!(
        (&solved["lengths"], &solved["differing_lines"]),
        (&json!([8f64.sqrt(), 4.0, null]), &json!([3, 4]))
    );
    assert!(shell.image("paths.png").area().size.x >= 400);
}

#[test]
fn path_accepts_rounded_lengths_and_crosses_water_from_water() {
    let shell = Shell::new();
    let map = "type octile\nheight 3\nwidth 3\nmap\n..T\n..T\nWWW\n";
    let rows = "version 1.0\n0 m 3 3 0 0 1 1 1.41\n0 m 3 3 0 2 2 2 2\n";
    std::fs::write(shell.path("shore.map"), map).unwrap();
    std::fs::write(shell.path("shore.scen"), rows).unwrap();
    let ran = shell.v4("path shore.map shore.scen");
    assert_eq!((ran.status, &ran.json["lengths"]), (Some(0), &json!([2f64.sqrt(), 2.0])));

    shell.edit("shore.scen", "1.41", "1.42");
    let ran = shell.v4("path shore.map shore.scen");
    assert_eq!((ran.status, &ran.json["differing_lines"]), (Some(1), &json!([2])));
}

#[test]
fn path_gives_the_published_length_for_every_row_of_every_shared_scenario() {
    let Some(folder) = shared("maps") else { return };
    let scenarios = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut rows = 0;
    for scenario in scenarios.filter(|path| path.extension().is_some_and(|it| it == "scen")) {
        let shell = Shell::new();
        let solved =
            Ran::of(shell.command("path").arg(scenario.with_extension("")).arg(&scenario)).json;
        let text = std::fs::read_to_string(&scenario).unwrap();
        let published: Vec<f64> = text
            .lines()
            .skip(1)
            .filter_map(|row| row.split_whitespace().last()?.parse().ok())
            .collect();
        let lengths = solved["lengths"].as_array().unwrap();
        let agrees = |(found, given): (&Value, &f64)| {
            (found.as_f64().unwrap() - given).abs() <= given * 1e-5
        };
        assert!(
            lengths.len() == published.len() && lengths.iter().zip(&published).all(agrees),
            "{scenario:?}"
        );
        rows += lengths.len();
    }
    assert!(rows > 0);
}

#[test]
fn crowd_gets_out_all_but_those_who_are_cut_off_and_draws_it() {
    let shell = with_hall();
    let ran = shell.v4("crowd hall.map --agents 26 --exit 0,1 --png alarm.png --gif all.gif");
    let counts =
        ["agents", "evacuated", "cut_off", "in_walls"].map(|key| ran.json[key].as_u64().unwrap());
    assert_eq!((ran.status, counts), (Some(0), [26, 23, 3, 0]));
    assert_eq!(shell.v4("crowd hall.map --agents 26 --exit 0,1").json["hash"], ran.json["hash"]);
    let frames = gif::DecodeOptions::new()
        .read_info(std::fs::File::open(shell.path("all.gif")).unwrap())
        .unwrap();
    assert!(frames.into_iter().count() > 50 && shell.image("alarm.png").area().size.x >= 400);
}

#[test]
fn the_seed_decides_a_crowd_and_threads_and_vectors_do_not() {
    let shell = with_hall();
    let hash = |flags| {
        shell.v4(&format!("crowd yard.map --agents 3000 --ticks 200 {flags}")).json["hash"].take()
    };
    let first = hash("--threads 1");
    assert!(first.is_string() && first != hash("--seed 1"));
    assert_eq!([hash("--threads 2"), hash("--threads 2 --no-vectors")], [first.clone(), first]);
}

/// Runs it on one thread and on two, and returns the report.
fn empties(shell: &Shell, level: &std::path::Path, agents: u64, flags: &str) -> Value {
    let [one, two] = [1, 2].map(|threads| {
        let words = format!("crowd --agents {agents} --threads {threads} {flags}");
        Ran::of(shell.command(words.trim_end()).arg(level))
    });
    assert_eq!((one.status, &one.json["hash"]), (Some(0), &two.json["hash"]));
    let figures = ["evacuated", "in_walls", "max_overlap_m"].map(|key| one.json[key].as_f64());
    assert_eq!(figures, [agents as f64, 0.0, 0.0].map(Some));
    one.json
}

#[test]
fn crowd_empties_three_storeys_and_counts_who_took_each_exit() {
    let shell = with_hall();
    let flags = "--exit 14,0,-1 --exit 29,0,9 --png office.png";
    let report = empties(&shell, &shell.path("office.obj"), 300, flags);
    let by_exit: [u64; 2] = serde_json::from_value(report["by_exit"].clone()).unwrap();
    assert!(by_exit[0] + by_exit[1] == 300 && !by_exit.contains(&0), "{by_exit:?}");
    assert!(shell.image("office.png").area().size.x >= 400);
}

#[test]
fn crowd_empties_the_shared_dungeon() {
    let Some(folder) = shared("navigation") else { return };
    // More than one thread's share.
    empties(&Shell::new(), &folder.join("levels/dungeon.obj"), 1100, "");
}

#[test]
fn check_takes_grids_and_routines() {
    let shell = with_hall();
    std::fs::write(
        shell.path("staff.json"),
        r#"{ "version": 1, "routines": { "Idle": { "nodes": [] } } }"#,
    )
    .unwrap();
    let ran = shell.v4("check hall.map cut.map staff.json");
    let files: Vec<_> =
        ran.json["findings"].as_array().unwrap().iter().map(|it| &it["file"]).collect();
    assert_eq!((ran.status, files), (Some(1), vec![&json!("cut.map"), &json!("staff.json")]));
}

#[test]
fn bad_input_exits_with_2_and_says_what_is_wrong() {
    let cases = [
        ("crowd cut.map --agents 1", "cut.map:6:1: this row has 5 cells, and the width is 10"),
        ("crowd hall.map --agents 1 --exit 3,1", "the exit 3,1 is in a wall"),
        (
            "crowd hall.map --agents 1 --exit -1,70",
            "off the map, which is 10 x 3; the nearest floor is 0,2",
        ),
        ("crowd hall.map --agents 1 --exit 3", "two whole numbers"),
        ("crowd hall.map --agents 105", "room for at most 104 agents"),
        ("crowd hall.map --agents 1 --cell-size NaN", "NaN m will not do"),
        ("crowd hall.map --agents 1 --png hall.map", "it is named twice"),
        ("crowd hall.map --agents 1 --exit 3,0,1", "an exit of a map is two whole numbers"),
        ("crowd hall.map --agents 1 --climb 0.3", "are for a 3D level"),
        ("crowd office.obj --agents 1 --exit 3,1", "an exit of a level is three numbers"),
        (
            "crowd office.obj --agents 1 --exit 300,0,1",
            "is not on the floor; the nearest is 29.4,0.0,7.6",
        ),
        ("crowd office.obj --agents 90000", "room for at most"),
        ("path hall.scen hall.map", "hall.scen:1:1: expected `type`"),
        ("path yard.map hall.scen", "hall.scen:2:1: this row is for a map of 10 x 3"),
    ];
    let shell = with_hall();
    cases.into_iter().for_each(|(words, error)| shell.v4(words).assert_refused(error));
}
