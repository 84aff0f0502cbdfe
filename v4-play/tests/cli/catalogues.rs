//! `roster`, `gadgets`, and `check` on a user's own catalogues.

use serde_json::json;

use crate::shell::Shell;

#[test]
fn the_roster_is_listed_drawn_told_and_played() {
    let shell = Shell::new();
    let all = shell.v4("roster --png graph.png").json;
    assert_eq!(["operators", "rivalries"].map(|it| all[it].as_array().unwrap().len()), [34, 31]);
    let one = shell.v4("roster ZENITH --png face.png --wav theme.wav").json;
    assert!(
        one["words"].as_u64().unwrap() >= 1500 && one["credits"][0] == "Zenith (motion): uncast"
    );
    // The last of its ring, which lies beyond the game's own canvas, is there pixel for pixel.
    let (graph, face) = (shell.image("graph.png"), shell.image("face.png"));
    let row = Vec::from_iter(face.pixels()[128 * 256..][..256].iter().step_by(4).copied());
    assert!(graph.pixels().windows(64).any(|it| it == row));
    assert!(std::fs::read(shell.path("theme.wav")).unwrap()[44..].iter().any(|it| *it != 0));
    shell.v4("roster zenit").assert_refused("did you mean `zenith`?");
    let owed = shell.v4("roster --shipping");
    assert_eq!(
        (owed.status, owed.json["findings"].as_array().unwrap().len()),
        (Some(1), 34 * (2 + 3 + 7) + 12)
    );
}

#[test]
fn a_rebalance_is_entered_in_the_ledger_and_shows_in_a_diff() {
    let (shell, set) = (Shell::new(), "gadgets dazzler --set cooldown=6 --reason spam");
    shell.v4(set).assert_refused("--content mine");
    shell.v4("content mine");
    assert_eq!(
        shell.v4(&format!("{set} --content mine")).json["ledger"]["entries"],
        json!([{ "field": "cooldown", "old": 4.0, "new": 6.0, "reason": "spam" }])
    );
    assert_eq!(
        shell.v4("gadgets --diff mine/gadgets/gadgets.json").json["changes"],
        json!([{ "gadget": "dazzler", "change": "nerf", "field": "cooldown", "old": 4.0, "new": 6.0 }])
    );
    assert_eq!(shell.v4("check mine/gadgets/gadgets.json").status, Some(0));
}

#[test]
fn check_finds_faults_in_each_of_a_users_catalogues_under_any_name() {
    let shell = Shell::new();
    shell.v4("content mine");
    shell.edit("mine/roster/operators.json", r#""song": "rook""#, r#""song": "rok""#);
    shell.edit("mine/roster/stories/mako.md", "Brine", "Bryony");
    std::fs::write(shell.path("mine/roster/portraits/vega.png"), "GIF89a").unwrap();
    shell.edit("mine/takedowns/takedowns.json", r#""reach": 1.6"#, r#""reach": 16"#);
    let found = shell.v4("check mine").json["findings"].to_string();
    for words in
        ["Rook: unknown song `rok`", "never names their rival Brine", "not a PNG", "reach: Brick"]
    {
        assert!(found.contains(words), "{found}");
    }
    shell.edit(
        "mine/gadgets/gadgets.json",
        r#"["blind"],"profile":{"charges":3"#,
        r#"["blind"],"profile":{"charges":9"#,
    );
    std::fs::rename(shell.path("mine/gadgets/gadgets.json"), shell.path("kit.json")).unwrap();
    let found = shell.v4("check kit.json").json;
    assert!(
        found["findings"][0]["file"] == "kit.json" && found.to_string().contains("add an entry"),
        "{found}"
    );
}

#[test]
fn changes_at_once_all_count_and_no_output_is_written_over_content() {
    let shell = Shell::new();
    shell.v4("content mine");
    let set = |change| {
        shell
            .command(&format!("gadgets dazzler --content mine --set {change} --reason x"))
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    ["cooldown=9", "noise=13", "charges=1"]
        .map(set)
        .iter_mut()
        .for_each(|it| assert!(it.wait().unwrap().success()));
    assert_eq!(
        shell.v4("gadgets dazzler --content mine").json["ledger"]["entries"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    shell
        .v4("roster mako --content mine --png mine/roster/stories/mako.md")
        .assert_refused("a file of your content");

    // One file of a catalogue is held to the rules beside it.
    shell.edit("mine/roster/rules.json", "\"operators\": 34", "\"operators\": 35");
    assert!(
        shell
            .v4("check mine/roster/operators.json")
            .json
            .to_string()
            .contains("the rules ask for 35")
    );
}
